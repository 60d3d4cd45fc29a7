#include "semantics/flow/ModTypes.h"

#include "base/Text.h"

namespace mortise::semantics {

using Source = Flow::Source;

ModTypes::ModTypes(const Index& index, ModIndex mod, const FileFacts* edited)
    : m_index(&index),
      m_self(mod),
      m_mod(index.mod(mod)),
      m_code(index.facts(mod), edited),
      m_scope(typeScope([this](const QString& service) {
          const Contract* own = m_mod.contract(service);
          return own ? own : m_index->contract(service).contract;
      })),
      m_known(m_code.files().size())
{
}

ModTypes::ModTypes(const ModFacts& facts)
    : m_mod(*facts.mod()),
      m_code(facts),
      m_scope(typeScope([this](const QString& service) { return m_mod.contract(service); })),
      m_known(m_code.files().size())
{
}

Typed ModTypes::typeOf(const File& file, Flow::Ref value)
{
    Typed typed = evaluate({&file, value});
    if (!typed.type)
        return typed;
    if (value.kinds & kinds::truthy)
        return narrowed(typed, value.kinds).value_or(Typed());
    // What was nil at a test may have been set since, if it is a field or a global.
    typed.needsTest &= (value.kinds & kinds::nil) && (value.kinds & kinds::untested);
    return typed;
}

Typed ModTypes::evaluate(Held value)
{
    constexpr int deepest = 64;
    if (!value.value || m_depth == deepest)
        return {};
    std::vector<std::optional<Typed>>& all = m_known[value.file->index];
    all.resize(value.file->flow->values.size());
    std::optional<Typed>& known = all[value.value.id];
    if (!known) {
        // A value that depends on itself is not known there.
        known.emplace();
        ++m_depth;
        Typed found = find(value);
        --m_depth;
        found.mayDiffer |= value->isRewritten && found.origin != Typed::Origin::Code;
        found.needsTest &= !found.mayDiffer;
        known = found.type && found.type->kind != Type::Kind::Any ? found : Typed();
    }
    return *known;
}

Typed ModTypes::find(Held value)
{
    const File& file = *value.file;
    const std::string_view text = file.flow->text(value->text);
    const auto scalar = [&](Type::Kind kind) -> Typed {
        return {text.empty() ? &plainType(kind) : keep(Type::literal(kind, toQString(text)))};
    };
    switch (value->source) {
    case Source::Unknown:
        break;
    case Source::Nil:
        return scalar(Type::Kind::Nil);
    case Source::Bool:
        return scalar(Type::Kind::Bool);
    case Source::Int:
        return scalar(Type::Kind::Int);
    case Source::Number:
        return scalar(Type::Kind::Number);
    case Source::String:
        return scalar(Type::Kind::String);
    case Source::Function:
        return scalar(Type::Kind::Function);
    case Source::Global:
        return ofGlobal(value);
    case Source::Parameter:
        return ofParameter(value);
    case Source::Table:
        return ofTable(value);
    case Source::Field: {
        // Only a constructor's own type has what is assigned to its fields.
        const Held table{&file, value->first};
        Typed field = fieldOf(evaluate(table), text);
        field.mayDiffer |= value->isReadLate && m_code.hasUnreadBodies();
        const bool isAssigned = value->isRewritten && table->source != Source::Table;
        return isAssigned && field.origin == Typed::Origin::Code ? Typed() : field;
    }
    case Source::Item:
    case Source::Key:
        return partOf(evaluate({&file, value->first}), value->source, value->position);
    case Source::Either: {
        const std::optional<Typed> one = narrowed(evaluate({&file, value->first}), value->first.kinds);
        const std::optional<Typed> other = narrowed(evaluate({&file, value->second}), value->second.kinds);
        const Typed both = one && other ? either(*one, *other) : one.value_or(other.value_or(Typed()));
        return value->hasWrites || value->isRewritten ? opened(both) : both;
    }
    case Source::Arithmetic:
        return ofArithmetic(value);
    case Source::Result:
        return ofResult(value);
    case Source::ServiceResult:
    case Source::NamedResult:
        return ofServiceResult(value);
    case Source::Payload:
        return ofPayloads({&text, 1});
    }
    return {};
}

Typed ModTypes::ofGlobal(Held global)
{
    if (!global->first)
        return {};
    Typed typed;
    if (const Held constant = m_code.constantOf(global)) {
        typed = opened(typeOf(*constant.file, constant.value));
    } else if (!m_code.assigns(global)) {
        typed = fieldOf(evaluate({global.file, global->first}), global.file->flow->text(global->text));
    }
    // The test may be anywhere in the mod, and nil only keeps the place for what the game or the console puts there.
    typed.needsTest = false;
    return typed.type && typed.type->kind != Type::Kind::Nil ? typed : Typed();
}

Typed ModTypes::typeOfGlobal(std::string_view name)
{
    const Held value = m_code.soleValue(pathKey(0, name));
    return value ? opened(typeOf(*value.file, value.value)) : Typed();
}

const Flow::Entry* ModTypes::misplacedParameter(const File& file, int function)
{
    const ModCode::Role* role = file.roleOf(function);
    if (!role || !role->function || role->takesTable)
        return nullptr;
    const Flow::Function& header = file.flow->functions[size_t(function)];
    const std::span parameters(file.flow->entries.data() + header.firstParameter, header.parameterCount);
    const std::vector<TypedName>& arguments = role->function->args;
    const auto isNamedAs = [&](size_t parameter, size_t argument) {
        const std::string_view name = parameter < parameters.size() ? file.flow->text(parameters[parameter].name) : "";
        return argument < arguments.size() &&
               arguments[argument].name == QLatin1StringView(name.data(), qsizetype(name.size()));
    };
    for (size_t at = 0; at < parameters.size(); ++at) {
        for (size_t other = 0; other < arguments.size() && !isNamedAs(at, at); ++other) {
            if (isNamedAs(at, other) && !isNamedAs(other, other))
                return &parameters[at];
        }
    }
    return nullptr;
}

Typed ModTypes::ofParameter(Held parameter)
{
    const File& file = *parameter.file;
    const ModCode::Role* role = file.roleOf(int(parameter->index));
    if (!role || file.flow->functions[parameter->index].isMethod)
        return {};
    if (!role->function)
        return parameter->position == 0 ? ofPayloads(role->topics) : Typed();
    const std::vector<TypedName>& arguments = role->function->args;
    if (role->takesTable)
        return parameter->position == 0 ? declared(*keep({.kind = Type::Kind::Record, .fields = arguments}), m_self)
                                        : Typed();
    if (parameter->position >= arguments.size() || misplacedParameter(file, int(parameter->index)))
        return {};
    return declared(arguments[parameter->position].type, m_self);
}

Typed ModTypes::ofPayloads(std::span<const std::string_view> topics)
{
    if (!m_index)
        return {};
    std::optional<Typed> all;
    for (const std::string_view name : topics) {
        const QString topic = toQString(name);
        // A topic with no owner and the same event as another is a slip, or comes from a mod of the same sort.
        const auto isTwin = [&](std::string_view other) {
            return other != name && toQString(other).section(u'.', 1) == topic.section(u'.', 1);
        };
        if (std::ranges::any_of(topics, isTwin) && m_index->ownerOf(topic) < 0)
            continue;
        Typed one = typedPayloadOf(*m_index, topic);
        if (one.origin == Typed::Origin::Contract)
            one = declared(*one.type, one.owner);
        all = all ? either(*all, one) : one;
    }
    return all.value_or(Typed());
}

Typed ModTypes::ofTable(Held table)
{
    constexpr int largest = 1000;
    if (table->isHandedOn || table->isRewritten)
        return {&plainType(Type::Kind::Table)};
    const Flow& flow = *table.file->flow;
    Type record{.kind = Type::Kind::Record, .isClosed = true};
    int size = 1;
    const auto typeOfPart = [&](Flow::Ref value) {
        const Typed part = typeOf(*table.file, value);
        size += part.size;
        return part.isSure() && size <= largest ? *part.type : Type();
    };
    for (const Flow::Entry& entry : flow.entriesOf(flow.values[table.value.id])) {
        if (entry.name.size == 0)
            record.parts.push_back(typeOfPart(entry.value));
        else
            record.fields.push_back({toQString(flow.text(entry.name)), typeOfPart(entry.value)});
    }
    for (const Flow::Write& write :
         std::ranges::equal_range(flow.writes, Flow::Id(table.value.id), {}, &Flow::Write::table)) {
        const QString name = toQString(flow.text(write.name));
        Type written = typeOfPart(write.value);
        if (size > largest)
            return {&plainType(Type::Kind::Table)};
        const TypedName* known = record.field(name);
        const Type& before = known ? known->type : plainType(Type::Kind::Nil);
        Type both = written.kind == Type::Kind::Any || before.kind == Type::Kind::Any
                        ? Type()
                        : Type::unionOf({std::move(written), before});
        std::erase_if(record.fields, [&](const TypedName& field) { return field.name == name; });
        record.fields.push_back({name, std::move(both)});
    }
    return {.type = keep(std::move(record)), .size = std::min(size, largest)};
}

Typed ModTypes::ofResult(Held result)
{
    Held callee{result.file, result->first};
    if (callee->source == Source::Global)
        callee = m_code.constantOf(callee);
    // The parameters of a function with a role have the types of the runtime's calls, and not of this one.
    if (!callee || callee->source != Source::Function || callee.file->roleOf(int(callee->index)))
        return {};
    const Flow& flow = *callee.file->flow;
    const Flow::Function& function = flow.functions[callee->index];
    const Typed nil{&plainType(Type::Kind::Nil)};
    std::optional<Typed> all = function.perhapsReachesEnd ? std::optional(nil) : std::nullopt;
    for (int at = function.lastReturn; at >= 0 && (!all || all->type); at = flow.returns[size_t(at)].previous) {
        const Flow::Return& exit = flow.returns[size_t(at)];
        Typed one = exit.isOpen ? Typed() : nil;
        if (result->position < exit.valueCount)
            one = typeOf(*callee.file, flow.entries[exit.firstValue + result->position].value);
        all = all ? either(*all, one) : one;
    }
    // A function with no `return` is often one that is still to be written.
    return all && function.lastReturn >= 0 ? opened(*all) : Typed();
}

Typed ModTypes::ofServiceResult(Held result)
{
    const QString name = toQString(result.file->flow->text(result->text));
    const QString service = rootOf(name).toString();
    const HeldContract held = m_index ? m_index->contract(service) : HeldContract();
    const Dependency* dependency = m_mod.dependency(Dependency::Target::Service, service);
    if (!held.contract || !held.contract->usable || (dependency && !dependency->allows(held.contract->version)))
        return {};
    const ContractFunction* function = held.contract->function(QStringView(name).mid(service.size() + 1));
    const std::span<const Type> results =
        function && function->returns ? function->returns->results() : std::span<const Type>();
    // `call_service` gives several results as a list.
    if (result->position >= results.size() || (result->source == Source::NamedResult && results.size() > 1))
        return {};
    return declared(results[result->position], held.mod);
}

Typed ModTypes::ofArithmetic(Held operation)
{
    bool isWhole = operation->position == 0;
    for (const Flow::Ref side : {operation->first, operation->second}) {
        const Typed operand = typeOf(*operation.file, side);
        // A table may define its own arithmetic.
        if (!operand.isSure() || (kindsOf(*operand.type) & ~kinds::nil) != kinds::number)
            return {};
        const Type* sole = operand.type->soleAlternative(m_scope);
        isWhole &= sole && sole->kind == Type::Kind::Int;
    }
    return {&plainType(isWhole ? Type::Kind::Int : Type::Kind::Number)};
}

} // namespace mortise::semantics
