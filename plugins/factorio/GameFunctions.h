#pragma once

#include <string_view>

namespace mortise::factorio {

/// Whether the game's own data stage leaves this global function behind. Mods often define a copy of one,
/// which does not make it theirs.
bool isGameFunction(std::string_view global);

} // namespace mortise::factorio
