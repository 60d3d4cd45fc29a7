#include "semantics/flow/FlowReader.h"
#include "syntax/Literals.h"

#include <cmath>

namespace mortise::semantics {

using syntax::Kind;
using syntax::Op;
using Ref = Flow::Ref;

namespace {

/// The kinds for which `type` gives this name; none for another name.
Kinds kindsNamed(std::string_view name)
{
    constexpr std::pair<std::string_view, Kinds> all[] = {
        {"nil", kinds::nil},       {"boolean", kinds::yes | kinds::no},
        {"number", kinds::number}, {"string", kinds::string},
        {"table", kinds::table},   {"function", kinds::function}};
    const auto* found = std::ranges::find(all, name, &std::pair<std::string_view, Kinds>::first);
    return found == std::end(all) ? 0 : found->second;
}

/// None for anything but a literal.
Kinds kindOfLiteral(const syntax::Node& node)
{
    constexpr Kinds byKind[] = {0, kinds::nil, kinds::yes, kinds::no, 0, kinds::number, kinds::string};
    static_assert(std::size(byKind) == size_t(Kind::String) + 1);
    return node.kind <= Kind::String ? byKind[size_t(node.kind)] : 0;
}

} // namespace

Ref FlowReader::noted(const Node& expression, Ref value)
{
    if (m_keepsExpressions)
        m_flow.names.push_back({value, expression.span});
    return value;
}

Ref FlowReader::valueOf(const Node& node, bool isProbed)
{
    return noted(node, findValue(node, isProbed));
}

Ref FlowReader::findValue(const Node& node, bool isProbed)
{
    switch (node.kind) {
    case Kind::Nil:
        return FlowValues::nil;
    case Kind::True:
    case Kind::False:
        return m_values.literal(Source::Bool, node.kind == Kind::True ? "true" : "false");
    case Kind::Number:
        if (node.text.find_first_not_of("0123456789") != std::string_view::npos)
            return std::fmod(syntax::numberValue(node.text), 1) == 0 ? FlowValues::integer
                                                                     : m_values.literal(Source::Number, node.text);
        return node.text[0] == '0' && node.text.size() > 1 ? FlowValues::integer
                                                           : m_values.literal(Source::Int, node.text);
    case Kind::String:
        return m_values.literal(Source::String, node.text);
    case Kind::Name:
    case Kind::Index: {
        const Ref value =
            m_branches.narrowed(node.kind == Kind::Name ? valueOfName(node) : valueOfIndex(node, isProbed));
        if (m_keepsNames)
            m_flow.names.push_back({value, node.kind == Kind::Name ? node.span : node.child(1)->span});
        // It may be tested between the making of this function and its call.
        return m_values.rootOf(value) < m_firstOwnValue ? value.within(tested) : value;
    }
    case Kind::Function:
        return walkFunction(node, {node.span.begin, node.first->span.end});
    case Kind::Table:
        return valueOfTable(node);
    case Kind::Call:
    case Kind::MethodCall:
        return call(node);
    case Kind::Paren:
        return valueOf(*node.first, isProbed);
    case Kind::Binary:
    case Kind::Unary:
        return valueOfOperation(node);
    default:
        return {};
    }
}

FlowReader::Refs FlowReader::valuesOf(const Node* first, int count)
{
    Refs values;
    Ref rest = FlowValues::nil;
    for (const Node* node = first; node; node = node->next) {
        const int wanted = count - int(values.size());
        if (!node->next && node->isCall() && wanted > 1) {
            const Ref result = noted(*node, call(*node, wanted));
            const bool hasMore =
                m_flow.values[result.id].source >= Source::Result && result.id + size_t(wanted) == m_flow.values.size();
            values.push_back(result);
            for (int position = 1; hasMore && position < wanted; ++position)
                values.push_back({result.id + Flow::Id(position)});
        } else if (node->op == Op::And || (node->op == Op::Or && node->first->op != Op::None)) {
            // After `local amount = r and r.amount`, a test of `amount` is one of `r`.
            const Test outcome = test(*node);
            if (node->op == Op::And || node->first->op != Op::And)
                markTested(node->op == Op::And ? outcome.yes : outcome.no);
            values.push_back(outcome.value);
        } else {
            values.push_back(valueOf(*node));
        }
        rest = givesManyValues(*node) ? Ref() : FlowValues::nil;
    }
    while (values.size() < count)
        values.push_back(rest);
    values.resize(count);
    return values;
}

Ref FlowReader::valueOfName(const Node& name)
{
    const syntax::Local* local = name.local;
    if (!local) {
        if (name.text == "_G" || name.text == "_ENV")
            return FlowValues::globals;
        return m_aliases.environment().isBuiltIn(name.text) ? Ref() : m_values.field(FlowValues::globals, name.text);
    }
    const Ref value = m_branches.local(local->index);
    if (!local->reassigned || (local->functionDepth == m_functionDepth && !m_isShared[local->index]))
        return value ? value : m_anyValue.value(local->index);
    m_isShared[local->index] = true;
    m_values.handOn(value);
    return m_anyValue.value(local->index);
}

Ref FlowReader::valueOfPath(const GlobalPath& path)
{
    Ref value = FlowValues::globals;
    for (size_t part = 0; part < path.size; ++part)
        value = m_values.field(value, path.parts[part]);
    return value;
}

Ref FlowReader::valueOfIndex(const Node& index, bool isProbed)
{
    const Ref table = use(*index.first, UseKind::Index);
    const Node& key = *index.first->next;
    const std::optional<std::string_view> name = constantString(key);
    if (!name) {
        if (key.kind != Kind::Number)
            valueOf(key);
        // A test of `list[i]` cannot be told from one of `list[j]`.
        return m_values.part(Source::Item, table).within(tested);
    }
    const Ref field = m_values.field(table, *name);
    // Code that has had the table may have tested its fields, or added some.
    const bool wasHandedOn = m_flow.values[table.id].isHandedOn || m_flow.values[m_values.rootOf(table)].isHandedOn;
    if (!m_values.isPlain(field) && table.id != FlowValues::globals.id && m_values.noteRead(field))
        m_flow.reads.push_back({field.id, key.span, m_values.functionOf(field), isProbed || wasHandedOn});
    m_flow.values[field.id].isReadLate |= wasHandedOn;
    return wasHandedOn ? field.within(tested) : field;
}

Ref FlowReader::use(const Node& node, UseKind kind)
{
    if (node.kind == Kind::Number && kind != UseKind::Arithmetic)
        return {};
    const Ref value = node.kind == Kind::String ? FlowValues::string : valueOf(node);
    use(value, node.span, kind);
    return value;
}

void FlowReader::use(Ref value, Span span, UseKind kind)
{
    if (m_values.isPlain(value) || !FlowValues::canNarrow(value))
        return;
    // Nothing is left to find out about a table that was indexed before.
    if (kind != UseKind::Index || (value.kinds & ~(kinds::table | kinds::string | kinds::untested)))
        m_flow.uses.push_back({value, span, m_values.functionOf(value), kind});
    m_branches.narrow(value.id, kind == UseKind::Index ? kinds::table | kinds::string : notNil & tested);
}

Ref FlowReader::valueOfOperation(const Node& node)
{
    const Node& left = *node.first;
    switch (node.op) {
    case Op::And:
    case Op::Or:
    case Op::Not:
    case Op::Equal:
    case Op::NotEqual: {
        // The outcome may be kept, and stand for the test later.
        const Test outcome = test(node);
        if (node.op != Op::Or && node.op != Op::And)
            markTested(outcome.yes);
        return outcome.value;
    }
    case Op::Less:
    case Op::Greater:
    case Op::LessEqual:
    case Op::GreaterEqual:
        use(left, UseKind::Compare);
        use(*left.next, UseKind::Compare);
        return FlowValues::boolean;
    case Op::Concat:
        use(left, UseKind::Concat);
        use(*left.next, UseKind::Concat);
        return FlowValues::string;
    case Op::Length:
        use(left, UseKind::Length);
        return FlowValues::integer;
    default:
        break;
    }
    const Ref first = use(left, UseKind::Arithmetic);
    const Ref second = left.next ? use(*left.next, UseKind::Arithmetic) : FlowValues::integer;
    if (!first || !second)
        return {};
    const bool mayGiveFraction = node.op == Op::Divide || node.op == Op::Power;
    return m_values.add({.source = Source::Arithmetic, .position = mayGiveFraction, .first = first, .second = second});
}

Ref FlowReader::valueOfTable(const Node& table)
{
    constexpr qsizetype mostEntries = 256;
    QVarLengthArray<Flow::Entry, 8> entries;
    bool isOpen = false;
    for (const Node& field : table) {
        const Node* key = field.fieldKey();
        const std::optional<std::string_view> name = key ? constantString(*key) : std::nullopt;
        const Node& node = field.fieldValue();
        if (key && !name)
            m_values.handOn(valueOf(*key));
        const bool isLeftOut = entries.size() == mostEntries || (key && name.value_or("").empty());
        const Ref value = isLeftOut && kindOfLiteral(node) ? Ref() : valueOf(node);
        isOpen |= isLeftOut || (!key && !field.next && givesManyValues(node));
        if (isLeftOut)
            m_values.handOn(value);
        else
            entries.push_back({value, node.span, m_values.text(name.value_or(""))});
        if (name == "args" && table.field("service") && table.field("call"))
            addNamedArguments(value);
    }
    const auto first = uint32_t(m_flow.entries.size());
    m_flow.entries.insert(m_flow.entries.end(), entries.begin(), entries.end());
    return m_values.add(
        {.source = Source::Table, .isRewritten = isOpen, .position = uint16_t(entries.size()), .index = first});
}

FlowReader::Test FlowReader::test(const Node& node)
{
    if (node.kind == Kind::Paren)
        return test(*node.first);
    if (node.op == Op::And || node.op == Op::Or)
        return testChoice(node);
    if (node.op == Op::Equal || node.op == Op::NotEqual || node.op == Op::Not) {
        Test outcome = node.op == Op::Not ? test(*node.first) : testEquality(node);
        if (node.op != Op::Equal)
            std::swap(outcome.yes, outcome.no);
        outcome.value = FlowValues::boolean;
        return outcome;
    }
    Test outcome{valueOf(node, true)};
    addNarrowing(outcome.yes, outcome.value, kinds::truthy);
    addNarrowing(outcome.no, outcome.value, kinds::falsy | kinds::untested);
    return outcome;
}

FlowReader::Test FlowReader::testChoice(const Node& choice)
{
    // `a or b` is `a and b` with true and false exchanged.
    const bool isOr = choice.op == Op::Or;
    Test left = test(*choice.first);
    Changes &goesOn = isOr ? left.no : left.yes, &stops = isOr ? left.yes : left.no;
    const size_t mark = m_branches.mark();
    m_branches.apply(goesOn);
    m_hasBranched = true;
    const Test right = test(*choice.first->next);
    m_branches.undo(mark);

    Changes second = goesOn;
    const Changes &rightGoesOn = isOr ? right.no : right.yes, &rightStops = isOr ? right.yes : right.no;
    second.append(rightStops.data(), rightStops.size());
    goesOn.append(rightGoesOn.data(), rightGoesOn.size());
    stops = join(stops, second);
    // Past `if wanted and not r then return end`, another test of `wanted` is enough.
    addTestedForNil(stops, goesOn);
    m_steps += size_t(second.size());

    const Ref first = left.value.within(isOr ? kinds::truthy : kinds::falsy);
    left.value = first || right.value ? noted(choice, m_values.either(first, right.value)) : Ref();
    return left;
}

FlowReader::Test FlowReader::testEquality(const Node& comparison)
{
    const bool isLiteralFirst = kindOfLiteral(*comparison.first);
    const Node& subject = *comparison.child(isLiteralFirst);
    const Node& other = semantics::valueOf(*comparison.child(!isLiteralFirst));
    const Node* asked =
        subject.kind == Kind::Call && subject.first->isGlobal("type") ? argumentOf(subject, 0) : nullptr;
    const Ref value = valueOf(asked ? *asked : subject, true);
    const Kinds allowed = asked ? kindsNamed(constantString(other).value_or("")) : kindOfLiteral(other);
    Test outcome;
    if (!allowed) {
        for (const Ref side : {value, valueOf(*comparison.child(!isLiteralFirst), true)}) {
            addNarrowing(outcome.yes, side, tested);
            addNarrowing(outcome.no, side, tested);
        }
        return outcome;
    }
    addNarrowing(outcome.yes, value, allowed == kinds::nil ? allowed | kinds::untested : allowed);
    const bool isSoleValue = asked || allowed <= kinds::yes;
    addNarrowing(outcome.no, value, isSoleValue ? Kinds(~allowed) : kinds::all);
    return outcome;
}

void FlowReader::addNarrowing(Changes& changes, Ref value, Kinds allowed) const
{
    if (!FlowValues::canNarrow(value))
        return;
    changes.push_back({false, value.id, {value.id, allowed}});
    // One result may tell whether the others are there, as an error message does.
    const Flow::Value& result = m_flow.values[value.id];
    if (result.source != Source::Result && result.source != Source::ServiceResult)
        return;
    for (Flow::Id other = value.id - result.position; other < value.id - result.position + result.index; ++other) {
        if (other != value.id)
            changes.push_back({false, other, {other, tested}});
    }
}

void FlowReader::addTestedForNil(Changes& changes, const Changes& findings)
{
    for (const Branches::Change& finding : findings) {
        if (!finding.isLocal && !(finding.to.kinds & kinds::truthy))
            changes.push_back({false, finding.index, {finding.index, tested}});
    }
}

void FlowReader::markTested(const Changes& changes)
{
    for (const Branches::Change& change : changes) {
        if (change.isLocal)
            m_values.handOn(change.to);
        else
            m_branches.narrow(change.index, tested);
    }
}

} // namespace mortise::semantics
