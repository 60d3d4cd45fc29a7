#pragma once

#include "types/Type.h"

namespace mortise::ulmod {

/// The types that the game of `.ulmod` mods gives every contract.
std::span<const TypedName> gameTypes();

/// The type of whoever plays a role in a scene.
Type roleType();

} // namespace mortise::ulmod
