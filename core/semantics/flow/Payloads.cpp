#include "base/Text.h"
#include "semantics/flow/ModTypes.h"

namespace mortise::semantics {

namespace {

Type merged(Type one, Type other);

/// What a subscriber may count on: the kind of a literal but not its value, and a list for a constructor's items.
Type widened(const Type& type)
{
    if (type.isLiteral || type.kind == Type::Kind::Function)
        return plainType(type.kind);
    if (type.kind != Type::Kind::Union && !type.isClosed)
        return type;
    std::optional<Type> parts;
    for (const Type& part : type.parts)
        parts = parts ? merged(std::move(*parts), widened(part)) : widened(part);
    if (type.kind == Type::Kind::Union)
        return *parts;
    if (type.fields.empty() || parts)
        return parts && type.fields.empty() ? Type{.kind = Type::Kind::List, .parts = {*parts}}
                                            : plainType(Type::Kind::Table);
    Type record{.kind = Type::Kind::Record, .isClosed = true};
    for (const TypedName& field : type.fields) {
        if (type.field(field.name) == &field)
            record.fields.push_back({field.name, field.type.kind == Type::Kind::Nil ? Type() : widened(field.type)});
    }
    return record;
}

/// Two records become one, in which a field that only one has is optional.
Type merged(Type one, Type other)
{
    constexpr size_t mostParts = 8, mostFields = 256;
    if (one == other)
        return one;
    if (one.kind == Type::Kind::Any || other.kind == Type::Kind::Any)
        return {};
    if (!one.isClosed || !other.isClosed) {
        Type both = Type::unionOf({std::move(one), std::move(other)});
        if (both.kind == Type::Kind::Union && std::ranges::count(both.parts, plainType(Type::Kind::Number)) > 0)
            std::erase(both.parts, plainType(Type::Kind::Int));
        return both.parts.size() > mostParts    ? Type()
               : both.kind == Type::Kind::Union ? Type::unionOf(both.parts)
                                                : both;
    }
    for (TypedName& field : one.fields) {
        const TypedName* same = other.field(field.name);
        field.type = merged(std::move(field.type), same ? same->type : plainType(Type::Kind::Nil));
    }
    for (TypedName& field : other.fields) {
        if (!one.field(field.name))
            one.fields.push_back({field.name, merged(std::move(field.type), plainType(Type::Kind::Nil))});
    }
    return one.fields.size() > mostFields ? plainType(Type::Kind::Table) : one;
}

std::map<QString, Type> inferPayloads(const ModFacts& facts)
{
    std::map<QString, Type> payloads;
    if (facts.isOpaque())
        return payloads;
    ModTypes types(facts);
    std::map<QString, int> unseen;
    for (const ModCode::File& file : types.code().files()) {
        for (const Flow::Call& call : file.flow->calls) {
            if (call.kind != Flow::Call::Kind::Publish || call.name.size == 0)
                continue;
            const Typed value = types.typeOf(file, call.argument.value);
            Type type = value.isSure() ? widened(*value.type) : Type();
            const QString topic = toQString(file.flow->text(call.name));
            const auto [known, isNew] = payloads.try_emplace(topic, type);
            if (!isNew)
                known->second = merged(std::move(known->second), std::move(type));
            --unseen[topic];
        }
    }
    // The facts also have what no flow does: computed names, and files in other languages.
    for (const InFile<BusUse>& use : facts.bus()) {
        if (use->kind != BusUse::Kind::Publish)
            continue;
        if (!use->isComputed && ++unseen[use->name] > 0)
            payloads.erase(use->name);
        for (auto topic = payloads.lower_bound(use->name);
             use->isComputed && topic != payloads.end() && topic->first.startsWith(use->name);)
            topic = payloads.erase(topic);
    }
    std::erase_if(payloads, [](const auto& topic) { return topic.second.kind <= Type::Kind::Nil; });
    return payloads;
}

} // namespace

const std::map<QString, Type>& ModFacts::payloads() const
{
    std::call_once(m_payloadsInferred, [this] { m_payloads = inferPayloads(*this); });
    return m_payloads;
}

Typed typedPayloadOf(const Index& index, const QString& topic)
{
    const ModIndex owner = index.ownerOf(topic);
    if (owner < 0)
        return {};
    const QStringView prefix = rootOf(topic);
    const Contract* contract = index.mod(owner).contract(prefix);
    const ContractEvent* event = contract ? contract->event(QStringView(topic).mid(prefix.size() + 1)) : nullptr;
    if (event && event->payload)
        return {.type = &*event->payload, .origin = Typed::Origin::Contract, .owner = owner};
    // Each of several providers may publish something else.
    if (contract && index.contracts(contract->id).size() > 1)
        return {};
    const std::map<QString, Type>& inferred = index.facts(owner).payloads();
    const auto found = inferred.find(topic);
    if (found == inferred.end())
        return {};
    return {.type = &found->second, .origin = Typed::Origin::Inferred, .owner = owner, .size = 50};
}

Type payloadOf(const Index& index, const QString& topic)
{
    const Typed payload = typedPayloadOf(index, topic);
    return payload.type ? *payload.type : Type();
}

} // namespace mortise::semantics
