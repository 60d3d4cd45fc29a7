#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

/// A run's topics, with their subscribers and retained values, and its services, with their providers.
void addBusPanel(Shell& shell);
/// A run's systems, with their timings, errors, hook state and a pause switch.
void addSystemsPanel(Shell& shell);
/// Each running mod's state and cost, with reload buttons.
void addCostsPanel(Shell& shell);

} // namespace mortise::studio
