#pragma once

#include "manage/Manager.h"

namespace mortise::studio {

class PreviewDialog;

/// Previews a plan, lets the player pick providers and clear leftovers, and carries it out when confirmed.
/// `addOffers` adds to what the dialog offers, each time that it is filled.
void showPlan(Manager& manager, const Intent& intent, const Proposal& proposal,
              const std::function<void(PreviewDialog&)>& addOffers = {});

} // namespace mortise::studio
