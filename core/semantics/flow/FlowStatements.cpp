#include "semantics/flow/FlowReader.h"

namespace mortise::semantics {

using syntax::Kind;

namespace {

/// Whether a `break` or a `goto` may leave the loop with this body.
bool mayBreak(const syntax::Node& node)
{
    if (node.kind == Kind::Break || node.kind == Kind::Goto)
        return true;
    if (node.kind != Kind::Block && node.kind != Kind::If && node.kind != Kind::Do)
        return false;
    for (const syntax::Node& child : node) {
        if (mayBreak(child))
            return true;
    }
    return false;
}

bool isAssignedIn(const syntax::Local& local, Span span)
{
    int linksLeft = 32;
    for (const syntax::NodeLink* value = local.laterValues; value; value = value->next) {
        if (--linksLeft == 0 || !value->node ||
            (span.begin <= value->node->span.begin && value->node->span.begin < span.end))
            return true;
    }
    return false;
}

} // namespace

FlowReader::FlowReader(const syntax::Tree& tree, const Aliases& aliases, Flow::Extent extent)
    : m_tree(tree),
      m_aliases(aliases),
      m_keepsNames(extent == Flow::Extent::WithNames),
      m_branches(tree.localCount),
      m_isShared(tree.localCount, extent == Flow::Extent::TopLevel)
{
    m_flow.extent = extent;
}

std::optional<Flow> FlowReader::read() &&
{
    walkBlock(*m_tree.root);
    if (isTooMuchWork())
        return {};
    std::ranges::stable_sort(m_flow.writes, {}, &Flow::Write::table);
    std::ranges::sort(m_flow.arguments, {}, &Flow::Argument::offset);
    return std::move(m_flow);
}

std::optional<Flow> FlowReader::readExpressions() &&
{
    m_keepsExpressions = true;
    return std::move(*this).read();
}

bool FlowReader::isTooMuchWork() const
{
    return m_branches.work() + m_steps > 1'000'000 + 32 * size_t(m_tree.root->span.size());
}

FlowReader::End FlowReader::walkBlock(const Node& block)
{
    const size_t start = m_branches.mark(), localCount = m_assignedLocals.size();
    End end = End::GoesOn;
    for (const Node* statement = block.first; statement && !isTooMuchWork(); statement = statement->next) {
        if (statement->kind == Kind::Label) {
            // Any `goto` of the block may arrive here, so only the fact that values were tested lasts.
            markTested(m_branches.take(start));
            forgetAssignedIn(block.span);
            end = End::GoesOn;
        } else if (const End reached = walkStatement(*statement); end != End::Leaves) {
            end = reached;
        }
    }
    m_assignedLocals.resize(localCount);
    return end;
}

FlowReader::End FlowReader::walkStatement(const Node& statement)
{
    switch (statement.kind) {
    case Kind::Local:
    case Kind::Assign: {
        const Refs values = valuesOf(statement.child(1)->first, statement.first->childCount());
        const Ref* value = values.data();
        for (const Node& target : *statement.first)
            statement.kind == Kind::Local ? declare(target, *value++) : assign(target, *value++);
        break;
    }
    case Kind::LocalFunction:
        declare(*statement.first, walkFunction(*statement.child(1), statement.first->span));
        break;
    case Kind::FunctionStatement:
        assign(*statement.first, walkFunction(*statement.child(1), statement.first->span));
        break;
    case Kind::Call:
    case Kind::MethodCall: {
        noted(statement, call(statement));
        const Node* root = statement.first;
        while (root->kind == Kind::Index)
            root = root->first;
        const Node* first = argumentOf(statement, 0);
        const bool isFalse = first && (first->kind == Kind::False || first->kind == Kind::Nil);
        if (root->isGlobal("error") || (root->isGlobal("assert") && isFalse))
            return End::Leaves;
        return root->isGlobal() && m_aliases.environment().isBuiltIn(root->text) ? End::GoesOn : End::PerhapsLeaves;
    }
    case Kind::Do:
        return walkBlock(*statement.first);
    case Kind::If:
        return walkIf(statement);
    case Kind::While:
    case Kind::Repeat:
    case Kind::NumericFor:
    case Kind::GenericFor:
        return walkLoop(statement);
    case Kind::Return:
        walkReturn(statement);
        return End::Leaves;
    case Kind::Break:
    case Kind::Goto:
        return End::Leaves;
    case Kind::Error:
        return End::PerhapsLeaves;
    default:
        break;
    }
    return End::GoesOn;
}

FlowReader::End FlowReader::walkIf(const Node& statement)
{
    // Each branch is joined with all those after it, from the last one back.
    QVarLengthArray<std::pair<size_t, Branch>, 4> branches;
    const Node* part = statement.first;
    for (; part && part->next; part = part->next->next) {
        const Test outcome = test(*part);
        m_hasBranched = true;
        const size_t mark = m_branches.mark();
        m_branches.apply(outcome.yes);
        const End end = walkBlock(*part->next);
        branches.push_back({mark, {m_branches.take(mark), end}});
        m_branches.apply(outcome.no);
    }
    End end = part ? walkBlock(*part) : End::GoesOn;
    for (; !branches.isEmpty() && !isTooMuchWork(); branches.pop_back()) {
        auto& [mark, branch] = branches.back();
        const Branch joined = join(std::move(branch), {m_branches.take(mark), end});
        m_branches.apply(joined.changes);
        end = joined.end;
    }
    return end;
}

FlowReader::Branch FlowReader::join(Branch one, Branch other)
{
    if (one.end > other.end)
        std::swap(one, other);
    if (other.end == End::Leaves)
        return one;
    // After `if not r then fail() end`, `r` has been tested.
    if (other.end == End::PerhapsLeaves)
        addTestedForNil(other.changes, Changes(other.changes));
    return {join(one.changes, other.changes), one.end};
}

Branches::Changes FlowReader::join(const Changes& one, const Changes& other)
{
    return m_branches.join(one, other, [this](Ref first, Ref second) { return m_values.either(first, second); });
}

void FlowReader::forgetAssignedIn(Span span)
{
    m_steps += m_assignedLocals.size();
    for (const syntax::Local* local : m_assignedLocals) {
        if (const Ref value = m_branches.local(local->index); value && isAssignedIn(*local, span)) {
            m_values.handOn(value);
            m_branches.assign(local->index, {});
        }
    }
}

FlowReader::End FlowReader::walkLoop(const Node& loop)
{
    const Node& body = loop.kind == Kind::Repeat ? *loop.first : *loop.lastChild();
    const size_t localCount = m_assignedLocals.size();
    if (loop.kind == Kind::NumericFor || loop.kind == Kind::GenericFor)
        declareLoopVariables(loop);
    const std::vector variables(m_assignedLocals.begin() + qsizetype(localCount), m_assignedLocals.end());
    m_assignedLocals.resize(localCount);
    forgetAssignedIn(loop.span);
    m_assignedLocals.insert(m_assignedLocals.end(), variables.begin(), variables.end());

    Test condition = loop.kind == Kind::While ? test(*loop.first) : Test();
    const size_t mark = m_branches.mark();
    m_branches.apply(condition.yes);
    m_hasBranched = true;
    walkBlock(body);
    if (loop.kind == Kind::Repeat)
        condition = test(*body.next);
    // The last values of its locals go on into the next round, and out of the loop.
    for (const Branches::Change& change : m_branches.take(mark)) {
        if (change.isLocal)
            m_values.handOn(change.to);
    }
    markTested(condition.no);
    m_assignedLocals.resize(localCount);
    const bool isEndless = loop.kind == Kind::While ? loop.first->kind == Kind::True : loop.kind == Kind::Repeat;
    return isEndless && !mayBreak(body) ? End::PerhapsLeaves : End::GoesOn;
}

void FlowReader::declareLoopVariables(const Node& loop)
{
    if (loop.kind == Kind::NumericFor) {
        for (const Node& bound : *loop.child(1))
            use(bound, UseKind::Arithmetic);
        return declare(*loop.first, FlowValues::number);
    }
    const Node& source = *loop.child(1)->first;
    const Node* argument = source.kind == Kind::Call && !source.next ? argumentOf(source, 0) : nullptr;
    const std::optional<ValuePath> callee = argument ? m_aliases.pathOf(*source.first) : std::nullopt;
    const std::string_view iterator = callee && callee->isBuiltIn && callee->size == 1 ? callee->last() : "";
    std::array<Ref, 2> values;
    if (iterator == "ipairs" || iterator == "pairs") {
        const Ref table = use(*argument, UseKind::Iterate);
        values = {iterator == "pairs" ? m_values.part(Source::Key, table) : FlowValues::integer,
                  m_values.part(Source::Item, table).within(notNil)};
        // `ipairs` passes over the named fields.
        m_flow.values[values[1].id].position = values[1] && iterator == "ipairs";
    } else {
        handOnArguments(&source);
        if (const auto topic = iterator == "useEvent" ? constantString(*argument) : std::nullopt)
            values = {FlowValues::integer, m_values.add({.source = Source::Payload, .text = m_values.text(*topic)})};
    }
    size_t position = 0;
    for (const Node& name : *loop.first)
        declare(name, position < values.size() ? values[position++] : Ref());
}

void FlowReader::walkReturn(const Node& statement)
{
    constexpr int mostValues = 16;
    const int count = std::min(statement.childCount(), mostValues);
    const Refs values = valuesOf(statement.first, count);
    if (m_function < 0) {
        const Node* scene = statement.first ? &semantics::valueOf(*statement.first) : nullptr;
        const Node* id = scene && scene->kind == Kind::Table ? scene->field("id") : nullptr;
        m_flow.returnedId = m_values.text(id ? constantString(*id).value_or("") : "");
        for (const Ref value : values)
            m_values.handOn(value);
        return;
    }
    Flow::Function& function = m_flow.functions[size_t(m_function)];
    m_flow.returns.push_back({statement.span, uint32_t(m_flow.entries.size()), uint16_t(count),
                              count == mostValues || (count > 0 && givesManyValues(*statement.lastChild())),
                              std::exchange(function.lastReturn, int(m_flow.returns.size()))});
    const Node* node = statement.first;
    for (const Ref value : values) {
        m_flow.entries.push_back({value, std::exchange(node, node->next)->span});
        // A table from outside the function lives on, and the caller may change it.
        if (m_values.rootOf(value) < m_firstOwnValue || m_flow.values[value.id].source == Source::Global)
            m_values.handOn(value);
    }
}

Flow::Ref FlowReader::walkFunction(const Node& function, Span name)
{
    if (m_flow.extent == Flow::Extent::TopLevel)
        return {};
    const auto index = uint32_t(m_flow.functions.size());
    const Ref made = m_values.add({.source = Source::Function, .index = index});
    const int outer = std::exchange(m_function, int(index));
    const Flow::Id outerValues = std::exchange(m_firstOwnValue, Flow::Id(m_flow.values.size()));
    const size_t mark = m_branches.mark(), localCount = m_assignedLocals.size();
    const bool hadBranched = std::exchange(m_hasBranched, false);
    ++m_functionDepth;

    Flow::Function header{name, uint32_t(m_flow.entries.size()), 0, function.isMethod};
    for (const Node& parameter : *function.first) {
        if (parameter.kind != Kind::Name)
            continue;
        const auto position = uint16_t(header.parameterCount++ + function.isMethod);
        const Ref value = m_values.add({.source = Source::Parameter, .position = position, .index = index});
        m_flow.entries.push_back({value, parameter.span, m_values.text(parameter.text)});
        declare(parameter, value);
    }
    m_flow.functions.push_back(header);
    const End end = walkBlock(*function.child(1));
    m_flow.functions[index].reachesEnd = end == End::GoesOn;
    m_flow.functions[index].perhapsReachesEnd = end != End::Leaves;

    --m_functionDepth;
    m_assignedLocals.resize(localCount);
    m_branches.undo(mark);
    m_firstOwnValue = outerValues;
    m_function = outer;
    m_hasBranched = hadBranched;
    return noted(function, made);
}

Flow::Ref FlowReader::giveToLocal(const syntax::Local& local, Ref value)
{
    // What is not known here is still one value at all its uses.
    if (m_keepsExpressions && !value)
        value = m_values.add({});
    if (!m_keepsExpressions || !local.reassigned)
        return value;
    Ref& any = m_anyValue[local.index];
    if (!any)
        any = m_values.add({.source = Source::Either, .first = FlowValues::nil, .second = FlowValues::nil});
    const Ref all = m_values.either(m_flow.values[any.id].first, value);
    m_flow.values[any.id].first = all;
    return value;
}

void FlowReader::declare(const Node& name, Ref value)
{
    const syntax::Local& local = *name.local;
    value = giveToLocal(local, value);
    if (m_aliases.isPublished(local)) {
        // What is done to the local is done to the global that it is stored in later.
        GlobalPath owner = *m_aliases.aliasOf(local);
        const std::string_view last = owner.parts[--owner.size];
        m_values.write(valueOfPath(owner), last, value);
        value = m_values.field(valueOfPath(owner), last);
    }
    if (local.reassigned)
        m_assignedLocals.push_back(&local);
    value = m_values.keptInLocal(value);
    m_branches.declare(local.index, value);
    if (m_keepsNames)
        m_flow.names.push_back({value, name.span});
}

void FlowReader::assign(const Node& target, Ref value)
{
    if (const syntax::Local* local = target.local) {
        value = giveToLocal(*local, value);
        if (local->functionDepth != m_functionDepth)
            m_isShared[local->index] = true;
        if (m_isShared[local->index])
            m_values.handOn(value);
        return m_branches.assign(local->index, m_values.keptInLocal(value));
    }
    const Ref table = target.isGlobal() ? FlowValues::globals : use(*target.first, UseKind::Index);
    const std::optional<std::string_view> name = target.isGlobal() ? target.text : constantString(*target.child(1));
    if (!name) {
        m_values.handOn(valueOf(*target.child(1)));
        m_values.handOn(value);
        return m_values.rewrite(table);
    }
    // `Health = M` was noted where `M` was declared.
    if (m_flow.values[table.id].source != Source::Global || m_values.field(table, *name).id != value.id)
        m_values.write(table, *name, value);
}

} // namespace mortise::semantics
