#pragma once

#include "types/Type.h"

#include <optional>

namespace mortise {

/// How many of one type's values pass as another type: none, some, or all.
enum class Fit : uint8_t { Never, Maybe, Always };

/// Whether the values of `given` pass as `wanted`, as a run checks them. Any, as `given`, is a value that is not known.
/// Records compare by their fields. A field that `given` does not name counts as absent where that is allowed.
Fit fit(const Type& given, const Type& wanted, const TypeScope& scope);
/// For types that each have a scope of their own, such as those of two versions of a contract.
Fit fit(const Type& given, const TypeScope& givenScope, const Type& wanted, const TypeScope& wantedScope);

/// The innermost place at which a type never fits another. It points into the two types and their definitions.
struct Misfit {
    /// Such as "[2].price"; empty for the value as a whole.
    QString path;
    /// With `isMissing`, the table that lacks the field.
    const Type* given = nullptr;
    const Type* wanted = nullptr;
    bool isMissing = false;
};

/// Nothing, unless `fit` gives Never.
std::optional<Misfit> findMisfit(const Type& given, const Type& wanted, const TypeScope& scope);

} // namespace mortise
