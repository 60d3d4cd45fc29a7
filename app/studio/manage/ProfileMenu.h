#pragma once

#include "manage/Manager.h"

namespace mortise::studio {

/// The profile's name in the top bar, with a menu of all that can be done with profiles, which the Mods menu has too.
void addProfileMenu(Manager& manager);

} // namespace mortise::studio
