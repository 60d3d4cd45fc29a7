#include "annotations/AnnotationsExport.h"
#include "catalogue/CataloguePanel.h"
#include "console/ConsolePanel.h"
#include "content/ContentPanel.h"
#include "debug/Debugging.h"
#include "details/DetailsPane.h"
#include "docs/DocsPanel.h"
#include "editor/SourcePage.h"
#include "editor/assist/SearchPanel.h"
#include "graph/GraphPanel.h"
#include "history/Undo.h"
#include "live/LivePanels.h"
#include "log/LogPanel.h"
#include "manage/ManagePanel.h"
#include "manual/Manual.h"
#include "mods/ModList.h"
#include "player/Playing.h"
#include "player/SetupTest.h"
#include "problems/ProblemsPanel.h"
#include "refactor/RefactorCommands.h"
#include "run/RunControls.h"
#include "testing/TestsPanel.h"
#include "window/GoToAnything.h"
#include "window/WindowCommands.h"

namespace mortise::studio {

/// The order decides only where their tabs, menu entries and parts of the top bar stand.
void addPanels(Shell& shell)
{
    addModList(shell);
    addGraph(shell);
    addUndo(shell);
    addRefactorings(shell);
    addSourcePage(shell);
    addDocs(shell);
    addManager(shell);
    addCatalogue(shell);
    addDetailsPane(shell);
    addGoToAnything(shell);
    addRunControls(shell);
    addDebugging(shell);
    addContentPanel(shell);
    addSetupTest(shell);
    addPlaying(shell);
    addLogPanel(shell);
    addProblemsPanel(shell);
    addBusPanel(shell);
    addSystemsPanel(shell);
    addCostsPanel(shell);
    addConsolePanel(shell);
    addTestsPanel(shell);
    addAnnotationsExport(shell);
    addSearchPanel(shell);
    addManual(shell);
}

} // namespace mortise::studio
