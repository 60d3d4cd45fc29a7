#pragma once

#include "shell/Shell.h"

namespace mortise::studio {

class EmptyState;

/// The Run menu, its buttons in the top bar, and what the window says about a run.
void addRunControls(Shell& shell);

/// For a panel that needs a run while there is none: `hint` and a Run button, or why the mods cannot run.
void showNotRunning(Shell& shell, EmptyState& state, const QString& icon, const QString& hint);

/// A panel that shows `content` during a run, for which it keeps the inspection fresh, and otherwise `hint`.
QWidget* whileRunning(Shell& shell, QWidget* content, const QString& icon, const QString& hint);

/// Shows a line that a run names, by a path that is relative to the workspace.
void showRunSource(Studio& studio, const QString& file, int line);

} // namespace mortise::studio
