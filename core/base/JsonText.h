#pragma once

#include "base/SourceText.h"

#include <QJsonObject>

namespace mortise {

/// A file that should hold one JSON object, and that a person may have edited.
struct JsonText {
    explicit JsonText(const SourceText& source);

    QJsonObject object;
    /// Why it is not a JSON object, as sentences about "it"; or empty.
    QString fault;
    Span faultSpan;
};

} // namespace mortise
