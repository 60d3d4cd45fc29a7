#pragma once

#include "types/Type.h"

namespace mortise::refactor {

/// One place at which two versions of a type differ.
struct TypeChange {
    /// Stands in a path for the items of a list or a map.
    static constexpr QStringView item = u"[]";

    /// Which of several results, counted from 0.
    size_t result = 0;
    /// The fields that lead to it; empty for the value as a whole.
    QStringList path;
    /// Null where the field is absent.
    const Type* before = nullptr;
    const Type* after = nullptr;
    /// Some old value no longer passes.
    bool isNarrower = false;
    /// Some new value did not pass before.
    bool isWider = false;
    /// The type holds a record more than once, so other paths may lead to the same field.
    bool isRecursive = false;

    /// Such as "items[].price".
    QString pathText() const;
};

/// The innermost differences. They point into the types and their definitions.
std::vector<TypeChange> compareTypes(const Type& before, const TypeScope& oldScope, const Type& after,
                                     const TypeScope& newScope);

} // namespace mortise::refactor
