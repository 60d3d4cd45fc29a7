#pragma once

#include "shell/Shell.h"

/// Each shows what it will write while the user types, writes it as one change to undo, and opens the result.
namespace mortise::studio {

/// `service` is one that it should provide; it may be empty.
void askForNewMod(Shell& shell, const QString& service = {});
/// It proposes the mod that holds `near`.
void askForNewService(Shell& shell, const QString& near);
void askForNewFile(Shell& shell, const QString& folder);
void askForNewName(Shell& shell, const QString& old, bool wasOpen);

} // namespace mortise::studio
