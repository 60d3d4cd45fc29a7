#include "semantics/ArgumentType.h"

#include "semantics/Facts.h"

namespace mortise::semantics {

Type typeOf(const Argument& argument)
{
    using Kind = Type::Kind;
    // In the order of Argument::Literal.
    constexpr Kind kinds[] = {Kind::Any,    Kind::Nil,    Kind::Bool,   Kind::Int,
                              Kind::Number, Kind::String, Kind::Record, Kind::Function};
    Type type{.kind = kinds[size_t(argument.literal)], .isClosed = !argument.isOpen, .range = argument.range};
    if (type.kind == Kind::Int) {
        // Only plain decimals, so that equal numbers have equal text.
        type.isLiteral = QString::number(argument.text.toLongLong()) == argument.text;
    } else {
        // A reader may leave the text out, so an empty one counts as unknown.
        type.isLiteral = type.kind == Kind::Number || !argument.text.isEmpty();
    }
    if (type.isLiteral)
        type.name = argument.text;
    for (const Argument& field : argument.fields) {
        if (field.name.isEmpty())
            type.parts.push_back(typeOf(field));
        else
            type.fields.push_back({field.name, typeOf(field)});
    }
    return type;
}

bool borrowsTypes(const Contract& contract)
{
    bool borrows = false;
    contract.forEachType(
        [&](const Type& type) { type.forEachName([&](const Type& named) { borrows |= named.isQualified; }); });
    return borrows;
}

TypeScope scopeOf(const Contract& contract, const Index& index)
{
    return contract.scope([&index](const QString& service) { return index.contract(service).contract; });
}

} // namespace mortise::semantics
