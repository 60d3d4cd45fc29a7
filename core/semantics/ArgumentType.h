#pragma once

#include "semantics/Index.h"

namespace mortise::semantics {

struct Argument;

/// The type that an argument's text shows, with the range of each part.
Type typeOf(const Argument& argument);

/// Whether it names a type of another service, and so may change with that one's contract.
bool borrowsTypes(const Contract& contract);

/// The types that `contract` may name: its own, and those of the contracts that calls are held against.
TypeScope scopeOf(const Contract& contract, const Index& index);

} // namespace mortise::semantics
