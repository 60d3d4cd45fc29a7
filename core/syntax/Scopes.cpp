#include "syntax/Scopes.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::syntax {
namespace {

constexpr size_t mostLocals = 200;
// Jumps are searched linearly, so their number is bounded.
constexpr size_t mostJumps = 4000;

} // namespace

// Nodes show their locals as constant, but the parser owns them until it is done.
static Local* writable(const Local* local)
{
    return const_cast<Local*>(local);
}

size_t Scopes::bucketOf(std::string_view name)
{
    return (uint8_t(name.front()) * size_t(31) + uint8_t(name.back()) * size_t(7) + name.size()) % 256;
}

void Scopes::open(Type type)
{
    Scope scope = m_scopes.empty() ? Scope() : m_scopes.back();
    scope.locals = m_locals.size();
    scope.labels = m_labels.size();
    scope.gotos = m_pendingGotos.size();
    if (type == Type::Function || type == Type::VarargFunction) {
        scope.functionDepth += !m_scopes.empty();
        scope.function = m_scopes.size();
        scope.inLoop = false;
        scope.hasVararg = type == Type::VarargFunction;
    }
    scope.inLoop |= type == Type::Loop;
    m_scopes.push_back(scope);
}

void Scopes::close()
{
    const Scope scope = m_scopes.back();
    m_scopes.pop_back();
    for (; m_locals.size() > scope.locals; m_locals.pop_back())
        m_buckets[bucketOf(m_locals.back().local->name)] = m_locals.back().shadowed;
    m_labels.resize(scope.labels);
    for (size_t index = scope.gotos; index < m_pendingGotos.size(); ++index)
        m_pendingGotos[index].locals = scope.locals;
    if (scope.function == m_scopes.size() && m_pendingGotos.size() > scope.gotos) {
        const Jump& jump = m_pendingGotos[scope.gotos];
        report(jump.where, Tr::tr("No label '%1' is in reach of this 'goto'.").arg(toQString(jump.label)));
        m_pendingGotos.resize(scope.gotos);
    }
}

Local* Scopes::createHidden(std::string_view name)
{
    void* const memory = m_tree.arena->allocate(sizeof(Local), alignof(Local));
    Local* const local = new (memory) Local{.name = name,
                                            .previous = m_tree.lastLocal,
                                            .index = m_tree.localCount++,
                                            .functionDepth = m_scopes.back().functionDepth};
    m_tree.lastLocal = local;
    return local;
}

Local* Scopes::create(Node* declaration)
{
    Local* const local = createHidden(declaration->text);
    local->declaration = declaration;
    declaration->local = local;
    return local;
}

void Scopes::activate(Local* local, Span where)
{
    if (m_locals.size() - functionScope().locals >= mostLocals) {
        if (!m_tree.error)
            report(where, Tr::tr("A function can have at most %1 local variables.").arg(mostLocals));
        return;
    }
    uint32_t& bucket = m_buckets[bucketOf(local->name)];
    m_locals.push_back({local, bucket});
    bucket = uint32_t(m_locals.size());
}

Local* Scopes::find(std::string_view name) const
{
    for (uint32_t at = m_buckets[bucketOf(name)]; at != 0; at = m_locals[at - 1].shadowed) {
        if (m_locals[at - 1].local->name == name)
            return m_locals[at - 1].local;
    }
    return nullptr;
}

void Scopes::noteAssignment(const Node& name)
{
    Local* const local = name.local ? find(name.text) : nullptr;
    if (!local)
        return;
    local->reassigned = true;
    if (local->isConstant)
        report(name.span, Tr::tr("'%1' is constant, so it cannot be assigned to.").arg(toQString(name.text)));
}

void Scopes::bind(Node& name) const
{
    Local* const local = find(name.text);
    name.local = local;
    if (local)
        ++local->useCount;
}

const NodeLink* Scopes::link(const Node* node, const NodeLink* next)
{
    return new (m_tree.arena->allocate(sizeof(NodeLink), alignof(NodeLink))) NodeLink{node, next};
}

void Scopes::noteValue(const Node& target, const Node* value)
{
    if (Local* const local = writable(target.local))
        local->laterValues = link(value, local->laterValues);
}

void Scopes::noteCall(const Node& call)
{
    if (Local* const local = writable(call.first->local)) {
        local->calls = link(&call, local->calls);
        ++local->callCount;
    }
}

void Scopes::noteFirstValue(Local& local, const Node& value)
{
    local.value = &value;
    uint8_t position = 0;
    for (const Node* name = value.kind == Kind::Function ? value.first->first : nullptr; name; name = name->next) {
        if (Local* const parameter = writable(name->local)) {
            parameter->parameterOf = &local;
            parameter->position = position++;
        }
    }
}

void Scopes::noteMethod(const Node& statement, const Local* before) const
{
    const Local* self = m_tree.lastLocal;
    while (self->previous != before)
        self = self->previous;
    writable(self)->method = &statement;
}

void Scopes::noteVararg(Span where)
{
    if (!m_scopes.back().hasVararg)
        report(where, Tr::tr("'...' can be used only in a function that has it as a parameter."));
}

void Scopes::noteBreak(Span where)
{
    if (!m_scopes.back().inLoop)
        report(where, Tr::tr("This 'break' is not inside a loop."));
}

bool Scopes::hasLabel(std::string_view label, size_t from) const
{
    return std::any_of(m_labels.begin() + ptrdiff_t(from), m_labels.end(),
                       [&](const Jump& known) { return known.label == label; });
}

void Scopes::noteGoto(std::string_view label, Span where)
{
    if (m_pendingGotos.size() >= mostJumps)
        report(where, Tr::tr("More than %1 jumps wait for their label here.").arg(mostJumps));
    else if (!hasLabel(label, functionScope().labels))
        m_pendingGotos.push_back({label, where, m_locals.size()});
}

void Scopes::noteLabel(std::string_view label, Span where, bool endsBlock)
{
    const Scope& scope = m_scopes.back();
    if (m_labels.size() >= mostJumps)
        return report(where, Tr::tr("More than %1 labels are in reach here.").arg(mostJumps));
    if (hasLabel(label, m_dialect == Dialect::Lua54 ? functionScope().labels : scope.labels))
        report(where, Tr::tr("The label '%1' is already defined.").arg(toQString(label)));
    const size_t locals = endsBlock ? scope.locals : m_locals.size();
    m_labels.push_back({label, where, locals});

    const auto arrives = [&](const Jump& jump) {
        if (jump.label == label && jump.locals < locals)
            report(jump.where, Tr::tr("This 'goto' jumps into the scope of the local '%1'.")
                                   .arg(toQString(m_locals[jump.locals].local->name)));
        return jump.label == label;
    };
    m_pendingGotos.erase(std::remove_if(m_pendingGotos.begin() + ptrdiff_t(scope.gotos), m_pendingGotos.end(), arrives),
                         m_pendingGotos.end());
}

void Scopes::report(Span where, const QString& message)
{
    if (!m_tree.error)
        m_tree.error = {where, message};
}

} // namespace mortise::syntax
