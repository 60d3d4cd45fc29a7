#pragma once

#include "base/Diagnostic.h"

namespace mortise::check {

struct RuleInfo {
    QString id;
    /// The worst that it gives.
    Severity severity = Severity::Error;
    /// One line, translated.
    QString description;
};

/// Every rule that a diagnostic may name, by id.
const std::vector<RuleInfo>& allRules();
/// Null for an unknown id.
const RuleInfo* findRule(QStringView id);
QStringList ruleIds();

} // namespace mortise::check
