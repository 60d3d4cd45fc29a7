#pragma once

namespace mortise::studio {

class Shell;

/// Extract Service, Rename and Compare Contracts, in the Edit menu and in the menus of mods, services and topics.
void addRefactorings(Shell& shell);

} // namespace mortise::studio
