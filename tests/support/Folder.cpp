#include "support/Folder.h"

namespace mortise::test {

Folder::Folder(std::initializer_list<std::pair<QString, QByteArray>> files)
{
    for (const auto& [relative, bytes] : files)
        write(relative, bytes);
}

QString Folder::path(const QString& relative) const
{
    return relative.isEmpty() ? m_folder.path() : m_folder.filePath(relative);
}

void Folder::write(const QString& relative, const QByteArray& bytes) const
{
    QDir().mkpath(parentFolder(path(relative)));
    QFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(file.fileName()));
}

QByteArray Folder::read(const QString& relative) const
{
    QFile file(path(relative));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

WorkspacePtr Folder::open() const
{
    auto workspace = openWorkspace(m_extensions.source(path()));
    if (!workspace)
        qFatal("%s", qPrintable(workspace.error()));
    return *workspace;
}

} // namespace mortise::test
