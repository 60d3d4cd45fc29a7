#pragma once

#include "base/Location.h"

#include <optional>
#include <vector>

namespace mortise {

enum class Severity : uint8_t { Error, Warning, Note };

/// "error", "warning" or "note": fixed words, for JSON.
QString severityId(Severity severity);

/// Edits that would mend a finding.
struct Fix {
    QString title;
    std::vector<TextEdit> edits;
    /// It cannot change what the author meant, so it may be applied unseen. Any other fix is a suggestion to pick.
    bool isSafe = false;

    bool operator==(const Fix&) const = default;
};

struct Diagnostic {
    QString rule;
    Severity severity = Severity::Error;
    /// Empty for a fault outside every mod.
    QString mod;
    Location location;
    /// What is wrong, and what to do.
    QString message;
    std::optional<Fix> fix;

    bool operator==(const Diagnostic&) const = default;
};

} // namespace mortise
