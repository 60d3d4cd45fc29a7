#pragma once

#include <QString>

namespace mortise::lua {

/// What lua/runtime says to a mod's author. The sentences stand here, where they can be translated.
/// `Runtime.Message` in lua/runtime/natives.lua lists the ids, and the words that each takes for %1 and so on.
QString libraryMessage(std::string_view id);

} // namespace mortise::lua
