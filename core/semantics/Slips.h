#pragma once

#include <QStringView>

namespace mortise::semantics {

/// Whether a name is so close to another that it is hardly meant as a name of its own. This is stricter than
/// `nearMatch`, since it accuses a name that may be right: short names and different numbers do not count.
bool isSlipOf(QStringView name, QStringView meant);

} // namespace mortise::semantics
