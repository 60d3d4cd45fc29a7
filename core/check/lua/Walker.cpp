#include "check/lua/Walker.h"

#include "base/Text.h"
#include "syntax/Parser.h"

namespace mortise::check {

using syntax::Kind;
using syntax::Op;

namespace {

Definition::Value kindOfValue(const syntax::Node& value)
{
    switch (valueOf(value).kind) {
    case Kind::Function:
        return Definition::Value::Function;
    case Kind::Table:
        // The fields of a table that comes through a local are not followed.
        return value.kind == Kind::Table ? Definition::Value::Table : Definition::Value::Unknown;
    case Kind::Nil:
    case Kind::True:
    case Kind::False:
    case Kind::Number:
    case Kind::String:
        return Definition::Value::Plain;
    default:
        return Definition::Value::Unknown;
    }
}

bool isOr(const syntax::Node& node)
{
    return node.kind == Kind::Binary && node.op == Op::Or;
}

} // namespace

Walker::Walker(const SourceText& source, syntax::Dialect dialect)
    : m_source(source), m_tree(syntax::parse(source, dialect)), m_locals(m_tree.localCount)
{
}

FileFacts Walker::read() &&
{
    if (m_tree.error)
        setSyntaxError(m_facts, m_source, m_tree.error->span, m_tree.error->message);
    findPublishedLocals();
    walkBlock(root());
    for (const Span comment : m_tree.comments)
        readIgnoreComment(m_facts, m_source, comment);
    return std::move(m_facts);
}

// In `local M = {} ... Health = M`, what is done to M is done to Health, also before that last line.
void Walker::findPublishedLocals()
{
    for (const Node& statement : root()) {
        if (statement.kind != Kind::Assign)
            continue;
        const Node* value = statement.child(1)->first;
        const syntax::Local* local = value && value->kind == Kind::Name ? value->local : nullptr;
        if (!local || local->reassigned || !local->value || m_locals[local->index].isPublished)
            continue;
        const Node& made = isOr(*local->value) ? *local->value->child(1) : *local->value;
        std::optional<GlobalPath> path = pathOf(*statement.first->first);
        if (made.kind != Kind::Table || !path || path->size == 0 || statement.first->first->local)
            continue;
        m_locals[local->index] = {.alias = int(m_aliases.size()), .isPublished = true};
        m_aliases.push_back(*path);
    }
}

void Walker::walkBlock(const Node& block)
{
    const GuardId start = m_guard;
    for (const Node& statement : block) {
        // Any `goto` of the block may arrive at a label.
        if (statement.kind == Kind::Label)
            m_guard = start;
        else
            walkStatement(statement);
    }
}

void Walker::walkStatement(const Node& statement)
{
    const GuardId before = m_guard;
    switch (statement.kind) {
    case Kind::Local:
    case Kind::Assign: {
        const Node* value = statement.child(1)->first;
        for (const Node& target : *statement.first) {
            if (statement.kind == Kind::Local)
                declare(*target.local, value);
            else
                assign(target, value);
            value = value ? value->next : nullptr;
        }
        for (; value; value = value->next)
            visit(*value);
        break;
    }
    case Kind::LocalFunction:
        declare(*statement.first->local, statement.child(1));
        break;
    case Kind::FunctionStatement:
        assign(*statement.first, statement.child(1));
        break;
    case Kind::Call:
    case Kind::MethodCall:
        call(statement, false);
        return;
    case Kind::Do:
        walkBlock(*statement.first);
        return;
    case Kind::If:
        walkIf(statement);
        return;
    case Kind::While:
        m_guard = test(*statement.first).yes;
        walkBlock(*statement.child(1));
        break;
    case Kind::Repeat:
        walkBlock(*statement.first);
        test(*statement.child(1));
        break;
    case Kind::NumericFor:
    case Kind::GenericFor:
        walkLoop(statement);
        break;
    case Kind::Return:
        walkReturn(statement);
        [[fallthrough]];
    case Kind::Break:
    case Kind::Goto:
        m_guard = unreachable;
        return;
    default:
        break;
    }
    m_guard = before;
}

void Walker::walkLoop(const Node& statement)
{
    const Node& values = *statement.child(1);
    visit(values);
    const Node* list = values.first && values.first->kind == Kind::Call ? argumentOf(*values.first, 0) : nullptr;
    const bool isConstructor = list && valueOf(*list).kind == Kind::Table;
    const Node* outerList = std::exchange(m_loopList, isConstructor ? &valueOf(*list) : nullptr);
    walkBlock(*statement.child(2));
    m_loopList = outerList;
}

void Walker::walkIf(const Node& statement)
{
    const GuardId before = m_guard;
    GuardId after = unreachable;
    const Node* part = statement.first;
    for (; part && part->next; part = part->next->next) {
        const Outcome outcome = test(*part);
        m_guard = outcome.yes;
        walkBlock(*part->next);
        after = oneOf(after, m_guard, before);
        m_guard = outcome.no;
    }
    if (part)
        walkBlock(*part);
    m_guard = oneOf(after, m_guard, before);
}

void Walker::walkReturn(const Node& statement)
{
    for (const Node& value : statement) {
        if (&value == statement.first)
            m_trueResult = oneOf(m_trueResult, test(value, Role::Passed).yes, m_entry);
        else
            visit(value);
    }
}

GuardId Walker::walkFunction(const Node& function, GuardId entry)
{
    entry = asCallback(entry);
    const std::vector<std::string_view> outerCallers = std::exchange(m_callers, {});
    const GuardId outerGuard = std::exchange(m_guard, entry);
    const GuardId outerEntry = std::exchange(m_entry, entry);
    const GuardId outerResult = std::exchange(m_trueResult, unreachable);
    ++m_functionDepth;
    walkBlock(*function.child(1));
    --m_functionDepth;
    m_guard = outerGuard;
    m_entry = outerEntry;
    m_callers = outerCallers;
    const GuardId result = std::exchange(m_trueResult, outerResult);
    return result == entry || result == unreachable ? m_guard : result;
}

void Walker::declare(const syntax::Local& local, const Node* value)
{
    LocalState& state = m_locals[local.index];
    if (local.reassigned) {
        state.ways = newWays(unguarded);
        if (value)
            addWay(state.ways, test(*value, Role::Passed).yes);
        state.value.yes = state.ways;
    } else if (!value || value->kind == Kind::String) {
        return;
    } else if (state.isPublished) {
        define(GlobalPath(m_aliases[size_t(state.alias)]), *local.declaration, value);
    } else if (value->kind == Kind::Function) {
        state.ways = newWays(m_guard);
        state.value.yes = walkFunction(*value, state.ways);
    } else if (const std::optional<GlobalPath> path = pathOf(*value)) {
        visit(*value, Role::Probed);
        state.alias = int(m_aliases.size());
        m_aliases.push_back(*path);
    } else if (const auto either = isOr(*value) ? pathOf(*value->first) : std::nullopt;
               either && either->isBuiltIn && pathOf(*value->child(1))) {
        // `local core = core or minetest` picks between two names of one thing.
        visit(*value, Role::Probed);
        state.alias = int(m_aliases.size());
        m_aliases.push_back(*either);
    } else {
        const Outcome outcome = test(*value, Role::Passed);
        state.value = {outcome.yes == m_guard ? unguarded : outcome.yes,
                       outcome.no == m_guard ? unguarded : outcome.no};
    }
}

void Walker::assign(const Node& target, const Node* value)
{
    if (target.kind == Kind::Index) {
        const Node& key = *target.child(1);
        underKey(key, value ? *value : key, [&] { assignField(*target.first, key, target, value); });
    } else if (target.local) {
        assignLocal(*target.local, value);
    } else {
        GlobalPath path;
        // After `_ENV = t`, any name may come from anywhere.
        if (target.text != "_ENV")
            extend(path, target.text);
        define(path, target, value);
    }
}

void Walker::assignLocal(const syntax::Local& local, const Node* value)
{
    const GuardId ways = m_locals[local.index].ways;
    const GuardId whenTrue = value ? test(*value, Role::Passed).yes : m_guard;
    addWay(ways, whenTrue);
    if (ways < 0 || whenTrue != unreachable)
        return;
    if (std::optional<Guard> proof = m_facts.provedByClearing(m_guard)) {
        proof->outer = m_facts.guards[size_t(ways)].outer;
        const GuardId outer = m_facts.addGuard(std::move(*proof));
        m_facts.guards[size_t(ways)].outer = outer;
    }
}

void Walker::assignField(const Node& table, const Node& key, const Node& target, const Node* value)
{
    GlobalPath path;
    if (follow(table, path)) {
        use(path, table, Role::Indexed);
        const std::optional<std::string_view> name = constantString(key);
        if (name && extend(path, *name)) {
            define(path, target, value);
            return;
        }
        if (!path.isBuiltIn)
            m_facts.definitions.push_back({textOf(path), Definition::Value::ComputedFields, siteOf(target.span)});
    }
    visit(key);
    if (value)
        visit(*value);
}

void Walker::define(const GlobalPath& path, const Node& name, const Node* value)
{
    if (value && value->kind == Kind::Name && value->local && m_locals[value->local->index].isPublished &&
        pathOf(*value) == path)
        return;

    const size_t index = m_facts.definitions.size();
    const QString text = textOf(path);
    const auto unknown = path.size ? Definition::Value::Unknown : Definition::Value::ComputedFields;
    m_facts.definitions.push_back({text, unknown, siteOf(name.span), m_guard});
    if (!value)
        return;
    if (isOr(*value) && pathOf(*value->first) == path) {
        visit(*value->first, Role::Probed);
        m_facts.definitions[index].isFallback = true;
        value = value->child(1);
    }
    if (path.size)
        m_facts.definitions[index].value = kindOfValue(*value);

    GuardId proves = m_guard;
    if (value->kind == Kind::Function)
        proves = walkFunction(*value, within(Guard{.kind = Guard::Kind::Function, .name = text}));
    else if (value->kind == Kind::Table)
        walkTable(*value, path.isBuiltIn ? nullptr : &path);
    else if (value->kind == Kind::Name && value->local && isFunction(*value->local))
        proves = publishFunction(*value->local, text);
    else
        proves = test(*value, Role::Passed).yes;
    m_facts.definitions[index].proves = proves;
}

bool Walker::isFunction(const syntax::Local& local) const
{
    return !local.reassigned && m_locals[local.index].ways >= 0;
}

// Storing a local function in a global does not call it; calling that global does.
GuardId Walker::publishFunction(const syntax::Local& local, const QString& path)
{
    const LocalState& state = m_locals[local.index];
    addWay(state.ways, asCallback(within(Guard{.kind = Guard::Kind::Function, .name = path})));
    return andAlso(state.value.yes);
}

QString Walker::textOf(const GlobalPath& path)
{
    std::string joined;
    for (size_t part = 0; part < path.size; ++part)
        joined.append(part ? "." : "").append(path.parts[part]);
    // Equal paths share their characters, which keeps a large workspace's facts small.
    const auto [entry, isNew] = m_texts.try_emplace(std::move(joined));
    if (isNew)
        entry->second = toQString(entry->first);
    return entry->second;
}

void Walker::addLoad(std::string pattern, const Node& call)
{
    if (!pattern.ends_with(".lua"))
        std::ranges::replace(pattern, '.', '/');
    const Site site = siteOf(call.first->span);
    m_facts.loads.push_back({toQString(pattern), site});

    // In a loop over a list of names, the last computed part is each of them in turn.
    const size_t computed = pattern.rfind('*');
    if (!m_loopList || computed == std::string::npos)
        return;
    for (const Node& item : *std::exchange(m_loopList, nullptr)) {
        if (const std::optional<std::string_view> name = constantString(item.fieldValue()))
            m_facts.loads.push_back({toQString(std::string(pattern).replace(computed, 1, *name)), site});
    }
}

void Walker::addLoadByHelper(std::string_view function, const Node& call)
{
    const auto isInName = [function](std::string_view word) { return function.find(word) != std::string_view::npos; };
    const Node* first = argumentOf(call, 0);
    if (!first ||
        !(isInName("load") || isInName("file") || isInName("include") || isInName("require") || isInName("import")))
        return;
    if (std::string pattern = stringPattern(*first); pattern.find_first_not_of("*/.") != std::string::npos)
        addLoad(std::move(pattern), call);
}

Range Walker::spelling(const Node& node) const
{
    if (node.kind != Kind::String)
        return {};
    const Span span = node.isBareName ? node.span : Span{node.span.begin + 1, node.span.end - 1};
    return m_source.text(span) == node.text ? m_source.range(span) : Range();
}

} // namespace mortise::check
