#pragma once

#include "base/Result.h"

#include <QJsonObject>

#include <optional>

namespace mortise {

/// One of the JSON files under `.mortise/`, as it was read. Each has a format version.
struct StateFile {
    static constexpr int format = 1;
    enum class State : uint8_t { Missing, Fine, Damaged, Newer };

    QString path;
    State state = State::Missing;
    /// What a change to it is made from.
    std::optional<QByteArray> bytes;
    QJsonObject json;
    /// Why it is damaged, as a sentence.
    QString fault;

    static StateFile read(const QString& path);
    /// What to save, in the encoding and line ends that an editor may have given the file.
    QByteArray bytesFor(QJsonObject content) const;

    /// Says that it is damaged or newer; success for the other states.
    Result<> usable() const;
};

QStringList toStringList(const QJsonValue& array);
QMap<QString, QString> toStringMap(const QJsonValue& object);
QJsonObject toJson(const QMap<QString, QString>& map);

} // namespace mortise
