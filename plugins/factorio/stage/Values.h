#pragma once

#include "base/Value.h"
#include "vm/Layout.h"

namespace mortise::factorio {

/// The game takes no longer name for a prototype. Longer texts are cut where they would be kept many times.
constexpr size_t longestName = 200;

/// A string takes the room of one more value for each so many bytes.
constexpr size_t bytesPerValue = 16;

/// Adds a Lua value for showing. What JSON cannot hold becomes text such as "<function>", and what lies deeper than
/// `depth` or past `room` values becomes "…". It lowers `room`.
void addLuaValue(ValueBuilder& out, const TValue& value, int depth, int64_t& room);
/// Adds any bytes as a string.
void addLuaText(ValueBuilder& out, std::string_view text);
/// The step from a table to one of its values, such as ".name" or "[2]".
std::string pathStep(const TValue& key);

void pushValue(lua_State* state, ValueView value);

} // namespace mortise::factorio
