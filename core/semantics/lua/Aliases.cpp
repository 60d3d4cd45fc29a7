#include "semantics/lua/Aliases.h"

namespace mortise::semantics {

using syntax::Kind;
using syntax::Local;
using syntax::Node;
using syntax::Op;
using enum ValuePath::Certainty;

/// Finds the one path among the values that a variable may get.
class Aliases::Candidates {
public:
    explicit Candidates(const Aliases& aliases) : m_aliases(aliases) {}

    /// Returns false once the values disagree. Null stands for a value that is unknown.
    bool add(const Node* value)
    {
        if (value && (value->kind == Kind::Nil || value->kind == Kind::False || value->kind == Kind::Table)) {
            weaken(value->kind == Kind::Table ? Likely : WhenSet);
            return m_agree;
        }
        const std::optional<ValuePath> path = value && m_agree ? m_aliases.pathOf(*value) : std::nullopt;
        m_agree = path && (!m_path || *m_path == *path);
        if (m_agree)
            weaken(m_path.emplace(*path).certainty);
        return m_agree;
    }

    void weaken(ValuePath::Certainty certainty) { m_certainty = std::max(m_certainty, certainty); }

    std::optional<ValuePath> result()
    {
        if (m_path)
            m_path->certainty = m_certainty;
        return m_agree ? m_path : std::nullopt;
    }

private:
    const Aliases& m_aliases;
    std::optional<ValuePath> m_path;
    ValuePath::Certainty m_certainty = Always;
    bool m_agree = true;
};

const Node* loadedName(const Node& call)
{
    if (call.kind != Kind::Call)
        return nullptr;
    const Node& callee = *call.first;
    if (callee.isGlobal("require") || callee.isGlobal("dofile"))
        return argumentOf(call, 0);
    const bool isAsserted = callee.kind == Kind::Call && callee.first->isGlobal("assert");
    const Node* chunk = isAsserted ? argumentOf(callee, 0) : &callee;
    return chunk && chunk->kind == Kind::Call && chunk->first->isGlobal("loadfile") ? argumentOf(*chunk, 0) : nullptr;
}

const Node* indexedTable(const Node& node)
{
    if (node.kind == Kind::Index)
        return node.first;
    const bool isRawGet = node.kind == Kind::Call && node.first->isGlobal("rawget") && node.child(1)->childCount() == 2;
    return isRawGet ? argumentOf(node, 0) : nullptr;
}

Aliases::Aliases(const syntax::Tree& tree, const Environment& environment, const ServiceAliases* services)
    : m_tree(tree),
      m_environment(environment),
      m_services(services && !services->empty() ? services : nullptr),
      m_locals(tree.localCount)
{
    findPublishedLocals();
}

// In `local M = {} ... Health = M`, what is done to M is done to Health, also before that last line.
void Aliases::findPublishedLocals()
{
    for (const Node& statement : *m_tree.root) {
        if (statement.kind != Kind::Assign)
            continue;
        const Node* value = statement.child(1)->first;
        const Local* local = value && value->kind == Kind::Name ? value->local : nullptr;
        if (!local || local->reassigned || !local->value || isPublished(*local) || statement.first->first->local)
            continue;
        const Node& made = local->value->op == Op::Or ? *local->value->child(1) : *local->value;
        const std::optional<ValuePath> path = made.kind == Kind::Table ? pathOf(*statement.first->first) : std::nullopt;
        if (!path || path->root || path->size == 0 || path->certainty != Always)
            continue;
        m_locals[local->index] = {int(m_paths.size()), true};
        m_paths.push_back(*path);
    }
    // A local that was followed above may hold one that was published after it.
    for (LocalState& state : m_locals) {
        if (!state.isPublished)
            state.alias = notFollowed;
    }
}

void Aliases::followAll()
{
    std::vector<const Local*> locals;
    for (const Local* local = m_tree.lastLocal; local; local = local->previous)
        locals.push_back(local);
    // In text order, most locals lead to one that has been followed already.
    for (auto local = locals.rbegin(); local != locals.rend(); ++local)
        aliasOf(**local);
}

bool Aliases::extend(GlobalPath& path, std::string_view name) const
{
    if (path.size == GlobalPath::capacity || name.empty())
        return false;
    if (const auto held = m_services ? m_services->find(path.text()) : ServiceAliases::const_iterator();
        m_services && held != m_services->end()) {
        const std::string_view service = held->second;
        const size_t dot = service.find('.');
        path.parts = {service.substr(0, dot), service.substr(dot + 1)};
        path.size = dot == std::string_view::npos ? 1 : 2;
        path.isBuiltIn = path.throughLocal = true;
    }
    if (path.size == 0) {
        if (name == "_G" || name == "_ENV")
            return true;
        path.isBuiltIn = m_environment.isBuiltIn(name);
        path.throughLocal = false;
    }
    path.parts[path.size++] = name;
    return true;
}

bool Aliases::extend(ValuePath& path, std::string_view name) const
{
    if (!path.root)
        return extend(static_cast<GlobalPath&>(path), name);
    if (path.size == GlobalPath::capacity || name.empty())
        return false;
    path.parts[path.size++] = name;
    return true;
}

const ValuePath* Aliases::aliasOf(const Local& local) const
{
    constexpr int longestChain = 32;
    int& alias = m_locals[local.index].alias;
    if (alias == notFollowed && m_depth < longestChain) {
        alias = noAlias;
        ++m_depth;
        const std::optional<ValuePath> path = follow(local);
        --m_depth;
        // A variable that changes does not keep the value that was copied from it.
        const Local* held = path && path->root ? path->root->local : nullptr;
        if (path && held != &local && !(held && held->reassigned)) {
            alias = int(m_paths.size());
            m_paths.push_back(*path);
        }
    }
    return alias < 0 ? nullptr : &m_paths[size_t(alias)];
}

std::optional<ValuePath> Aliases::follow(const Local& local) const
{
    if (local.value && !local.reassigned)
        return pathOf(*local.value);
    Candidates values(*this);
    if (local.method && !local.reassigned) {
        values.add(local.method->first->first);
        values.weaken(Likely);
    } else if (const Local* function = local.parameterOf; function && !local.reassigned) {
        if (function->reassigned || function->useCount != function->callCount)
            return {};
        for (const syntax::NodeLink* call = function->calls; call; call = call->next) {
            const Node* argument = argumentOf(*call->node, local.position);
            if (!(argument && argument->local == &local) && !values.add(argument))
                return {};
        }
        // Nothing here knows what a test of the parameter proves.
        if (const std::optional<ValuePath> path = values.result(); path && path->certainty != Always)
            values.weaken(Likely);
    } else if (local.value ? values.add(local.value) : local.startsNil) {
        values.weaken(WhenSet);
        for (const syntax::NodeLink* value = local.laterValues; value; value = value->next) {
            if (!values.add(value->node))
                return {};
        }
    }
    return values.result();
}

std::optional<ValuePath> Aliases::pathOf(const Local& local) const
{
    std::optional<ValuePath> path;
    if (const ValuePath* alias = aliasOf(local))
        path.emplace(*alias).throughLocal = true;
    else if (local.declaration)
        path.emplace().root = local.declaration;
    return path;
}

std::optional<ValuePath> Aliases::pathOf(const Node& node) const
{
    std::optional<ValuePath> path;
    if (node.isGlobal()) {
        extend(path.emplace(), node.text);
    } else if (node.kind == Kind::Name) {
        return pathOf(*node.local);
    } else if (node.kind == Kind::Paren) {
        return pathOf(*node.first);
    } else if (node.op == Op::And || node.op == Op::Or) {
        return pathOfChoice(node);
    } else if (const Node* table = indexedTable(node)) {
        const std::optional<std::string_view> name = constantString(*table->next);
        if (name)
            path = pathOf(*table);
        if (path && !extend(*path, *name))
            return {};
    } else if (loadedName(node)) {
        path.emplace().root = &node;
    } else if (node.kind == Kind::Call && (node.first->isGlobal("assert") || node.first->isGlobal("setmetatable"))) {
        // Both return their first argument.
        if (const Node* first = argumentOf(node, 0); first && (path = pathOf(*first)))
            path->certainty = std::max(path->certainty, WhenSet);
    }
    return path;
}

std::optional<ValuePath> Aliases::pathOfChoice(const Node& choice) const
{
    const Node& right = *choice.child(1);
    Candidates values(*this);
    if (choice.op == Op::And) {
        values.add(&right);
        values.weaken(WhenSet);
    } else if (values.add(choice.first)) {
        // `new_name or old_name` picks between two names of one thing that is built in.
        const std::optional<ValuePath> left = values.result();
        const std::optional<ValuePath> other = left && left->isBuiltIn ? pathOf(right) : std::nullopt;
        if (other && !other->root)
            return left;
        if (right.kind == Kind::Function)
            values.weaken(Likely);
        else
            values.add(&right);
    }
    return values.result();
}

std::span<const StringMeaning> Aliases::meaningsOf(const Node& callee, const Node* method) const
{
    std::optional<ValuePath> path = pathOf(callee);
    if (!path || (method && !extend(*path, method->text)))
        return {};
    return m_environment.meanings(*path);
}

EffectiveCall Aliases::effectiveCall(const Node& call) const
{
    const std::span<const StringMeaning> meanings = meaningsOf(*call.first);
    const auto position = std::ranges::find(meanings, StringMeaning::Callee);
    const Node* callee = position == meanings.end() ? nullptr : argumentOf(call, int(position - meanings.begin()));
    if (callee)
        return {callee, argumentOf(call, int(meanings.size()) - 1)};
    return {call.first, argumentOf(call, 0)};
}

} // namespace mortise::semantics
