#pragma once

#include "base/SourceText.h"

#include <QHash>
#include <QJsonObject>

namespace mortise::factorio {

/// A JSON object, and where its members are written, which QJsonDocument does not keep.
struct JsonFile {
    struct Member {
        Span key;
        Span value;
        /// The strings directly in an array, with their quotes.
        std::vector<Span> strings;
    };

    explicit JsonFile(const SourceText& source);

    QJsonObject object;
    QHash<QString, Member> members;
    /// Why it is not a JSON object, or empty.
    QString fault;
    Span faultSpan;
};

} // namespace mortise::factorio
