#include "base/Text.h"
#include "model/ModFormat.h"
#include "semantics/flow/ModTypes.h"

namespace mortise::semantics {

using Origin = Typed::Origin;

namespace {

constexpr Kinds everyKind = kinds::truthy | kinds::falsy;

Kinds kindsOfAlternative(const Type& type)
{
    switch (type.kind) {
    case Type::Kind::Any:
        return everyKind;
    case Type::Kind::Nil:
        return kinds::nil;
    case Type::Kind::Bool:
        return !type.isLiteral ? kinds::yes | kinds::no : type.name == u"true" ? kinds::yes : kinds::no;
    case Type::Kind::Int:
    case Type::Kind::Number:
        return kinds::number;
    case Type::Kind::String:
        return kinds::string;
    case Type::Kind::Function:
        return kinds::function;
    default:
        return kinds::table;
    }
}

std::span<const Type> partsOfUnion(const Type& type)
{
    return type.kind == Type::Kind::Union ? std::span(type.parts) : std::span(&type, 1);
}

} // namespace

const Type& plainType(Type::Kind kind)
{
    static const std::array<Type, 8> types{{{Type::Kind::Any},
                                            {Type::Kind::Nil},
                                            {Type::Kind::Bool},
                                            {Type::Kind::Int},
                                            {Type::Kind::Number},
                                            {Type::Kind::String},
                                            {Type::Kind::Table},
                                            {Type::Kind::Function}}};
    return types.at(size_t(kind));
}

Kinds ModTypes::kindsOf(const Type& type) const
{
    if (type.kind < Type::Kind::Union)
        return kindsOfAlternative(type);
    Kinds all = 0;
    for (const Type* one : type.alternatives(m_scope))
        all |= kindsOfAlternative(*one);
    return all;
}

Typed ModTypes::declared(const Type& type, ModIndex owner) const
{
    const Kinds all = kindsOf(type);
    if (all == everyKind)
        return {};
    return {.type = &type, .origin = Origin::Contract, .needsTest = bool(all & kinds::nil), .owner = owner, .size = 4};
}

std::optional<Typed> ModTypes::narrowed(Typed typed, Kinds allowed)
{
    static const Type falsy = Type::literal(Type::Kind::Bool, u"false"_s).orNil();
    if (!typed.type)
        return allowed & kinds::truthy ? typed : Typed{&falsy};
    typed.needsTest &= (allowed & kinds::nil) && (allowed & kinds::untested);
    const Kinds all = (allowed & everyKind) == everyKind ? 0 : kindsOf(*typed.type);
    if (!(all & ~allowed))
        return typed;
    // A name stays wherever all that it stands for does.
    QVarLengthArray<const Type*, 4> left;
    for (const Type& part : partsOfUnion(*typed.type)) {
        if (!(kindsOf(part) & ~allowed)) {
            left.push_back(&part);
            continue;
        }
        for (const Type* one : part.alternatives(m_scope)) {
            const Kinds kept = kindsOfAlternative(*one) & allowed;
            if (one->kind == Type::Kind::Bool && (kept == kinds::yes || kept == kinds::no))
                left.push_back(keep(Type::literal(Type::Kind::Bool, kept == kinds::yes ? u"true"_s : u"false"_s)));
            else if (kept)
                left.push_back(one);
        }
    }
    if (left.isEmpty())
        return {};
    std::vector<Type> parts;
    for (const Type* one : left.size() > 1 ? std::span(left.data(), size_t(left.size())) : std::span<const Type*>())
        parts.push_back(*one);
    typed.type = parts.empty() ? left.front() : keep(Type::unionOf(std::move(parts)));
    return typed;
}

Typed ModTypes::either(const Typed& one, const Typed& other)
{
    constexpr int largest = 200;
    if (!one.type || !other.type || one.size + other.size > largest)
        return {};
    // Nil from the mod's own code takes nothing away from what a contract says of the rest.
    const Typed& main = one.type->kind == Type::Kind::Nil ? other : one;
    const bool hasNil = one.type->kind == Type::Kind::Nil || other.type->kind == Type::Kind::Nil;
    const Type* both = one.type == other.type ? one.type : keep(Type::unionOf({*one.type, *other.type}));
    return {.type = both,
            .origin = hasNil ? main.origin : std::min(one.origin, other.origin),
            .needsTest = one.needsTest || other.needsTest,
            .mayDiffer = one.mayDiffer || other.mayDiffer,
            .owner = main.owner >= 0 ? main.owner : other.owner,
            .size = both == one.type ? one.size : one.size + other.size};
}

Typed ModTypes::opened(Typed typed)
{
    const auto isConstructor = [](const Type& part) { return part.kind == Type::Kind::Record && part.isClosed; };
    if (!typed.type || typed.origin != Origin::Code || std::ranges::none_of(partsOfUnion(*typed.type), isConstructor))
        return typed;
    std::vector<Type> parts;
    for (const Type& part : partsOfUnion(*typed.type))
        parts.push_back(isConstructor(part) ? plainType(Type::Kind::Table) : part);
    typed.type = keep(Type::unionOf(std::move(parts)));
    return typed;
}

Typed ModTypes::fieldOf(const Typed& table, std::string_view name)
{
    if (!table.type)
        return {};
    const QString key = toQString(name);
    std::optional<Typed> field;
    int tableCount = 0;
    bool isLacked = false;
    for (const Type* one : table.type->alternatives(m_scope)) {
        if (one->kind == Type::Kind::Any || one->kind == Type::Kind::Table)
            return {};
        if (kindsOfAlternative(*one) != kinds::table)
            continue;
        ++tableCount;
        const TypedName* named = one->field(key);
        const Type* type = named ? &named->type : one->kind == Type::Kind::Map ? &one->parts.back() : nullptr;
        isLacked |= !type;
        if (type)
            field = field ? either(*field, {type}) : Typed{type};
    }
    if (!field || !field->type || (isLacked && table.origin == Origin::Code))
        return {};
    field->origin = table.origin;
    field->owner = table.owner;
    field->size = table.size;
    field->mayDiffer = table.mayDiffer || isLacked || (table.origin != Origin::Code && m_code.assignsField(name));
    // Of several records, a test of another field may have picked one that always has this one.
    const Kinds all = kindsOf(*field->type);
    field->needsTest = table.origin == Origin::Contract && tableCount == 1 && all != everyKind && (all & kinds::nil);
    return *field;
}

Typed ModTypes::partOf(const Typed& table, Flow::Source part, bool isOfList)
{
    if (!table.type)
        return {};
    const bool isKey = part == Flow::Source::Key;
    std::optional<Typed> all;
    const auto add = [&](const Type& type) { all = all ? either(*all, {&type}) : Typed{&type}; };
    for (const Type* one : table.type->alternatives(m_scope)) {
        if (one->kind == Type::Kind::List) {
            add(isKey ? plainType(Type::Kind::Int) : one->parts.front());
        } else if (one->kind == Type::Kind::Map) {
            // In JSON a key may have become a string.
            add(!isKey                                          ? one->parts.back()
                : one->parts.front().kind == Type::Kind::String ? one->parts.front()
                                                                : plainType(Type::Kind::Any));
        } else if (one->isClosed && !isKey && (isOfList || one->fields.empty()) && table.origin == Origin::Code) {
            std::ranges::for_each(one->parts, add);
        } else if (one->kind != Type::Kind::Nil) {
            return {};
        }
    }
    if (!all || !all->type)
        return {};
    return {all->type, table.origin, false, table.mayDiffer, table.owner, table.size};
}

std::optional<QStringList> ModTypes::allFieldsOf(const Type& table) const
{
    const auto comesWithGame = [this](const Type* record) {
        return std::ranges::any_of(m_mod.format->traits().types,
                                   [&](const TypedName& one) { return &one.type == record; });
    };
    std::optional<QStringList> names;
    for (const Type* one : table.alternatives(m_scope)) {
        if (one->kind == Type::Kind::Any || one->kind == Type::Kind::Table || one->kind == Type::Kind::Map ||
            comesWithGame(one))
            return {};
        if (one->kind != Type::Kind::Record && one->kind != Type::Kind::List && one->kind != Type::Kind::String)
            continue;
        if (!names)
            names.emplace();
        // Not translated: Lua's names.
        if (one->kind == Type::Kind::String)
            *names +=
                u"byte char dump find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper"_s
                    .split(u' ');
        for (const TypedName& field :
             one->kind == Type::Kind::Record ? std::span(one->fields) : std::span<const TypedName>())
            *names += field.name;
    }
    return names;
}

} // namespace mortise::semantics
