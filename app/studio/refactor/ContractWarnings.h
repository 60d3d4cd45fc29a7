#pragma once

namespace mortise::studio {

class Documents;
class Shell;

/// While a contract's unsaved edits break callers without raising its version, says so above its editor.
void warnOfBreakingEdits(Shell& shell, Documents& documents);

} // namespace mortise::studio
