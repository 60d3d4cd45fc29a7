#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// Edit > Undo and Redo, for the newest change in the folder's history, whichever program made it.
void addUndo(Shell& shell);

/// Says that the change with this title was made, with a button that undoes it.
void announceChange(Shell& shell, const QString& title);

} // namespace mortise::studio
