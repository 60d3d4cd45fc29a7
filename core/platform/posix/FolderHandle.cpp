#include "platform/FolderHandle.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <fcntl.h>
#include <unistd.h>

namespace mortise::platform {

FolderHandle::FolderHandle(const QString& path)
    : m_folder(::open(QFile::encodeName(path).constData(), O_PATH | O_DIRECTORY | O_CLOEXEC))
{
}

FolderHandle::~FolderHandle()
{
    if (m_folder >= 0)
        ::close(int(m_folder));
}

QString FolderHandle::path() const
{
    static const QRegularExpression trash(QStringLiteral(R"(/\.?Trash([-/]\d+)?/files/)"));
    const QString path = QFileInfo(QStringLiteral("/proc/self/fd/%1").arg(m_folder)).canonicalFilePath();
    return path.contains(trash) ? QString() : path;
}

} // namespace mortise::platform
