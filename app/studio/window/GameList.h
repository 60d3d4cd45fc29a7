#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// The installed games and their worlds, looked for each time that it is shown. A click opens one for a player.
QWidget* makeGameList(Shell& shell);

} // namespace mortise::studio
