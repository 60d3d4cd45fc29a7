#include "graph/GraphPanel.h"
#include "mods/ModList.h"

namespace mortise::studio {

/// In the order of their tabs, their menu entries and their places in the top bar.
void addPanels(Shell& shell)
{
    addModList(shell);
    addGraph(shell);
}

} // namespace mortise::studio
