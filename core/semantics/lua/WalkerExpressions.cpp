#include "base/Text.h"
#include "semantics/lua/Walker.h"

namespace mortise::semantics {

using syntax::Kind;
using syntax::Op;

namespace {

bool isLiteral(const syntax::Node& node)
{
    return node.kind == Kind::Nil || node.kind == Kind::True || node.kind == Kind::False || node.kind == Kind::String ||
           node.kind == Kind::Number;
}

bool isReference(const syntax::Node& node)
{
    return node.kind == Kind::Name || indexedTable(node);
}

/// Of a guard that says "the mod is absent, or something else", the first part. Any other guard as it is.
GuardId absenceIn(const FileFacts& facts, GuardId id)
{
    const GuardId either = id >= 0 ? facts.guards[size_t(id)].either : unguarded;
    return either >= 0 && facts.guards[size_t(either)].kind == Guard::Kind::NoMod ? either : id;
}

/// The "doors:door" of `name:find("^doors:door")` or `string.match(name, "doors:door")`. Otherwise empty.
std::string_view itemSoughtBy(const syntax::Node& call)
{
    const syntax::Node& callee = *call.first;
    const bool isMethod = call.kind == Kind::MethodCall;
    if (!isMethod && (callee.kind != Kind::Index || !callee.first->isGlobal("string")))
        return {};
    const std::string_view function = isMethod ? callee.next->text : callee.child(1)->text;
    const syntax::Node* pattern = call.lastChild()->first;
    if (pattern && !isMethod)
        pattern = pattern->next;
    if ((function != "find" && function != "match") || !pattern || pattern->kind != Kind::String ||
        pattern->text.find(':') == std::string_view::npos)
        return {};
    return pattern->text.substr(pattern->text.starts_with('^') ? 1 : 0);
}

} // namespace

std::optional<GlobalPath> Walker::pathOf(const Node& node) const
{
    const std::optional<ValuePath> path = m_aliases.pathOf(node);
    if (!path || path->root || path->certainty != ValuePath::Certainty::Always)
        return {};
    return *path;
}

bool Walker::isLooseAlias(const Node& node) const
{
    const ValuePath* alias = node.local && !globalHeldBy(*node.local) ? m_aliases.aliasOf(*node.local) : nullptr;
    return alias && !alias->root && alias->certainty != ValuePath::Certainty::Likely;
}

GuardId Walker::enterAlias(const GlobalPath& path)
{
    const GuardId whenSet = path.looseAlias ? m_locals[path.looseAlias->index].value.yes : unguarded;
    return std::exchange(m_guards.current, m_guards.andAlso(whenSet));
}

// Like pathOf, but it walks whatever is not part of the path. The caller notes the use of the path itself.
bool Walker::follow(const Node& node, GlobalPath& path)
{
    if (node.kind == Kind::Name) {
        if (!node.local)
            return m_aliases.extend(path, node.text);
        const LocalState& state = m_locals[node.local->index];
        if (const bool isLoose = isLooseAlias(node); isLoose || globalHeldBy(*node.local)) {
            path = static_cast<const GlobalPath&>(*m_aliases.aliasOf(*node.local));
            path.looseAlias = isLoose ? node.local : nullptr;
            path.throughLocal = true;
            return true;
        }
        if (!node.local->reassigned) {
            if (state.ways >= 0) {
                const bool isHandedOn = &node != m_callee && isFunction(*node.local);
                const GuardId way =
                    isHandedOn ? m_guards.within(Guard{.kind = Guard::Kind::Callback}) : m_guards.current;
                m_guards.addWay(state.ways, m_guards.asCallback(way));
            }
            if (const Node* value = node.local->value; value && value->kind == Kind::String)
                onText(node);
        }
        return false;
    }
    if (node.kind == Kind::Paren)
        return follow(*node.first, path);
    if (const Node* table = indexedTable(node))
        return followKey(node, *table, *table->next, path);
    visit(node);
    return false;
}

bool Walker::followKey(const Node& node, const Node& table, const Node& key, GlobalPath& path)
{
    m_facts.noteGuard(node.span.begin, m_guards.current);
    if (follow(table, path)) {
        const std::optional<std::string_view> name = constantString(key);
        if (name && m_aliases.extend(path, *name))
            return true;
        // What is built in stays a path, so that the engine sees `Services[id].f()` or `if mods[name]`.
        if (path.isBuiltIn && path.size < GlobalPath::capacity) {
            path.parts[path.size++] = {};
            visit(key);
            return true;
        }
        use(path, node.kind == Kind::Index ? table : node, Role::Indexed);
    }
    if (!key.isBareName)
        visit(key);
    return false;
}

void Walker::use(const GlobalPath& path, const Node& node, Role role)
{
    const GuardId before = enterAlias(path);
    if (path.isBuiltIn)
        onBuiltInUse(path, node, role);
    else if (path.size > 0 || role == Role::Passed)
        m_facts.globals.push_back({textOf(path), role, siteOf(node.span), path.throughLocal});
    m_guards.current = before;
}

void Walker::visit(const Node& node, Role role)
{
    // Its global already counts as handed on, where the local got it.
    if (role != Role::Called && isLooseAlias(node))
        return;
    if (isReference(node)) {
        if (GlobalPath path; follow(node, path))
            use(path, node, node.kind == Kind::Call && path.size == 1 && role == Role::Passed ? Role::Probed : role);
        return;
    }
    switch (node.kind) {
    case Kind::String:
        m_facts.noteGuard(node.span.begin, m_guards.current);
        if (role != Role::Probed)
            onText(node);
        break;
    case Kind::Function: {
        const GuardId before = std::exchange(m_guards.current, whereStored());
        const GuardId entry =
            role == Role::Called ? m_guards.current : m_guards.within(Guard{.kind = Guard::Kind::Callback});
        m_guards.current = before;
        walkFunction(node, entry);
        break;
    }
    case Kind::Table:
        walkTable(node, nullptr);
        break;
    case Kind::Call:
    case Kind::MethodCall: {
        const GuardId before = m_guards.current;
        call(node, false);
        m_guards.current = before;
        break;
    }
    case Kind::Paren:
        visit(*node.first, role);
        break;
    default:
        if (node.op == Op::And || node.op == Op::Or || node.op == Op::Not || node.op == Op::Equal ||
            node.op == Op::NotEqual) {
            test(node, role);
            break;
        }
        if (node.op == Op::Concat) {
            onText(node);
            walkConcat(node);
            break;
        }
        for (const Node& child : node)
            visit(child, node.op == Op::None ? Role::Passed : Role::Indexed);
    }
}

void Walker::walkConcat(const Node& node)
{
    for (const Node& piece : node) {
        if (piece.op == Op::Concat)
            walkConcat(piece);
        else if (!constantString(piece))
            visit(piece, Role::Indexed);
    }
}

void Walker::markCompared(const Node& operand)
{
    if (!m_facts.globals.empty() && m_facts.globals.back().site.range.span == operand.span)
        m_facts.globals.back().isCompared = true;
}

Walker::Outcome Walker::test(const Node& node, Role role)
{
    const GuardId before = m_guards.current;
    if (isReference(node))
        return testReference(node, role);
    if (node.kind == Kind::Paren)
        return test(*node.first, role);
    if (node.kind == Kind::Nil || node.kind == Kind::False)
        return {unreachable, before};
    if (node.isCall()) {
        const Outcome outcome = call(node, true);
        m_guards.current = before;
        return outcome;
    }
    if (node.op == Op::Not) {
        const Outcome inner = test(*node.first);
        return {inner.no, inner.yes};
    }
    if (node.op == Op::Equal || node.op == Op::NotEqual)
        return testComparison(node);
    if (node.op != Op::And && node.op != Op::Or) {
        visit(node, role);
        return {before, node.kind == Kind::True ? unreachable : before};
    }
    const Outcome left = test(*node.first);
    m_guards.current = node.op == Op::And ? left.yes : left.no;
    // In the value `has_mod and mod.f or fallback`, the fallback is for when the mod is absent.
    if (node.op == Op::Or && role != Role::Probed && node.first->op == Op::And && isReference(*node.first->child(1)))
        m_guards.current = absenceIn(m_facts, left.no);
    const Outcome right = test(*node.child(1), role);
    m_guards.current = before;
    if (node.op == Op::And)
        return {right.yes, m_guards.oneOf(left.no, right.no, before, true)};
    return {m_guards.oneOf(left.yes, right.yes, before, true), right.no};
}

Walker::Outcome Walker::testReference(const Node& node, Role role)
{
    GlobalPath path;
    if (isLooseAlias(node) || !follow(node, path)) {
        if (node.kind == Kind::Index && node.child(1)->isBareName && isModule(*node.first) &&
            node.first->local->declaration)
            return m_guards.outcomeOf(Guard{.kind = Guard::Kind::Global, .name = fieldPath(node.child(1)->text)});
        if (node.kind != Kind::Name)
            return {m_guards.current, m_guards.current};
        const Outcome known = isFunction(*node.local) ? Outcome() : m_locals[node.local->index].value;
        return {m_guards.andAlso(known.yes), m_guards.andAlso(known.no)};
    }
    if (path.isBuiltIn)
        return m_guards.outcomeOf(onBuiltInUse(path, node, role));
    use(path, node, node.kind == Kind::Call && path.size == 1 ? Role::Probed : role);
    return {m_guards.within(Guard{.kind = Guard::Kind::Global, .name = textOf(path)}), m_guards.current};
}

Walker::Outcome Walker::testComparison(const Node& node)
{
    const Node* subject = node.first;
    const Node* literal = subject->next;
    if (isLiteral(*subject))
        std::swap(subject, literal);

    bool equalsFalsy = literal->kind == Kind::Nil || literal->kind == Kind::False;
    if (subject->kind == Kind::Call && subject->first->isGlobal("type") && argumentOf(*subject, 0)) {
        subject = argumentOf(*subject, 0);
        equalsFalsy = literal->kind == Kind::String && literal->text == "nil";
    } else if (equalsFalsy && subject->kind == Kind::Call) {
        // A test that gives false is never nil, so comparing it with nil proves nothing.
        const std::optional<GlobalPath> callee = pathOf(*subject->first);
        if (callee && refusalOf(*callee).value_or(literal->kind) != literal->kind) {
            test(*subject);
            return {m_guards.current, m_guards.current};
        }
    }
    const Outcome inner = test(*subject);
    if (!equalsFalsy && literal->kind != Kind::True && (subject == node.first || subject == node.first->next))
        markCompared(*subject);
    visit(*literal, Role::Probed);
    markCompared(*literal);

    // Guards give nil or false, never both, so being unequal to either counts as being true.
    Outcome equal{m_guards.current, m_guards.current};
    if (equalsFalsy)
        equal = {inner.no, inner.yes == unreachable ? m_guards.current : inner.yes};
    else if (isLiteral(*literal))
        equal = {inner.yes, literal->kind == Kind::True ? inner.no : m_guards.current};
    if (const std::string_view mod = literal->kind == Kind::String ? modHintedBy(literal->text) : ""; !mod.empty())
        equal.yes = m_facts.addGuard({.kind = Guard::Kind::Hint, .outer = equal.yes, .name = toQString(mod)});
    return node.op == Op::Equal ? equal : Outcome{equal.no, equal.yes};
}

// `assert` and `error` change what holds afterwards.
Walker::Outcome Walker::call(const Node& node, bool isTested)
{
    const Node& callee = *node.first;
    const bool isMethod = node.kind == Kind::MethodCall;
    GlobalPath path;
    m_callee = &callee;
    const bool isPath = follow(callee, path) && (!isMethod || m_aliases.extend(path, callee.next->text));

    std::optional<Guard> proof;
    if (isPath && path.isBuiltIn) {
        const GuardId before = enterAlias(path);
        proof = onBuiltInCall(path, node);
        m_guards.current = before;
        if (path.size == 1 && callLibrary(path, node))
            return {m_guards.current, before};
    } else {
        const Node& name = isMethod ? *callee.next : callee.kind == Kind::Index ? *callee.child(1) : callee;
        onOtherCall(name.text, node);
        if (isPath)
            use(path, callee, isMethod ? Role::CalledAsMethod : Role::Called);
        if (isPath && isTested)
            proof = Guard{.kind = Guard::Kind::Global, .name = textOf(path)};
        if (const std::string_view function = isPath ? "" : moduleFunctionOf(node); !function.empty()) {
            m_facts.moduleCalls.push_back({fieldPath(function), Role::Called, siteOf(callee.span)});
            if (isTested && callee.kind != Kind::Name)
                proof = Guard{.kind = Guard::Kind::Global, .name = m_facts.moduleCalls.back().path};
        }
    }
    for (const Node& argument : *node.lastChild())
        visit(argument);

    if (!isTested)
        return {};
    if (const std::string_view mod = modHintedBy(itemSoughtBy(node)); !mod.empty())
        proof = Guard{.kind = Guard::Kind::Hint, .name = toQString(mod)};
    if (!isPath && !isMethod && callee.kind == Kind::Name)
        return {m_guards.andAlso(m_locals[callee.local->index].value.yes), m_guards.current};
    return m_guards.outcomeOf(std::move(proof));
}

std::string_view Walker::moduleFunctionOf(const Node& call) const
{
    const Node& callee = *call.first;
    if (call.kind == Kind::MethodCall)
        return isModule(callee) ? callee.next->text : "";
    const Node& named = valueOf(callee);
    const bool isField = named.kind == Kind::Index && named.child(1)->kind == Kind::String;
    return isField && (isModule(*named.first) || loadedName(*named.first)) ? named.child(1)->text : "";
}

// Returns whether it has walked the arguments.
bool Walker::callLibrary(const GlobalPath& callee, const Node& node)
{
    const std::string_view name = callee.last();
    const Node* first = argumentOf(node, 0);
    GuardId after = m_guards.current;
    if (name == "error") {
        visit(*node.lastChild());
        m_guards.current = unreachable;
        return true;
    }
    if (!first)
        return false;
    m_facts.setsEnvironment |= name == "setfenv" || name == "module";
    if (name == "rawset" && first->next) {
        assignField(*first, *first->next, *first->next, first->next->next);
        return true;
    }
    if (name == "assert") {
        after = test(*first, Role::Passed).yes;
    } else if (name == "pcall" || name == "xpcall") {
        m_guards.current = m_guards.within(Guard{.kind = Guard::Kind::Protected});
        m_callee = first;
        visit(*first, Role::Called);
        m_guards.current = after;
    } else if (name == "type" || name == "tostring") {
        visit(*first, Role::Probed);
    } else if (name == "pairs" || name == "ipairs" || name == "next") {
        visit(*first, Role::Indexed);
    } else {
        return false;
    }
    for (const Node* argument = first->next; argument; argument = argument->next)
        visit(*argument);
    m_guards.current = after;
    return true;
}

void Walker::walkTable(const Node& table, const GlobalPath* owner, bool isModuleTable)
{
    onTable(table);
    bool hasComputedKey = false;
    for (const Node& field : table) {
        const Node* key = field.fieldKey();
        if (key && owner) {
            GlobalPath path = *owner;
            const std::optional<std::string_view> name = constantString(*key);
            if (name && m_aliases.extend(path, *name)) {
                underKey(*key, field.fieldValue(), [&] { define(path, *key, &field.fieldValue()); });
                continue;
            }
            hasComputedKey |= key->kind != Kind::Number;
        }
        if (isModuleTable && key && key->kind == Kind::String) {
            underKey(*key, field.fieldValue(), [&] { defineInModule(*key, field.fieldValue()); });
            continue;
        }
        if (key && !key->isBareName)
            visit(*key);
        underKey(key ? *key : field, field.fieldValue(), [&] { visit(field.fieldValue()); });
    }
    if (hasComputedKey)
        m_facts.definitions.push_back({textOf(*owner), Definition::Value::ComputedFields, siteOf(table.span)});
}

} // namespace mortise::semantics
