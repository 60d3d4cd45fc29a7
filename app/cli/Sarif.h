#pragma once

#include "check/Analysis.h"

#include <QJsonObject>

namespace mortise::cli {

/// A SARIF 2.1.0 log. What the baseline hides is there too, as suppressed.
QJsonObject sarifLog(const check::Analysis& analysis);

} // namespace mortise::cli
