#include "platform/windows/Win32.h"

#include "base/Text.h"
#include "platform/Paths.h"

#include <QDir>

#include <io.h>

namespace mortise::win32 {

std::wstring longPath(const QString& path)
{
    if (path.isEmpty())
        return {};
    const QString whole = platform::absolutePath(path);
    return QDir::toNativeSeparators(whole.startsWith(u"//") ? u"//?/UNC"_s + whole.sliced(1) : u"//?/"_s + whole)
        .toStdWString();
}

Handle open(const QString& path, DWORD access, DWORD flags, DWORD creation)
{
    return Handle(::CreateFileW(longPath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, creation, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

QString pathOf(HANDLE file)
{
    std::wstring text(::GetFinalPathNameByHandleW(file, nullptr, 0, 0) + 1, L'\0');
    const DWORD size = ::GetFinalPathNameByHandleW(file, text.data(), DWORD(text.size()), 0);
    if (size == 0 || size >= text.size())
        return {};
    const QString path = QString::fromWCharArray(text.data(), size).replace(u'\\', u'/');
    return platform::absolutePath(path.startsWith(u"//?/UNC/") ? u'/' + path.sliced(7) : path.sliced(4));
}

std::optional<BY_HANDLE_FILE_INFORMATION> describe(const QString& path)
{
    BY_HANDLE_FILE_INFORMATION facts{};
    const Handle file = open(path, FILE_READ_ATTRIBUTES);
    return file && ::GetFileInformationByHandle(file.get(), &facts) ? std::optional(facts) : std::nullopt;
}

bool isLink(DWORD attributes, DWORD reparseTag)
{
    return attributes & FILE_ATTRIBUTE_REPARSE_POINT && IsReparseTagNameSurrogate(reparseTag);
}

HANDLE handleOf(std::FILE* stream)
{
    return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
}

} // namespace mortise::win32
