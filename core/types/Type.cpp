#include "types/Type.h"

#include <QSet>

namespace mortise {
namespace {

template <class MaybeConstType, class Visit>
void visitNames(MaybeConstType& type, const Visit& visit)
{
    if (type.kind == Type::Kind::Named)
        visit(type);
    for (auto& field : type.fields)
        visitNames(field.type, visit);
    for (auto& part : type.parts)
        visitNames(part, visit);
}

} // namespace

bool Type::operator==(const Type&) const = default;

Type Type::literal(Kind kind, QString value)
{
    return {.kind = kind, .name = std::move(value), .isLiteral = true};
}

Type Type::unionOf(std::vector<Type> types)
{
    Type all{Kind::Union};
    QSet<QString> seen;
    for (Type& type : types) {
        for (Type& part : type.kind == Kind::Union ? std::span(type.parts) : std::span(&type, 1)) {
            const qsizetype before = seen.size();
            seen.insert(part.service + u' ' + part.text());
            if (seen.size() > before)
                all.parts.push_back(std::move(part));
        }
    }
    if (all.parts.size() == 1)
        return std::move(all.parts.front());
    return all;
}

Type Type::orNil() const
{
    return unionOf({*this, {Kind::Nil}});
}

const TypedName* Type::definition(const TypeScope& scope) const
{
    return gameType || kind != Kind::Named || !scope ? gameType : scope(*this);
}

QVarLengthArray<const Type*, 4> Type::alternatives(const TypeScope& scope) const
{
    static const Type any;
    QVarLengthArray<const Type*, 4> found;
    // Aliases may lead to each other, in a long chain or in a circle.
    QSet<const TypedName*> followed;
    for (QVarLengthArray<const Type*, 8> open{this}; !open.isEmpty();) {
        const Type& type = *open.back();
        open.pop_back();
        if (type.kind == Kind::Union) {
            std::for_each(type.parts.rbegin(), type.parts.rend(), [&](const Type& part) { open.push_back(&part); });
        } else if (type.kind == Kind::Results) {
            open.push_back(type.parts.data());
        } else if (type.kind != Kind::Named) {
            found.push_back(&type);
        } else if (const TypedName* defined = type.definition(scope); !defined) {
            found.push_back(&any);
        } else if (defined->type.kind == Kind::Record) {
            found.push_back(&defined->type);
        } else if (!followed.contains(defined)) {
            followed.insert(defined);
            open.push_back(&defined->type);
        }
    }
    if (found.isEmpty())
        found.push_back(&any);
    return found;
}

bool Type::acceptsNil(const TypeScope& scope) const
{
    return std::ranges::any_of(alternatives(scope), [](const Type* one) { return one->kind <= Kind::Nil; });
}

const Type* Type::soleAlternative(const TypeScope& scope) const
{
    auto all = alternatives(scope);
    all.removeIf([](const Type* one) { return one->kind == Kind::Nil; });
    return all.size() == 1 ? all.front() : nullptr;
}

std::span<const Type> Type::results() const
{
    return kind == Kind::Results ? std::span(parts) : std::span(this, 1);
}

const TypedName* Type::field(QStringView name) const
{
    // Of two fields with one name, Lua keeps the last.
    const auto found = std::find_if(fields.rbegin(), fields.rend(), [&](const auto& one) { return one.name == name; });
    return found == fields.rend() ? nullptr : &*found;
}

void Type::forEachName(const std::function<void(Type&)>& visit)
{
    visitNames(*this, visit);
}

void Type::forEachName(const std::function<void(const Type&)>& visit) const
{
    visitNames(*this, visit);
}

} // namespace mortise
