#pragma once

#include <QString>

namespace mortise::studio {

class Shell;

/// Shows how the contracts of the open folder differ from those in `olderFolder`.
void showContractChanges(Shell& shell, const QString& olderFolder);

} // namespace mortise::studio
