#pragma once

#include "base/Files.h"
#include "lsp/Positions.h"

#include <map>

namespace mortise::lsp {

/// Empty for anything but a local file.
QString pathOf(const QJsonValue& uri);

/// The editor at the other end: what it can do, what it has open, and how it names places.
class Client {
public:
    struct Document {
        /// As the editor spells it.
        QString uri;
        qint64 version = 0;
    };

    QJsonValue capabilities;
    Encoding encoding = Encoding::Utf16;
    /// By path.
    QHash<QString, Document> documents;
    std::function<void(const QString& method, const QJsonObject& params)> notify;

    /// One of `capabilities`, by a path such as "workspace.workspaceEdit.documentChanges".
    QJsonValue capability(const QString& dotted) const;

    /// Takes the texts from these files from now on.
    void useFiles(FilesPtr files);
    /// Null for a file that cannot be read. Valid until `useFiles`.
    const Positions* text(const QString& path);
    QString uri(const QString& path) const;
    QJsonObject range(const Location& location);
    QJsonObject location(const Location& location);

private:
    FilesPtr m_files;
    std::map<QString, std::optional<Positions>> m_texts;
};

} // namespace mortise::lsp
