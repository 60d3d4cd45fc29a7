#pragma once

class QString;

namespace mortise::studio {

class Documents;
class Shell;

/// While a contract's unsaved edits break callers without raising its version, says so above its editor.
void warnOfBreakingEdits(Shell& shell, Documents& documents);

/// Shows how the contracts of the open folder, which has been checked, differ from those in `olderFolder`.
void showContractChanges(Shell& shell, const QString& olderFolder);

} // namespace mortise::studio
