#pragma once

#include "check/Analysis.h"

#include <QJsonObject>

namespace mortise::cli {

/// A SARIF 2.1.0 log, as GitHub's code scanning reads it. That ignores suppressions, so what the baseline hides is
/// left out.
QJsonObject sarifLog(const check::Analysis& analysis);

} // namespace mortise::cli
