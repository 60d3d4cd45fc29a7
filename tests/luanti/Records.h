#pragma once

#include "games/World.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace mortise::test {

/// What `mortise run --format json` wrote.
struct Records {
    /// With `commands`, it runs with `--stdin`. Only a test of the limits should ever reach one.
    Records(const QString& path, const QStringList& options, const QByteArrayList& commands = {})
    {
        QStringList arguments = QStringList{"run", path, "--format=json", "--stuck-limit=30"} + options;
        if (!commands.isEmpty())
            arguments << "--stdin";
        outcome = runMortise(arguments, commands.join('\n') + '\n');
        for (const QString& line : outcome.out.split(u'\n', Qt::SkipEmptyParts))
            all.append(QJsonDocument::fromJson(line.toUtf8()).object());
    }

    QList<QJsonObject> ofKind(const QString& kind) const
    {
        QList<QJsonObject> found = all;
        found.removeIf([&](const QJsonObject& record) { return record["kind"] != kind; });
        return found;
    }

    /// Each record of a kind as these of its fields, with spaces between them.
    QStringList fields(const QString& kind, const QStringList& names) const
    {
        QStringList lines;
        for (const QJsonObject& record : ofKind(kind)) {
            QStringList parts;
            for (const QString& name : names) {
                const QByteArray json = QJsonDocument(QJsonArray{record[name]}).toJson(QJsonDocument::Compact);
                parts << record[name].toString(QString::fromUtf8(json.sliced(1).chopped(1)));
            }
            lines << parts.join(u' ');
        }
        return lines;
    }

    Outcome outcome;
    QList<QJsonObject> all;
};

/// Keeps the player's own Luanti out of a test, while it exists.
struct OwnHome {
    OwnHome() { qputenv("HOME", QFile::encodeName(folder.path())); }
    ~OwnHome() { qputenv("HOME", before); }

    QByteArray before = qgetenv("HOME");
    Folder folder;
};

} // namespace mortise::test
