#pragma once

#include "base/JsonText.h"

#include <QHash>

namespace mortise::factorio {

/// A JSON object, and where its members are written, which QJsonDocument does not keep.
struct JsonFile : JsonText {
    struct Member {
        Span key;
        Span value;
        /// Of an array. Strings have their quotes.
        std::vector<Span> items;
    };

    explicit JsonFile(const SourceText& source);

    QHash<QString, Member> members;
};

/// In quotes.
QByteArray jsonString(const QString& text);

} // namespace mortise::factorio
