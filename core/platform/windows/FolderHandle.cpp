#include "platform/FolderHandle.h"

#include "platform/windows/Win32.h"

#include <QFileInfo>

namespace mortise::platform {

FolderHandle::FolderHandle(const QString& path) : m_folder(reinterpret_cast<intptr_t>(win32::open(path, 0).release()))
{
}

FolderHandle::~FolderHandle()
{
    if (m_folder)
        ::CloseHandle(reinterpret_cast<HANDLE>(m_folder));
}

QString FolderHandle::path() const
{
    const QString path = win32::pathOf(reinterpret_cast<HANDLE>(m_folder));
    return QFileInfo(path).isDir() && !path.contains(u"/$Recycle.Bin/", Qt::CaseInsensitive) ? path : QString();
}

} // namespace mortise::platform
