#pragma once

#include "base/Diagnostic.h"

namespace mortise::check {

class ModCheck;

struct RuleInfo {
    QString id;
    /// What it usually gives.
    Severity severity = Severity::Error;
    /// One line, translated.
    QString description;
    /// Null for what is found while a file is read.
    void (*check)(ModCheck&) = nullptr;
};

/// Every rule that a diagnostic may name, by id.
const std::vector<RuleInfo>& allRules();
/// Null for an unknown id.
const RuleInfo* findRule(QStringView id);
QStringList ruleIds();

} // namespace mortise::check
