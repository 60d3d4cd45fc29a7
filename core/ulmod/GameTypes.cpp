#include "ulmod/GameTypes.h"

#include "base/Text.h"

namespace mortise::ulmod {

std::span<const TypedName> gameTypes()
{
    static const TypedName types[] = {{u"person"_s, Type::parse(u"{ id: int|string }")}};
    return types;
}

Type roleType()
{
    return Type::parse(u"person", gameTypes());
}

} // namespace mortise::ulmod
