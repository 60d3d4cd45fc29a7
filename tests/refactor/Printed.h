#pragma once

#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace mortise::test {

/// What the mods print in two frames, and every fault, a line each.
inline QString printedBy(const Folder& folder)
{
    QString text;
    const Outcome run = runMortise({u"run"_s, folder.path(), u"--frames=2"_s, u"--quiet"_s, u"--format=json"_s});
    for (const QString& line : run.out.split(u'\n', Qt::SkipEmptyParts)) {
        const QJsonObject record = QJsonDocument::fromJson(line.toUtf8()).object();
        if (record.contains(u"text") || record.contains(u"message"))
            text += record[u"text"].toString() + record[u"message"].toString() + u'\n';
    }
    return text;
}

/// The errors and warnings of `check`; empty for none.
inline QString findingsIn(const Folder& folder)
{
    const QString text = runMortise({u"check"_s, folder.path()}).out;
    return text.contains(u": error: ") || text.contains(u": warning: ") ? text : QString();
}

/// Every file but the undo history, by its relative path.
inline QMap<QString, QByteArray> contentsOf(const Folder& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator walk(folder.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        const QString name = QDir(folder.path()).relativeFilePath(walk.next());
        files.insert(name, folder.read(name));
    }
    return files;
}

} // namespace mortise::test
