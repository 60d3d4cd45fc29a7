#pragma once

#include "types/Type.h"

namespace mortise {

/// How a language writes values.
struct Notation {
    QString nil;
    QString function;
    QString emptyList;
    QString (*string)(const QString& text);
    /// A record's field, or an empty string to leave it out. `value` is `nil` for an optional one.
    QString (*field)(const QString& name, const QString& value);
};

/// A small value that passes as `type`. Several results have commas between them.
QString exampleOf(const Type& type, const TypeScope& scope, const Notation& notation);

} // namespace mortise
