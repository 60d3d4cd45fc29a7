#include "semantics/lua/ParsedFile.h"

#include "syntax/Parser.h"

namespace mortise::semantics {

using syntax::Kind;
using syntax::Local;
using syntax::Node;
using syntax::Op;

namespace {

void declare(const Node& names, std::vector<const Local*>& locals)
{
    if (names.local)
        locals.push_back(names.local);
    for (const Node& name : names)
        declare(name, locals);
}

void collectLocals(const Node& node, uint32_t offset, std::vector<const Local*>& locals)
{
    if (node.kind == Kind::Function || node.kind == Kind::NumericFor || node.kind == Kind::GenericFor)
        declare(*node.first, locals);
    const Node* inner = nullptr;
    for (const Node& child : node) {
        if (child.span.begin > offset)
            break;
        if (child.kind == Kind::LocalFunction || (child.kind == Kind::Local && child.span.end < offset))
            declare(*child.first, locals);
        // A block's span stops at its last statement, but its scope goes on to whatever follows.
        inner = child.kind == Kind::Block || offset <= child.span.end ? &child : nullptr;
    }
    if (inner)
        collectLocals(*inner, offset, locals);
}

/// The constructor in `{}`, `old or {}` or `setmetatable({}, class)`; otherwise null.
const Node* constructorIn(const Node& value)
{
    const Node* made = value.op == Op::Or ? value.child(1) : &value;
    if (made->kind == Kind::Call && made->first->isGlobal("setmetatable"))
        made = argumentOf(*made, 0);
    return made && made->kind == Kind::Table ? made : nullptr;
}

uint32_t startOf(const Occurrence& occurrence)
{
    return occurrence.node->span.begin;
}

Reference::Role roleOf(StringMeaning meaning)
{
    using enum StringMeaning;
    return meaning == Published || meaning == Provided ? Reference::Role::Defined
           : meaning == Called || meaning == Function  ? Reference::Role::Called
                                                       : Reference::Role::Read;
}

} // namespace

ParsedFile::ParsedFile(SourceText source, const Environment& environment)
    : m_source(std::move(source)),
      m_environment(environment),
      m_tree(syntax::parse(m_source, environment.setup().dialect)),
      m_aliases(m_tree, environment),
      m_positions(m_source)
{
    m_aliases.followAll();
    collect(*m_tree.root, Role::Read);
    std::ranges::stable_sort(m_occurrences, {}, startOf);
    for (const Occurrence& one : m_occurrences) {
        if (one.role == Role::Defined)
            m_definitions.push_back(&one);
    }
    std::ranges::stable_sort(m_definitions, {}, &Occurrence::name);
}

std::span<const Occurrence* const> ParsedFile::definitionsNamed(std::string_view name) const
{
    return std::ranges::equal_range(m_definitions, name, {}, &Occurrence::name);
}

Location ParsedFile::locate(Span span) const
{
    const std::scoped_lock lock(m_positionsLock);
    return m_positions.locate(span);
}

void ParsedFile::collect(const Node& node, Role role)
{
    switch (node.kind) {
    case Kind::Name:
        return collectName(node, node.local && node.local->declaration == &node ? Role::Defined : role);
    case Kind::Index:
        return collectKey(*node.first, *node.child(1), role);
    case Kind::Call:
    case Kind::MethodCall:
        return collectCall(node, role);
    case Kind::Table:
        return collectTable(node);
    case Kind::LocalFunction:
    case Kind::FunctionStatement:
        return collectAssignment(*node.first, node.child(1));
    case Kind::Local:
    case Kind::Assign: {
        const Node* value = node.child(1)->first;
        for (const Node& target : *node.first)
            collectAssignment(target, value ? std::exchange(value, value->next) : nullptr);
        for (; value; value = value->next)
            collect(*value, Role::Read);
        return;
    }
    default:
        break;
    }
    const bool passesOn = node.kind == Kind::Paren || node.kind == Kind::List || node.op == Op::Or;
    for (const Node& child : node) {
        if (node.kind == Kind::Return || node.kind == Kind::GenericFor)
            collect(child, Role::HandedOn);
        else
            collect(child, passesOn || (node.op == Op::And && &child != node.first) ? role : Role::Read);
    }
}

void ParsedFile::collectName(const Node& name, Role role, const Node* value)
{
    const ValuePath* alias = name.local ? m_aliases.aliasOf(*name.local) : nullptr;
    m_occurrences.push_back({&name, alias && alias->size ? alias->last() : name.text, nullptr, value, role});
}

void ParsedFile::collectAssignment(const Node& target, const Node* value)
{
    if (target.kind == Kind::Name)
        collectName(target, Role::Defined, value);
    else if (target.kind == Kind::Index)
        collectKey(*target.first, *target.child(1), Role::Defined, value);
    if (!value)
        return;
    if (const Node* table = constructorIn(*value)) {
        if (const std::optional<ValuePath> home = m_aliases.pathOf(target))
            m_homes.emplace(table, *home);
    }
    collect(*value, target.local && m_aliases.aliasOf(*target.local) ? Role::Read : Role::HandedOn);
}

void ParsedFile::collectKey(const Node& table, const Node& key, Role role, const Node* value)
{
    const std::optional<std::string_view> name = constantString(key);
    collect(table, name ? Role::Read : Role::HandedOn);
    if (name)
        m_occurrences.push_back({&key, *name, &table, value, role});
    collect(key, name ? Role::Read : Role::HandedOn);
}

void ParsedFile::collectCall(const Node& call, Role role)
{
    const Node* first = argumentOf(call, 0);
    const bool isMethod = call.kind == Kind::MethodCall;
    if (indexedTable(call))
        return collectKey(*first, *first->next, role);
    if (!isMethod && call.first->isGlobal("rawset") && argumentOf(call, 2)) {
        collectKey(*first, *first->next, Role::Defined, first->next->next);
        return collect(*first->next->next, Role::HandedOn);
    }
    if (isMethod)
        collectKey(*call.first, *call.first->next, Role::Called);
    else
        collect(*call.first, Role::Called);

    const EffectiveCall effective = isMethod ? EffectiveCall{call.first, first} : m_aliases.effectiveCall(call);
    const auto meanings = m_aliases.meaningsOf(*effective.callee, isMethod ? call.first->next : nullptr);
    const Node* argument = effective.firstArgument;
    for (size_t at = 0; argument && at < meanings.size(); ++at, argument = argument->next)
        addString(*argument, meanings[at], meanings[at] == StringMeaning::Function ? effective.firstArgument : nullptr);

    // The uses of a parameter that is an alias are found too.
    const Node& function = valueOf(*call.first);
    const Node* parameter = !isMethod && function.kind == Kind::Function ? function.first->first : nullptr;
    for (const Node& given : *call.lastChild()) {
        const bool isFollowed =
            (parameter && parameter->local && m_aliases.aliasOf(*parameter->local)) || call.first->isGlobal("type");
        collect(given, &given == effective.callee ? Role::Called : isFollowed ? Role::Read : Role::HandedOn);
        parameter = parameter ? parameter->next : nullptr;
    }
}

void ParsedFile::collectTable(const Node& table)
{
    // A scene's effect.
    const Node* service = table.field("service");
    if (const Node* function = service && m_environment.isBuiltIn("Scenes") ? table.field("call") : nullptr) {
        addString(*service, StringMeaning::Service);
        addString(*function, StringMeaning::Function, service);
    }
    for (const Node& field : table) {
        const Node* key = field.fieldKey();
        if (const std::optional<std::string_view> name = key ? constantString(*key) : std::nullopt) {
            m_occurrences.push_back({key, *name, &table, &field.fieldValue(), Role::Defined});
            const Node* inner = constructorIn(field.fieldValue());
            if (const std::optional<ValuePath> home = inner ? pathOf(m_occurrences.back()) : std::nullopt)
                m_homes.emplace(inner, *home);
        }
        if (key)
            collect(*key, Role::Read);
        collect(field.fieldValue(), Role::HandedOn);
    }
}

void ParsedFile::addString(const Node& node, StringMeaning meaning, const Node* service)
{
    if (meaning == StringMeaning::None || meaning == StringMeaning::Callee)
        return;
    std::string pattern = stringPattern(node);
    if (meaning == StringMeaning::Module ? pattern != "*" : pattern.find('*') == std::string::npos)
        m_occurrences.push_back(
            {&node, m_strings.emplace_back(std::move(pattern)), service, nullptr, roleOf(meaning), meaning});
}

const Occurrence* ParsedFile::occurrenceAt(uint32_t offset) const
{
    // The smallest that holds it. A constant stands for the name in it, rather than for its local.
    const auto rank = [offset](const Occurrence& one) {
        return std::tuple(one.node->span.end == offset, one.node->span.size(),
                          one.meaning == StringMeaning::None && !one.table);
    };
    const Occurrence* best = nullptr;
    // Only a string that is joined from several pieces has other occurrences inside it.
    constexpr ptrdiff_t mostPieces = 64;
    const auto end = std::ranges::upper_bound(m_occurrences, offset, {}, startOf);
    for (const Occurrence& one : std::span(end - std::min(mostPieces, end - m_occurrences.begin()), end)) {
        if (offset <= one.node->span.end && (!best || rank(one) < rank(*best)))
            best = &one;
    }
    return best;
}

std::optional<ValuePath> ParsedFile::pathOf(const Node& node) const
{
    const Node* table = node.op == Op::None ? constructorIn(node) : nullptr;
    if (!table)
        return m_aliases.pathOf(node);
    const auto home = m_homes.find(table);
    return home != m_homes.end() ? home->second : ValuePath{{}, table};
}

std::optional<ValuePath> ParsedFile::pathOf(const Occurrence& occurrence) const
{
    if (occurrence.meaning != StringMeaning::None)
        return {};
    std::optional<ValuePath> path = pathOf(occurrence.table ? *occurrence.table : *occurrence.node);
    if (path && occurrence.table && !m_aliases.extend(*path, occurrence.name))
        return {};
    return path;
}

Span ParsedFile::spanOf(const Occurrence& occurrence) const
{
    const Node& node = *occurrence.node;
    if (node.kind != Kind::String || node.isBareName)
        return node.span;
    const std::string_view written = m_source.text(node.span);
    const auto quote = uint32_t(written.front() == '[' ? written.find('[', 1) + 1 : 1);
    return {node.span.begin + quote, node.span.end - quote};
}

const Node* ParsedFile::result() const
{
    const Node* last = m_tree.root->lastChild();
    return last && last->kind == Kind::Return ? last->first : nullptr;
}

std::vector<const Local*> ParsedFile::localsAt(uint32_t offset) const
{
    std::vector<const Local*> locals;
    for (const Local* local = m_tree.lastLocal; local; local = local->previous) {
        if (local->method && local->method->span.begin < offset && offset < local->method->span.end)
            locals.insert(locals.begin(), local);
    }
    collectLocals(*m_tree.root, offset, locals);
    return locals;
}

} // namespace mortise::semantics
