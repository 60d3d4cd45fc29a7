#pragma once

#include "base/Result.h"

#include <QStringList>

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

namespace mortise {

/// Holds a folder against other programs and threads, until it is destroyed or its program dies.
class FolderLock {
public:
    enum class Wait : uint8_t { Yes, No };

    static Result<std::unique_ptr<FolderLock>> take(const QString& folder, Wait wait = Wait::Yes);
    explicit FolderLock(intptr_t handle) : m_handle(handle) {}
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    intptr_t m_handle;
};

/// The system's file operations, with failures that name the path. None follows a link at the path's end.
namespace disk {

using Path = std::filesystem::path;
using Type = std::filesystem::file_type;
/// Permission bits, such as 0644. On Windows a new file has its folder's permissions instead.
using Mode = unsigned;

Path native(const QString& path);
QString text(const Path& path);
/// As Linux would store it: UTF-8 if it can be, with forward slashes.
std::string bytesOf(const Path& path);
/// `error` is the system's own number.
Failure cannotRead(const Path& path, int error);
Failure cannotWrite(const Path& path, int error);

Type typeOf(const QString& path);
bool exists(const QString& path);
/// Where a chain of links ends, which need not exist. Anything else is its own end.
Result<QString> followLinks(const QString& path);
/// With the links among its folders resolved, so that two names of one place are equal.
QString realLocation(const QString& path);
/// Whether a rename can go from one folder to the other.
bool onOneMount(const QString& a, const QString& b);
/// As text; or the inode, where the file system keeps no such time. It differs between a folder and any copy of it.
QString creationTime(const QString& folder);

struct Item {
    /// Empty for the top itself.
    Path relative;
    Type type = Type::none;

    Path under(const Path& top) const { return relative.empty() ? top : top / relative; }
};

/// `top` and all below it, sorted, so each folder comes before what it holds.
Result<std::vector<Item>> walk(const QString& top);
int64_t sizeOf(const QString& top);

Mode modeOf(const Path& path);
bool isPrivate(const QString& path);
/// Takes from the group and from others what `mode` does not give them, where the file system has permissions.
void restrictTo(const QString& path, Mode mode);
/// The same, to what `original` gives them.
void restrictLike(const QString& path, const QString& original);

/// Whether this user may write to an existing file.
Result<> checkWritable(const QString& path);
/// Whether a new file in its place would lose something: its other names, or its owner.
bool isShared(const QString& path);

using Sink = std::function<Result<>(std::string_view)>;
/// Gives a file's bytes to `sink`, a block at a time.
Result<> readBlocks(const Path& path, const Sink& sink);
/// Makes or empties a file, and has `fill` write its bytes through a sink.
Result<> streamFile(const Path& path, Mode mode, const std::function<Result<>(const Sink&)>& fill);

/// The new file gets the permissions and group of `like`, and is no more open than `original`, where those exist.
Result<> createFile(const QString& path, const QByteArray& bytes, const QString& like = {},
                    const QString& original = {});
Result<> overwriteFile(const QString& path, const QByteArray& bytes);
Result<> makeFolders(const QString& path);
/// Makes a folder that only its owner can enter, or closes an existing one to others. A link there is a failure.
Result<> makePrivateFolder(const QString& path);
Result<> makeLink(const Path& path, const Path& target);
/// Whether this user can make links in `folder`. On Windows that takes a right which most do not have.
bool canMakeLinks(const QString& folder);
Result<Path> linkTarget(const Path& path);
/// Keeps permissions, empty folders and links.
Result<> copy(const QString& from, const QString& to);
Result<> move(const QString& from, const QString& to);
Result<> remove(const QString& path);
/// Fails only for a fault of the disk, which may pass.
Result<> removeIfEmpty(const QString& folder);

/// Waits until these files, or these folders' lists of names, would survive a power cut.
Result<> flush(const QStringList& paths);
/// The same, for all that they hold too.
Result<> flushTrees(const QStringList& tops);

} // namespace disk
} // namespace mortise
