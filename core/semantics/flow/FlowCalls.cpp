#include "base/Text.h"
#include "semantics/flow/FlowReader.h"

namespace mortise::semantics {

using syntax::Kind;
using Ref = Flow::Ref;

namespace {

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

/// What a function of the library gives, where that is always one kind of value.
Ref resultOf(const GlobalPath& function)
{
    const std::string_view table = function.size == 2 ? function.parts[0] : "", name = function.last();
    if (function.is({"tostring"}) || function.is({"type"}) || function.is({"table", "concat"}) ||
        function.is({"Json", "encode"}) ||
        (table == "string" && isOneOf(name, {"format", "lower", "upper", "rep", "sub", "gsub", "reverse", "char"})))
        return FlowValues::string;
    if (table == "math" && isOneOf(name, {"floor", "ceil"}))
        return FlowValues::integer;
    return table == "math" && isOneOf(name, {"abs", "sqrt", "random", "sin", "cos", "exp", "log"}) ? FlowValues::number
                                                                                                   : Ref();
}

} // namespace

Ref FlowReader::call(const Node& call, int resultCount)
{
    const Node* first = argumentOf(call, 0);
    std::optional<ValuePath> path = m_aliases.pathOf(*call.first);
    if (path && call.kind == Kind::MethodCall && !m_aliases.extend(*path, call.first->next->text))
        path.reset();
    if (path && path->isBuiltIn && !path->root && path->certainty != ValuePath::Certainty::Likely) {
        if (call.kind == Kind::Call)
            return callBuiltIn(*path, call, first, resultCount);
    } else if (call.kind == Kind::MethodCall) {
        m_values.handOn(use(*call.first, UseKind::Index));
        handOnArguments(first);
        const Node& object = semantics::valueOf(*call.first);
        return object.kind == Kind::String ? resultOf({{"string", call.first->next->text}, 2}) : Ref();
    } else if (const Ref callee = use(*call.first, UseKind::Call)) {
        handOnArguments(first);
        m_flow.ownCalls.push_back({callee, call.first->span, m_function});
        return addResults({.source = Source::Result, .first = callee}, resultCount);
    }
    handOnArguments(first);
    return {};
}

Ref FlowReader::addResults(Flow::Value result, int count)
{
    constexpr int mostResults = 16;
    result.index = uint32_t(std::min(count, mostResults));
    const Ref first = m_values.add(result);
    for (result.position = 1; result.position < result.index; ++result.position)
        m_values.add(result);
    return first;
}

Ref FlowReader::callBuiltIn(const ValuePath& callee, const Node& call, const Node* first, int resultCount)
{
    if (callee.size == 3 && callee.parts[0] == "Services") {
        for (const Node* argument = first; argument; argument = argument->next) {
            const bool isOpenEnd = !argument->next && argument->isCall();
            addArgument(*argument, isOpenEnd ? m_aliases.effectiveCall(call).callee->span.end : argument->span.begin);
        }
        const Flow::Text name = m_values.text(std::string(callee.parts[1]).append(".").append(callee.parts[2]));
        return addResults({.source = Source::ServiceResult, .text = name}, resultCount);
    }
    if (!first && !callee.last().starts_with("use"))
        return resultOf(callee);
    if (callee.is({"assert"})) {
        const Test outcome = test(*first);
        handOnArguments(first->next);
        m_branches.apply(outcome.yes);
        return outcome.value.within(kinds::truthy);
    }
    if (callee.is({"pcall"}) || callee.is({"xpcall"})) {
        const auto [function, argument] = m_aliases.effectiveCall(call);
        const std::optional<ValuePath> path = function == first ? m_aliases.pathOf(*function) : std::nullopt;
        const bool isKnown = path && path->isBuiltIn && path->certainty != ValuePath::Certainty::Likely;
        if (!isKnown || !(path->parts[0] == "Services" || !m_aliases.environment().meanings(*path).empty()) ||
            path->is({"pcall"}) || path->is({"xpcall"}) || path->last().starts_with("use"))
            return callLibrary(callee, first);
        callBuiltIn(*path, call, argument, 1);
        return FlowValues::boolean;
    }
    if (callee.size == 1 && callee.last().starts_with("use"))
        addHook(callee.last(), call.first->span);
    if (const auto scene = callee.is({"Scenes", "play"}) ? constantString(*first) : std::nullopt)
        m_flow.calls.push_back({Flow::Call::Kind::PlayScene, m_values.text(*scene), first->span});
    // Lua's own tables, such as `string`, have no function of the bus.
    const auto meanings =
        callee.size == 1 && first ? m_aliases.environment().meanings(callee) : std::span<const StringMeaning>();
    return meanings.empty() ? callLibrary(callee, first) : callBus(meanings, *first);
}

void FlowReader::addHook(std::string_view name, Span span)
{
    if (const ApiEntry* entry = m_aliases.environment().find(toQString(name)); entry && entry->group == u"hooks")
        m_flow.calls.push_back({Flow::Call::Kind::Hook, m_values.text(name), span, {}, m_function, !m_hasBranched});
}

Ref FlowReader::callBus(std::span<const StringMeaning> meanings, const Node& name)
{
    using enum StringMeaning;
    const bool takesHandler = meanings.size() > 1 && meanings[1] == Handler;
    const Node* second = name.next;
    if (meanings[0] != Published && meanings[0] != Called && !(takesHandler && meanings[0] != Topic && second)) {
        handOnArguments(&name);
        return {};
    }
    const std::optional<std::string_view> constant = constantString(name);
    if (!constant)
        valueOf(name);
    Flow::Call made{.name = m_values.text(constant.value_or("")), .span = name.span, .function = m_function};
    if (meanings[0] == Called) {
        if (second)
            addArgument(*second, second->span.begin, true);
        return m_values.add({.source = Source::NamedResult, .text = made.name});
    }
    if (takesHandler) {
        made.kind = meanings[0] == Provided ? Flow::Call::Kind::Provide : Flow::Call::Kind::Subscribe;
        made.argument = {handlerOf(*second), second->span};
    } else {
        made.argument = second ? Flow::Entry{valueOf(*second), second->span} : Flow::Entry{FlowValues::nil, name.span};
    }
    m_flow.calls.push_back(made);
    return {};
}

Ref FlowReader::handlerOf(const Node& handler)
{
    const std::optional<std::string_view> name = constantString(handler);
    if (!name)
        return valueOf(handler);
    Ref value = FlowValues::globals;
    for (const std::string_view part : splitTrimmed(*name, "."))
        value = m_values.field(value, part);
    return value;
}

Ref FlowReader::callLibrary(const ValuePath& callee, const Node* first)
{
    const Ref result = resultOf(callee);
    const std::string_view table = callee.parts[0];
    if (callee.is({"load"}))
        m_values.rewrite(FlowValues::globals);
    if (result || isOneOf(table, {"print", "error", "string", "math", "tonumber"})) {
        for (const Node* argument = first; argument; argument = argument->next) {
            if (table == "math" && callee.last() != "type" && callee.last() != "tointeger")
                use(*argument, UseKind::Arithmetic);
            else if (argument->kind == Kind::String)
                continue;
            else if (const Ref value = valueOf(*argument, callee.is({"type"}));
                     FlowValues::canNarrow(value) && (callee.last() == "type" || table == "tonumber"))
                m_branches.narrow(value.id, tested);
        }
        return result;
    }
    if (first && isOneOf(table, {"table", "rawset", "setmetatable"})) {
        m_values.rewrite(valueOf(*first));
        first = first->next;
    }
    handOnArguments(first);
    return {};
}

void FlowReader::handOnArguments(const Node* first)
{
    for (const Node* argument = first; argument; argument = argument->next) {
        const Ref value = argument->kind <= Kind::String ? Ref() : valueOf(*argument);
        m_values.handOn(value);
        // The callee may be one that tests it.
        if (FlowValues::canNarrow(value))
            m_branches.narrow(value.id, tested);
    }
}

void FlowReader::addArgument(const Node& node, uint32_t offset, bool isNamed)
{
    // The facts hold literals.
    if (node.kind <= Kind::String)
        return;
    const Ref value = valueOf(node);
    m_flow.arguments.push_back({{value, node.span}, offset});
    if (isNamed && node.kind == Kind::Table)
        addNamedArguments(value);
    // An empty table may be one for the provider to fill.
    const Flow::Value& given = m_flow.values[value.id];
    const bool isEmpty = given.source == Source::Table && given.position == 0 && !given.hasWrites;
    if (!isNamed && node.kind != Kind::Table && (isEmpty || given.source == Source::Global))
        m_values.handOn(value);
}

void FlowReader::addNamedArguments(Ref table)
{
    if (const Flow::Value& made = m_flow.values[table.id]; made.source == Source::Table) {
        for (const Flow::Entry& entry : m_flow.entriesOf(made))
            m_flow.arguments.push_back({entry, entry.span.begin});
    }
}

} // namespace mortise::semantics
