#pragma once

namespace mortise::studio {

class MainWindow;
class Shell;

/// Opening and closing folders, at the top of the File menu and the start of the top bar.
void addFolderCommands(MainWindow& window);
/// Layout, theme, help and quitting, at the ends of their menus and of the top bar.
void addWindowCommands(MainWindow& window);

/// Adds every panel.
void addPanels(Shell& shell);

} // namespace mortise::studio
