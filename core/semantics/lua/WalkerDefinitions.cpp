#include "base/Text.h"
#include "semantics/lua/Walker.h"

namespace mortise::semantics {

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

const ValuePath* Walker::globalHeldBy(const syntax::Local& local) const
{
    const ValuePath* alias = local.value && !local.reassigned ? m_aliases.aliasOf(local) : nullptr;
    return alias && !alias->root && alias->certainty == ValuePath::Certainty::Always ? alias : nullptr;
}

void Walker::declare(const syntax::Local& local, const Node* value)
{
    LocalState& state = m_locals[local.index];
    if (local.reassigned) {
        state.ways = m_guards.newWays(unguarded);
        if (value)
            m_guards.addWay(state.ways, test(*value, Role::Passed).yes);
        state.value.yes = state.ways;
    } else if (!value || value->kind == Kind::String) {
        return;
    } else if (m_aliases.isPublished(local)) {
        define(GlobalPath(*m_aliases.aliasOf(local)), *local.declaration, value);
    } else if (value->kind == Kind::Function) {
        state.ways = m_guards.newWays(m_guards.current);
        state.value.yes = walkFunction(*value, state.ways);
    } else if (value->kind == Kind::Table) {
        const syntax::Local* outer = std::exchange(m_tableLocal, &local);
        walkTable(*value, nullptr, m_functionDepth == 0);
        m_tableLocal = outer;
    } else if (globalHeldBy(local)) {
        visit(*value, Role::Probed);
    } else {
        const Outcome outcome = test(*value, Role::Passed);
        state.value = {outcome.yes == m_guards.current ? unguarded : outcome.yes,
                       outcome.no == m_guards.current ? unguarded : outcome.no};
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
            m_aliases.extend(path, target.text);
        else
            m_facts.setsEnvironment = true;
        const size_t index = m_facts.definitions.size();
        define(path, target, value);
        if (index < m_facts.definitions.size())
            m_facts.definitions[index].scope = m_scope;
    }
}

void Walker::assignLocal(const syntax::Local& local, const Node* value)
{
    const GuardId ways = m_locals[local.index].ways;
    const GuardId whenTrue = value ? test(*value, Role::Passed).yes : m_guards.current;
    m_guards.addWay(ways, whenTrue);
    if (ways < 0 || whenTrue != unreachable)
        return;
    for (Guard& hint : m_facts.hintsOfClearing(m_guards.current)) {
        hint.outer = m_facts.guards[size_t(ways)].outer;
        const GuardId outer = m_facts.addGuard(std::move(hint));
        m_facts.guards[size_t(ways)].outer = outer;
    }
}

void Walker::assignField(const Node& table, const Node& key, const Node& target, const Node* value)
{
    GlobalPath path;
    if (follow(table, path)) {
        use(path, table, Role::Indexed);
        const std::optional<std::string_view> name = constantString(key);
        if (name && m_aliases.extend(path, *name)) {
            define(path, target, value);
            return;
        }
        if (!path.isBuiltIn)
            m_facts.definitions.push_back({textOf(path), Definition::Value::ComputedFields, siteOf(target.span)});
    } else if (key.kind == Kind::String) {
        m_facts.looseFields.add(key.text);
        if (value && isModule(table) && (table.local->declaration || value->kind == Kind::Function)) {
            defineInModule(key, *value);
            return;
        }
    }
    visit(key);
    if (value)
        visit(*value);
}

void Walker::define(const GlobalPath& path, const Node& name, const Node* value)
{
    if (value && value->kind == Kind::Name && value->local && m_aliases.isPublished(*value->local) &&
        pathOf(*value) == path)
        return;

    const size_t index = m_facts.definitions.size();
    const QString text = textOf(path);
    const auto unknown = path.size ? Definition::Value::Unknown : Definition::Value::ComputedFields;
    m_facts.definitions.push_back({text, unknown, siteOf(name.span), m_guards.current});
    if (!value)
        return;
    if (isOr(*value) && pathOf(*value->first) == path) {
        visit(*value->first, Role::Probed);
        m_facts.definitions[index].isFallback = true;
        value = value->child(1);
    }
    if (path.size)
        m_facts.definitions[index].value = kindOfValue(*value);

    if (const std::optional<ValuePath> held = m_aliases.pathOf(*value);
        held && held->isBuiltIn && held->size <= 2 && !held->throughLocal &&
        held->certainty != ValuePath::Certainty::Likely &&
        m_aliases.environment().setup().serviceTables.contains(toQString(held->parts[0])))
        m_facts.definitions[index].heldService = textOf(*held);

    GuardId proves = m_guards.current;
    if (value->kind == Kind::Function)
        proves = walkFunction(*value, m_guards.within(Guard{.kind = Guard::Kind::Function, .name = text}));
    else if (value->kind == Kind::Table)
        walkTable(*value, path.isBuiltIn ? nullptr : &path);
    else if (value->kind == Kind::Name && value->local && isFunction(*value->local))
        proves = publishFunction(*value->local, text);
    else if (value->isGlobal())
        proves = publishGlobal(*value, text);
    else
        proves = test(*value, Role::Passed).yes;
    m_facts.definitions[index].proves = proves;
}

void Walker::defineInModule(const Node& key, const Node& value)
{
    const bool isLocalFunction = value.kind == Kind::Name && value.local && isFunction(*value.local);
    GuardId proves = m_guards.current;
    if (value.kind == Kind::Function) {
        const GuardId before = std::exchange(m_guards.current, whereStored());
        const GuardId entry = m_guards.within(Guard{.kind = Guard::Kind::Function, .name = fieldPath(key.text)});
        m_guards.current = before;
        proves = walkFunction(value, entry);
    } else if (isLocalFunction) {
        proves = publishFunction(*value.local, fieldPath(key.text));
    } else {
        proves = test(value, Role::Passed).yes;
    }
    // Most fields are plain data, which proves nothing.
    if (proves != unguarded)
        m_facts.moduleFields.push_back({fieldPath(key.text), kindOfValue(value), siteOf(key.span), proves});
}

bool Walker::isFunction(const syntax::Local& local) const
{
    return !local.reassigned && m_locals[local.index].ways >= 0 && local.value->kind == Kind::Function;
}

bool Walker::isModule(const Node& node) const
{
    const syntax::Local* local = node.kind == Kind::Name ? node.local : nullptr;
    if (!local || !local->value)
        return local && local->method;
    return (local->value->kind == Kind::Table && local->functionDepth == 0) || loadedName(*local->value);
}

GuardId Walker::whereStored()
{
    if (!m_tableLocal)
        return m_guards.current;
    GuardId& ways = m_locals[m_tableLocal->index].ways;
    if (ways < 0)
        ways = m_guards.newWays(unguarded);
    return m_guards.andAlso(ways);
}

// Storing a local function in a global does not call it; calling that global does.
GuardId Walker::publishFunction(const syntax::Local& local, const QString& path)
{
    const LocalState& state = m_locals[local.index];
    m_guards.addWay(state.ways,
                    m_guards.asCallback(m_guards.within(Guard{.kind = Guard::Kind::Function, .name = path})));
    return m_guards.andAlso(state.value.yes);
}

// Nor does giving a global a second name, which cannot fail either.
GuardId Walker::publishGlobal(const Node& name, const QString& path)
{
    const GuardId before =
        std::exchange(m_guards.current, m_guards.within(Guard{.kind = Guard::Kind::Function, .name = path}));
    visit(name);
    m_guards.current = before;
    return m_guards.within(Guard{.kind = Guard::Kind::Global, .name = toQString(name.text)});
}

} // namespace mortise::semantics
