#pragma once

#include <QMap>
#include <QStringList>

namespace mortise::test {

/// A small workspace of one format, in UTF-8 with LF, and commands that read and edit every kind of file in it.
struct Sample {
    QString name;
    QMap<QString, QString> files;
    /// Words with spaces between them. ROOT stands for the workspace.
    QStringList commands;
    /// The files that those commands must change.
    QStringList edited;
};

/// Accents stand only in comments and in fields that nothing shows, so that Latin-1 changes no result.
const std::vector<Sample>& samples();

} // namespace mortise::test
