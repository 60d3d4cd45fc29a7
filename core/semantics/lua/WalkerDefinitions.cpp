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
        // `local api = new_name or old_name` picks between two names of one thing.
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
    for (Guard& hint : m_facts.hintsOfClearing(m_guard)) {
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
    else if (value->isGlobal())
        proves = publishGlobal(*value, text);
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

// Nor does giving a global a second name, which cannot fail either.
GuardId Walker::publishGlobal(const Node& name, const QString& path)
{
    const GuardId before = std::exchange(m_guard, within(Guard{.kind = Guard::Kind::Function, .name = path}));
    visit(name);
    m_guard = before;
    return within(Guard{.kind = Guard::Kind::Global, .name = toQString(name.text)});
}

} // namespace mortise::semantics
