#pragma once

#include "manage/Manager.h"

namespace mortise::studio {

/// Opens a form for the settings of the mods that are on, at those of the selected mod. Saving is one undo step.
void showSettings(Manager& manager);

} // namespace mortise::studio
