#include "platform/Reading.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "platform/windows/Win32.h"

#include <QScopeGuard>

namespace mortise::platform {

Result<QByteArray> readFile(const QString& path, int64_t mostBytes)
{
    const win32::Handle file = win32::open(path, GENERIC_READ);
    if (!file)
        return Failure{whyNotOpened(path, win32::lastError())};
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!::GetFileInformationByHandle(file.get(), &facts) || facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return Failure{Tr::tr("it is not a regular file")};
    const int64_t size = int64_t(facts.nFileSizeHigh) << 32 | facts.nFileSizeLow;
    if (size > mostBytes)
        return tooLarge(size, mostBytes);

    QByteArray bytes(size, Qt::Uninitialized);
    for (qsizetype filled = 0; filled < bytes.size();) {
        DWORD count = 0;
        const auto wanted = DWORD(std::min<qsizetype>(bytes.size() - filled, 1 << 30));
        if (!::ReadFile(file.get(), bytes.data() + filled, wanted, &count, nullptr))
            return Failure{errorText(win32::lastError())};
        if (count == 0)
            bytes.truncate(filled);
        filled += count;
    }
    return bytes;
}

Result<std::vector<FolderEntry>> listFolder(const QString& folder)
{
    WIN32_FIND_DATAW found{};
    const HANDLE search = ::FindFirstFileExW(win32::longPath(folder + "/*"_L1).c_str(), FindExInfoBasic, &found,
                                             FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    std::vector<FolderEntry> entries;
    if (search == INVALID_HANDLE_VALUE) {
        // An empty drive has not even `.` to find.
        if (const int error = win32::lastError(); error != ERROR_FILE_NOT_FOUND || !QFileInfo(folder).isDir())
            return Failure{whyNotOpened(folder, error)};
        return entries;
    }
    const auto endSearch = qScopeGuard([search] { ::FindClose(search); });
    do {
        if (const QString name = QString::fromWCharArray(found.cFileName); name != u"." && name != u"..")
            entries.push_back({name, (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                               win32::isLink(found.dwFileAttributes, found.dwReserved0)});
    } while (::FindNextFileW(search, &found));
    if (const int error = win32::lastError(); error != ERROR_NO_MORE_FILES)
        return Failure{errorText(error)};
    return entries;
}

} // namespace mortise::platform
