#pragma once

#include "extensions/Extensions.h"
#include "resolve/Resolution.h"

#include <QTemporaryDir>

namespace mortise::test {

/// A temporary workspace, written from a few lines of text.
class Folder {
public:
    Folder(std::initializer_list<std::pair<QString, QByteArray>> files = {});

    QString path(const QString& relative = {}) const;
    void write(const QString& relative, const QByteArray& bytes) const;
    QByteArray read(const QString& relative) const;

    const Extensions& extensions() const { return m_extensions; }
    WorkspacePtr open() const;
    ResolutionPtr resolve(const Profile& profile = {}) const { return mortise::resolve(open(), profile); }

private:
    QTemporaryDir m_folder;
    Extensions m_extensions;
};

} // namespace mortise::test
