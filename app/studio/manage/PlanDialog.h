#pragma once

#include "manage/Manager.h"

namespace mortise::studio {

/// Previews a plan, lets the player pick providers and clear leftovers, and carries it out when confirmed.
void showPlan(Manager& manager, const Intent& intent, const Proposal& proposal);

} // namespace mortise::studio
