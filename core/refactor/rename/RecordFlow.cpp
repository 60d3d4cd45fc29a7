#include "refactor/rename/RecordFlow.h"

#include "base/Text.h"
#include "semantics/ModFacts.h"

namespace mortise::refactor {

using semantics::argumentOf;
using semantics::StringMeaning;
using semantics::Symbol;
using syntax::Kind;
using syntax::Node;
using syntax::Op;

namespace {

QString textOf(const Node* constant)
{
    return constant ? toQString(semantics::constantString(*constant).value_or("")) : QString();
}

} // namespace

RecordFlow::RecordFlow(semantics::Query& query, const semantics::ParsedFile& file, const Contract& contract)
    : m_query(query), m_file(file), m_contract(contract), m_scope(contract.scope())
{
    for (const semantics::Occurrence& occurrence : file.occurrences())
        start(occurrence);
    // A local may get its type from a later line than its first use.
    constexpr int mostPasses = 8;
    size_t known = 0;
    for (int pass = 0; pass < mostPasses && (pass == 0 || known != m_locals.size()); ++pass) {
        known = m_locals.size();
        walk(*file.tree().root);
    }
}

QString RecordFlow::recordOf(const Node& key) const
{
    const auto found = m_keys.find(&key);
    return found == m_keys.end() ? QString() : found->second;
}

/// A function that implements the contract, or handles one of its events, has typed parameters.
void RecordFlow::start(const semantics::Occurrence& occurrence)
{
    const Node* function = occurrence.value ? &semantics::valueOf(*occurrence.value) : nullptr;
    if (!function || function->kind != Kind::Function)
        return;
    const Symbol symbol = m_query.symbolOf(m_file, occurrence);
    const Node* parameter = function->first->first;
    if (const ContractFunction* declared = functionOf(symbol))
        return implement(*function, *declared);
    const ModIndex mod = m_query.index().workspace().modAt(m_file.path());
    if (mod < 0 || symbol.kind != Symbol::Kind::Global || !parameter || !parameter->local)
        return;
    for (const auto& use : m_query.index().facts(mod).bus()) {
        if (const Type* payload = use->handler == symbol.name ? payloadOf(use->name) : nullptr)
            m_locals.emplace(parameter->local, payload);
    }
}

void RecordFlow::implement(const Node& function, const ContractFunction& declared)
{
    // A contract passes no `self`, so a method's first parameter is the second argument.
    size_t at = function.isMethod ? 1 : 0;
    for (const Node& parameter : *function.first) {
        if (parameter.local && at < declared.args.size())
            m_locals.emplace(parameter.local, &declared.args[at++].type);
    }
    if (declared.returns)
        expectResults(*function.child(1), *declared.returns);
}

void RecordFlow::expectResults(const Node& node, const Type& results)
{
    const Node* value = node.kind == Kind::Return ? node.first : nullptr;
    for (const Type& result : results.results()) {
        if (value)
            expect(std::exchange(value, value->next), &result);
    }
    for (const Node& child : node) {
        if (child.kind != Kind::Function)
            expectResults(child, results);
    }
}

void RecordFlow::walk(const Node& node)
{
    if (node.kind == Kind::Call) {
        meetCall(node);
    } else if (node.kind == Kind::Index) {
        typeOf(node);
    } else if (node.kind == Kind::GenericFor) {
        meetLoop(node);
    } else if (node.kind == Kind::Table) {
        meetEffect(node);
    } else if (node.kind == Kind::Local || node.kind == Kind::Assign) {
        const Node* value = node.child(1)->first;
        for (const Node* target = node.first->first; target && value; target = target->next, value = value->next) {
            expect(value, typeOf(*target));
            expect(target, typeOf(*value));
        }
    }
    for (const Node& child : node)
        walk(child);
}

void RecordFlow::meetCall(const Node& call)
{
    const semantics::EffectiveCall effective = m_file.aliases().effectiveCall(call);
    const Node* argument = effective.firstArgument;
    const std::optional<semantics::ValuePath> callee = m_file.pathOf(*effective.callee);
    if (!argument || !callee)
        return;
    const std::span<const StringMeaning> meanings = m_file.aliases().meaningsOf(*effective.callee);
    const StringMeaning meaning = meanings.empty() ? StringMeaning::None : meanings.front();
    if (meaning == StringMeaning::Published || meaning == StringMeaning::Topic) {
        expect(argument->next, payloadOf(textOf(argument)));
    } else if (const ContractFunction* named = meaning == StringMeaning::Called ? functionNamed(argument) : nullptr) {
        expectNamed(argument->next, *named);
    } else if (!callee->root && callee->is({"table", "insert"}) && argument->next) {
        expect(call.lastChild()->lastChild(), memberOf(typeOf(*argument), nullptr));
    } else if (const ContractFunction* function = functionOf(m_query.symbolOf(m_file, *callee))) {
        for (size_t at = 0; argument && at < function->args.size(); argument = argument->next)
            expect(argument, &function->args[at++].type);
    }
}

void RecordFlow::meetLoop(const Node& loop)
{
    const Node& source = *loop.child(1)->first;
    const bool isPairs =
        source.kind == Kind::Call && (source.first->isGlobal("ipairs") || source.first->isGlobal("pairs"));
    if (const Node* table = isPairs ? argumentOf(source, 0) : nullptr)
        expect(loop.first->child(1), memberOf(typeOf(*table), nullptr));
}

void RecordFlow::meetEffect(const Node& table)
{
    if (textOf(table.field("service")) != m_contract.id)
        return;
    if (const ContractFunction* function = m_contract.function(textOf(table.field("call"))))
        expectNamed(table.field("args"), *function);
}

/// Notes that a value is used where the contract wants `type`.
void RecordFlow::expect(const Node* value, const Type* type)
{
    if (!value || !type)
        return;
    if (value->kind == Kind::Name && value->local) {
        m_locals.emplace(value->local, type);
    } else if (value->kind == Kind::Table) {
        for (const Node& field : *value)
            expect(&field.fieldValue(), memberOf(type, field.fieldKey()));
    } else if (value->kind == Kind::Paren || value->op == Op::And || value->op == Op::Or) {
        expect(value->op == Op::Or ? value->first : nullptr, type);
        expect(value->lastChild(), type);
    }
}

void RecordFlow::expectNamed(const Node* table, const ContractFunction& function)
{
    if (!table || semantics::valueOf(*table).kind != Kind::Table)
        return;
    for (const Node& field : semantics::valueOf(*table)) {
        const auto argument = std::ranges::find(function.args, textOf(field.fieldKey()), &TypedName::name);
        if (argument == function.args.end())
            continue;
        m_keys.emplace(field.fieldKey(), QString());
        expect(&field.fieldValue(), &argument->type);
    }
}

const Type* RecordFlow::typeOf(const Node& value)
{
    if (value.kind == Kind::Name) {
        const auto found = m_locals.find(value.local);
        return found == m_locals.end() ? nullptr : found->second;
    }
    if (value.kind == Kind::Index)
        return memberOf(typeOf(*value.first), value.child(1));
    if (value.kind == Kind::Paren || value.op == Op::And || value.op == Op::Or) {
        const Type* left = value.op == Op::Or ? typeOf(*value.first) : nullptr;
        return left ? left : typeOf(*value.lastChild());
    }
    const ContractFunction* function = value.kind == Kind::Call ? calledBy(value) : nullptr;
    return function && function->returns ? &function->returns->results().front() : nullptr;
}

/// The type at a key of a record, or of any item of a list or a map.
const Type* RecordFlow::memberOf(const Type* table, const Node* key)
{
    const Type* sole = table ? table->soleAlternative(m_scope) : nullptr;
    if (sole && (sole->kind == Type::Kind::List || sole->kind == Type::Kind::Map))
        return &sole->parts.back();
    const TypedName* field = sole && sole->kind == Type::Kind::Record ? sole->field(textOf(key)) : nullptr;
    if (!field)
        return nullptr;
    const auto record = std::ranges::find(m_contract.types, sole, [](const TypedName& one) { return &one.type; });
    m_keys.emplace(key, record == m_contract.types.end() ? QString() : record->name);
    return &field->type;
}

const ContractFunction* RecordFlow::functionOf(const Symbol& symbol) const
{
    const Symbol target = m_query.target(symbol);
    return target.kind == Symbol::Kind::Function && target.name == m_contract.id ? m_contract.function(target.member)
                                                                                 : nullptr;
}

const ContractFunction* RecordFlow::functionNamed(const Node* name) const
{
    const QString text = textOf(name);
    return text.section(u'.', 0, 0) == m_contract.id ? m_contract.function(text.section(u'.', 1)) : nullptr;
}

const ContractFunction* RecordFlow::calledBy(const Node& call)
{
    if (std::ranges::count(m_file.aliases().meaningsOf(*call.first), StringMeaning::Called))
        return functionNamed(argumentOf(call, 0));
    const std::optional<semantics::ValuePath> callee = m_file.pathOf(*call.first);
    return callee ? functionOf(m_query.symbolOf(m_file, *callee)) : nullptr;
}

const Type* RecordFlow::payloadOf(const QString& topic) const
{
    const ContractEvent* event =
        topic.section(u'.', 0, 0) == m_contract.id ? m_contract.event(topic.section(u'.', 1)) : nullptr;
    return event && event->payload ? &*event->payload : nullptr;
}

} // namespace mortise::refactor
