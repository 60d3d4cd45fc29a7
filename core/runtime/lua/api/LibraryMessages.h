#pragma once

#include <QStringList>

namespace mortise::lua {

/// What lua/runtime says to a mod's author. The sentences stand here, where they can be translated.
/// `Runtime.Message` in lua/runtime/natives.lua lists the ids, and what `words` each takes.
QString libraryMessage(std::string_view id, const QStringList& words);

} // namespace mortise::lua
