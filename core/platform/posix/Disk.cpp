#include "platform/Disk.h"

#include "base/Files.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Reading.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace fs = std::filesystem;

namespace mortise {

Result<std::unique_ptr<FolderLock>> FolderLock::take(const QString& folder, Wait wait)
{
    const int descriptor = ::open(disk::native(folder).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return disk::cannotRead(disk::native(folder), errno);
    auto lock = std::make_unique<FolderLock>(descriptor);
    while (::flock(descriptor, wait == Wait::Yes ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
        if (errno != EINTR)
            return disk::cannotWrite(disk::native(folder), errno);
    }
    return lock;
}

FolderLock::~FolderLock()
{
    ::close(int(m_handle));
}

namespace disk {
namespace {

constexpr int mostLinks = 40;
/// Past this many files, flushing their whole file system is quicker than flushing each.
constexpr qsizetype mostSingleFlushes = 64;

constexpr size_t writeAheadBytes = 2 << 20;

/// Only a hint, which does not wait. The flush that follows reports any fault.
int beginWriting(int file)
{
    ::sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
    return 0;
}

struct statx describe(const QString& path, unsigned fields)
{
    struct statx status = {};
    ::statx(AT_FDCWD, native(path).c_str(), 0, fields, &status);
    return status;
}

Result<> withFile(const Path& path, int flags, mode_t mode, const std::function<Result<>(int)>& use)
{
    const int file = ::open(path.c_str(), flags | O_CLOEXEC | O_NOFOLLOW, mode);
    if (file < 0)
        return flags & O_WRONLY ? cannotWrite(path, errno) : cannotRead(path, errno);
    const auto closer = qScopeGuard([file] { ::close(file); });
    return use(file);
}

Result<> writeAll(int file, const Path& path, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return cannotWrite(path, errno);
        bytes.remove_prefix(size_t(std::max<ssize_t>(written, 0)));
    }
    return {};
}

Result<> flushWith(int (*call)(int), const QString& path)
{
    const int file = ::open(native(path).c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return cannotRead(native(path), errno);
    const int error = call(file) == 0 ? 0 : errno;
    ::close(file);
    if (error != 0 && error != EINVAL) // EINVAL: this file system cannot flush a folder
        return cannotWrite(native(path), error);
    return {};
}

} // namespace

Path native(const QString& path)
{
    return QFile::encodeName(path).toStdString();
}

QString text(const Path& path)
{
    return QFile::decodeName(path.c_str());
}

std::string bytesOf(const Path& path)
{
    return path.native();
}

Type typeOf(const QString& path)
{
    std::error_code error;
    return fs::symlink_status(native(path), error).type();
}

Result<QString> followLinks(const QString& path)
{
    QString end = path;
    for (int links = 0; typeOf(end) == Type::symlink; ++links) {
        std::error_code error;
        const Path next = native(end).parent_path() / fs::read_symlink(native(end), error);
        if (error || links == mostLinks)
            return cannotRead(native(path), error ? error.value() : ELOOP);
        end = realLocation(text(next));
    }
    return end;
}

QString realLocation(const QString& path)
{
    std::error_code error;
    const Path named = native(path);
    const Path folder = fs::weakly_canonical(named.parent_path(), error);
    return error ? path : QDir::cleanPath(text(folder / named.filename()));
}

bool onOneMount(const QString& a, const QString& b)
{
    const auto mountOf = [](const QString& path) {
        const struct statx status = describe(path, STATX_MNT_ID);
        return std::tuple(status.stx_dev_major, status.stx_dev_minor, status.stx_mnt_id);
    };
    return mountOf(a) == mountOf(b);
}

QString creationTime(const QString& folder)
{
    const struct statx status = describe(folder, STATX_BTIME | STATX_INO);
    if (status.stx_mask & STATX_BTIME)
        return QString::number(status.stx_btime.tv_sec) + u'.' + QString::number(status.stx_btime.tv_nsec);
    return QString::number(status.stx_ino);
}

Result<std::vector<Item>> walk(const QString& top)
{
    const Path base = native(top);
    std::error_code error;
    std::vector<Item> items{{{}, fs::symlink_status(base, error).type()}};
    if (items.front().type == Type::directory) {
        for (fs::recursive_directory_iterator at(base, error), end; !error && at != end; at.increment(error)) {
            // These three use the type that the listing gave, where symlink_status would ask the disk again.
            const Type type = at->is_symlink(error)        ? Type::symlink
                              : at->is_directory(error)    ? Type::directory
                              : at->is_regular_file(error) ? Type::regular
                                                           : Type::unknown;
            items.push_back({at->path().native().substr(base.native().size() + 1), type});
        }
    }
    if (error)
        return cannotRead(items.back().under(base), error.value());
    std::ranges::sort(items, {}, [](const Item& item) -> const std::string& { return item.relative.native(); });
    return items;
}

int64_t sizeOf(const QString& top)
{
    int64_t total = 0;
    if (const auto items = walk(top)) {
        for (const Item& item : *items) {
            struct stat status = {};
            if (item.type == Type::regular && ::lstat(item.under(native(top)).c_str(), &status) == 0)
                total += status.st_size;
        }
    }
    return total;
}

Mode modeOf(const Path& path)
{
    struct stat status = {};
    return ::stat(path.c_str(), &status) == 0 ? status.st_mode & ALLPERMS : 0;
}

bool isPrivate(const QString& path)
{
    return (modeOf(native(path)) & (S_IRWXG | S_IRWXO)) == 0;
}

void restrictTo(const QString& path, Mode mode)
{
    const Mode now = modeOf(native(path));
    if (const Mode wanted = now & (mode | ~Mode(S_IRWXG | S_IRWXO)); wanted != now)
        std::ignore = ::chmod(native(path).c_str(), wanted);
}

void restrictLike(const QString& path, const QString& original)
{
    const struct statx model = describe(original, STATX_MODE | STATX_GID);
    if (model.stx_mask == 0)
        return;
    // The members of another group count as others.
    const Mode others = model.stx_mode & S_IRWXO;
    restrictTo(path, describe(path, STATX_GID).stx_gid == model.stx_gid ? model.stx_mode : others << 3 | others);
}

Result<> checkWritable(const QString& path)
{
    const Path file = native(path);
    return ::access(file.c_str(), W_OK) == 0 ? Result<>() : cannotWrite(file, errno);
}

bool isShared(const QString& path)
{
    const struct statx status = describe(path, STATX_NLINK | STATX_UID);
    return status.stx_nlink > 1 || status.stx_uid != ::geteuid();
}

Result<> readBlocks(const Path& path, const Sink& sink)
{
    return withFile(path, O_RDONLY | O_NONBLOCK, 0, [&](int file) -> Result<> {
        std::array<char, 1 << 16> block;
        while (const ssize_t size = ::read(file, block.data(), block.size())) {
            if (size < 0 && errno != EINTR)
                return cannotRead(path, errno);
            if (auto taken = sink({block.data(), size_t(std::max<ssize_t>(size, 0))}); !taken)
                return taken;
        }
        return {};
    });
}

Result<> streamFile(const Path& path, Mode mode, const std::function<Result<>(const Sink&)>& fill)
{
    return withFile(path, O_WRONLY | O_CREAT | O_TRUNC, mode, [&](int file) {
        size_t unsent = 0;
        return fill([&](std::string_view bytes) {
            // The disk can be at work on a large file while the rest is still being made.
            if ((unsent += bytes.size()) > writeAheadBytes) {
                unsent = 0;
                beginWriting(file);
            }
            return writeAll(file, path, bytes);
        });
    });
}

Result<> createFile(const QString& path, const QByteArray& bytes, const QString& like, const QString& original)
{
    struct stat model = {};
    const bool hasModel = !like.isEmpty() && ::stat(native(like).c_str(), &model) == 0;
    return withFile(native(path), O_WRONLY | O_CREAT | O_EXCL, hasModel ? 0600 : 0666, [&](int file) {
        if (hasModel) {
            // Some file systems have neither owners nor permissions, and then there is nothing to keep.
            const bool keepsGroup = ::fchown(file, uid_t(-1), model.st_gid) == 0;
            std::ignore = ::fchmod(file, model.st_mode & (keepsGroup ? ALLPERMS : ALLPERMS & ~S_IRWXG));
        }
        if (!original.isEmpty())
            restrictLike(path, original);
        return writeAll(file, native(path), toView(bytes));
    });
}

Result<> makeFolders(const QString& path)
{
    std::error_code error;
    fs::create_directories(native(path), error);
    return error ? cannotWrite(native(path), error.value()) : Result<>();
}

Result<> makePrivateFolder(const QString& path)
{
    if (typeOf(path) == Type::symlink)
        return cannotWrite(native(path), ENOTDIR);
    Result<> made = makeFolders(path);
    if (made)
        restrictTo(path, 0);
    return made;
}

Result<> makeLink(const Path& path, const Path& target)
{
    return ::symlink(target.c_str(), path.c_str()) == 0 ? Result<>() : cannotWrite(path, errno);
}

bool canMakeLinks(const QString&)
{
    return true;
}

Result<Path> linkTarget(const Path& path)
{
    std::error_code error;
    Path target = fs::read_symlink(path, error);
    return error ? cannotRead(path, error.value()) : Result<Path>(std::move(target));
}

Result<> copy(const QString& from, const QString& to)
{
    const auto items = walk(from);
    if (!items)
        return items.failure();
    const Path sourceTop = native(from);
    const Path targetTop = native(to);
    for (const Item& item : *items) {
        const Path source = item.under(sourceTop);
        const Path target = item.under(targetTop);
        std::error_code error;
        if (item.type == Type::directory)
            error.assign(::mkdir(target.c_str(), modeOf(source) | S_IRWXU) == 0 ? 0 : errno, std::generic_category());
        else if (item.type == Type::symlink)
            fs::copy_symlink(source, target, error);
        else if (item.type == Type::regular)
            fs::copy_file(source, target, error);
        else
            return Failure{Tr::tr("Cannot copy %1, which is not a file, a folder or a link.").arg(text(source))};
        if (error)
            return Failure{
                Tr::tr("Cannot copy %1 to %2: %3.").arg(text(source), text(target), qt_error_string(error.value()))};
    }
    return {};
}

Result<> move(const QString& from, const QString& to)
{
    if (::rename(native(from).c_str(), native(to).c_str()) == 0)
        return {};
    const int error = errno;
    return Failure{Tr::tr("Cannot move %1 to %2: %3.").arg(from, to, qt_error_string(error))};
}

Result<> remove(const QString& path)
{
    if (!exists(path))
        return {};
    const auto items = walk(path);
    if (!items)
        return items.failure();
    const Path top = native(path);
    for (auto item = items->rbegin(); item != items->rend(); ++item) {
        const Path entry = item->under(top);
        const auto attempt = [&] {
            return item->type == Type::directory ? ::rmdir(entry.c_str()) : ::unlink(entry.c_str());
        };
        if (attempt() == 0)
            continue;
        const bool inReadOnlyFolder = errno == EACCES && !item->relative.empty();
        if (!inReadOnlyFolder || ::chmod(entry.parent_path().c_str(), S_IRWXU) != 0 || attempt() != 0)
            return cannotWrite(entry, errno);
    }
    return {};
}

Result<> removeIfEmpty(const QString& folder)
{
    const Path path = native(folder);
    if (::rmdir(path.c_str()) != 0 && (errno == ENOSPC || errno == EIO))
        return cannotWrite(path, errno);
    return {};
}

Result<> flush(const QStringList& paths)
{
    const bool each = paths.size() <= mostSingleFlushes;
    // With all of them under way, the file system commits its journal once, and not once for each.
    for (qsizetype i = 0; each && i < paths.size(); ++i)
        std::ignore = flushWith(beginWriting, paths[i]);
    QSet<QString> done;
    for (const QString& path : paths) {
        QString key = path;
        if (!each) {
            const struct statx status = describe(path, 0);
            key = QString::number(status.stx_dev_major) + u':' + QString::number(status.stx_dev_minor);
        }
        if (done.contains(key))
            continue;
        done.insert(key);
        if (auto flushed = flushWith(each ? ::fsync : ::syncfs, path); !flushed)
            return flushed;
    }
    return {};
}

Result<> flushTrees(const QStringList& tops)
{
    QStringList paths;
    for (const QString& top : tops) {
        paths.append(parentFolder(top));
        if (paths.size() > mostSingleFlushes)
            continue;
        const auto items = walk(top);
        if (!items)
            return items.failure();
        for (const Item& item : *items) {
            // A name that is not UTF-8 cannot be named again, so it is left to its folder's flush.
            const QString path = text(item.under(native(top)));
            if (item.type != Type::symlink && paths.size() <= mostSingleFlushes && exists(path))
                paths.append(path);
        }
    }
    return flush(paths);
}

} // namespace disk
} // namespace mortise
