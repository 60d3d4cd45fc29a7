#pragma once

#include "manage/Manager.h"

namespace mortise::studio {

/// Previews applying the profile to the game's folder, which it asks for the first time.
void showApply(Manager& manager);

} // namespace mortise::studio
