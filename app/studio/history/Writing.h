#pragma once

#include "change/Change.h"
#include "shell/Shell.h"

namespace mortise::studio {

/// Applies a change of any size to the open folder, off the UI thread. Then it offers to undo it, or says why it
/// failed.
void applyInBackground(Shell& shell, const Change& change);

/// Writes an export into `folder`, all or nothing and outside the undo history, off the UI thread, where `make` runs
/// too. Then it shows `success`, or says why it failed.
void exportInBackground(Shell& shell, const QString& title, const QString& folder, std::function<Result<Change>()> make,
                        const Notice& success);

} // namespace mortise::studio
