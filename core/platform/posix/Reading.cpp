#include "platform/Reading.h"

#include "base/Tr.h"

#include <QFile>
#include <QScopeGuard>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mortise::platform {

Result<QByteArray> readFile(const QString& path, int64_t mostBytes)
{
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const int file = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return Failure{whyNotOpened(path, errno)};
    const auto closeFile = qScopeGuard([file] { ::close(file); });
    struct stat facts{};
    if (::fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode))
        return Failure{Tr::tr("it is not a regular file")};
    if (facts.st_size > mostBytes)
        return tooLarge(facts.st_size, mostBytes);

    QByteArray bytes(facts.st_size, Qt::Uninitialized);
    for (qsizetype filled = 0; filled < bytes.size();) {
        const ssize_t count = ::read(file, bytes.data() + filled, size_t(bytes.size() - filled));
        if (count > 0)
            filled += count;
        else if (count == 0)
            bytes.truncate(filled);
        else if (errno != EINTR)
            return Failure{qt_error_string()};
    }
    return bytes;
}

Result<std::vector<FolderEntry>> listFolder(const QString& folder)
{
    DIR* const stream = ::opendir(QFile::encodeName(folder).constData());
    if (!stream)
        return Failure{whyNotOpened(folder, errno)};
    const auto closeStream = qScopeGuard([stream] { ::closedir(stream); });
    std::vector<FolderEntry> entries;
    while (const dirent* found = ::readdir(stream)) {
        const std::string_view name = found->d_name;
        if (name == "." || name == "..")
            continue;
        const auto typeOf = [&](int flags) {
            struct stat facts{};
            return ::fstatat(::dirfd(stream), found->d_name, &facts, flags) == 0 ? IFTODT(facts.st_mode) : 0U;
        };
        const unsigned type = found->d_type == DT_UNKNOWN ? typeOf(AT_SYMLINK_NOFOLLOW) : found->d_type;
        const bool isLink = type == DT_LNK;
        entries.push_back({QFile::decodeName(found->d_name), (isLink ? typeOf(0) : type) == DT_DIR, isLink});
    }
    return entries;
}

} // namespace mortise::platform
