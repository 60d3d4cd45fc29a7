#include "platform/Disk.h"

#include "base/Files.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Paths.h"
#include "platform/Reading.h"
#include "platform/windows/Win32.h"

#include <QRandomGenerator>

namespace mortise {

// A folder cannot be locked, so the lock is a named event: who creates it holds it, until the handle closes.
Result<std::unique_ptr<FolderLock>> FolderLock::take(const QString& folder, Wait wait)
{
    const auto facts = win32::describe(folder);
    if (!facts)
        return disk::cannotRead(disk::native(folder), win32::lastError());
    const std::wstring name = uR"(Global\mortise-%1-%2-%3)"_s.arg(facts->dwVolumeSerialNumber)
                                  .arg(facts->nFileIndexHigh)
                                  .arg(facts->nFileIndexLow)
                                  .toStdWString();
    for (;;) {
        ::SetLastError(ERROR_SUCCESS);
        win32::Handle event(::CreateEventW(nullptr, TRUE, FALSE, name.c_str()));
        const int error = win32::lastError();
        if (event && error != ERROR_ALREADY_EXISTS)
            return std::make_unique<FolderLock>(reinterpret_cast<intptr_t>(event.release()));
        const bool isHeld = error == ERROR_ALREADY_EXISTS || error == ERROR_ACCESS_DENIED;
        if (!isHeld || wait == Wait::No)
            return disk::cannotWrite(disk::native(folder), isHeld ? ERROR_LOCK_VIOLATION : error);
        event = {};
        ::Sleep(QRandomGenerator::global()->bounded(2, 20));
    }
}

FolderLock::~FolderLock()
{
    ::CloseHandle(reinterpret_cast<HANDLE>(m_handle));
}

namespace disk {
namespace {

using win32::lastError;
using win32::longPath;

bool mayBeHeld(int error)
{
    return error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED || error == ERROR_DIR_NOT_EMPTY;
}

/// Virus scanners and the search index open new files for a moment, in which those cannot be moved or deleted.
/// This tries for about a second, and gives the last error, or 0.
int persist(const std::function<BOOL()>& attempt)
{
    for (DWORD pauseMs = 1; !attempt(); pauseMs *= 2) {
        if (const int error = lastError(); !mayBeHeld(error) || pauseMs > 512)
            return error;
        ::Sleep(pauseMs);
    }
    return 0;
}

/// In the long form, Windows would make such a file, and then no other program could open or delete it.
Result<> checkNewName(const QString& path)
{
    if (const QString name = fileName(path); platform::asFileName(name) != name)
        return Failure{Tr::tr("Cannot write %1: Windows does not allow this name.").arg(path)};
    return {};
}

Result<> writeFile(const QString& path, DWORD creation, const std::function<Result<>(const Sink&)>& fill)
{
    if (auto allowed = checkNewName(path); !allowed)
        return allowed;
    const win32::Handle file = win32::open(path, GENERIC_WRITE, FILE_FLAG_OPEN_REPARSE_POINT, creation);
    if (!file)
        return cannotWrite(native(path), lastError());
    const Result<> filled = fill([&](std::string_view bytes) -> Result<> {
        for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
            if (!::WriteFile(file.get(), bytes.data(), DWORD(std::min<size_t>(bytes.size(), 1 << 30)), &count, nullptr))
                return cannotWrite(native(path), lastError());
        }
        return {};
    });
    // Emptying it as it is opened would be refused for a hidden file.
    return filled && !::SetEndOfFile(file.get()) ? cannotWrite(native(path), lastError()) : filled;
}

Result<> addItemsBelow(const QString& folder, const QString& prefix, std::vector<Item>& items)
{
    const auto entries = platform::listFolder(folder);
    if (!entries)
        return Failure{Tr::tr("Cannot read %1: %2.").arg(folder, entries.error())};
    for (const FolderEntry& entry : *entries) {
        const Type type = entry.isLink ? Type::symlink : entry.isFolder ? Type::directory : Type::regular;
        items.push_back({native(prefix + entry.name), type});
        if (type != Type::directory)
            continue;
        if (auto added = addItemsBelow(folder + u'/' + entry.name, prefix + entry.name + u'/', items); !added)
            return added;
    }
    return {};
}

} // namespace

Path native(const QString& path)
{
    return path.toStdWString();
}

QString text(const Path& path)
{
    return QString::fromStdWString(path.native()).replace(u'\\', u'/');
}

std::string bytesOf(const Path& path)
{
    return text(path).toStdString();
}

Type typeOf(const QString& path)
{
    const std::wstring name = longPath(path);
    const DWORD attributes = ::GetFileAttributesW(name.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return mayBeHeld(lastError()) ? Type::none : Type::not_found;
    if (attributes & FILE_ATTRIBUTE_REPARSE_POINT) {
        WIN32_FIND_DATAW found{};
        ::FindClose(::FindFirstFileW(name.c_str(), &found));
        if (win32::isLink(attributes, found.dwReserved0))
            return Type::symlink;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? Type::directory : Type::regular;
}

Result<QString> followLinks(const QString& path)
{
    if (typeOf(path) != Type::symlink)
        return path;
    const win32::Handle end = win32::open(path, 0);
    return end ? Result<QString>(win32::pathOf(end.get())) : cannotRead(native(path), lastError());
}

QString realLocation(const QString& path)
{
    if (const win32::Handle file = win32::open(path, 0, FILE_FLAG_OPEN_REPARSE_POINT); typeOf(path) != Type::symlink) {
        if (QString real = file ? win32::pathOf(file.get()) : QString(); !real.isEmpty())
            return real;
    }
    const QString folder = parentFolder(path);
    if (folder.isEmpty() || folder == path)
        return path;
    const auto end = followLinks(folder);
    return QDir::cleanPath(realLocation(end ? *end : folder) + u'/' + fileName(path));
}

bool onOneMount(const QString& a, const QString& b)
{
    const auto first = win32::describe(a);
    const auto second = win32::describe(b);
    return first && second && first->dwVolumeSerialNumber == second->dwVolumeSerialNumber;
}

// Copies and archives can keep a creation time on Windows, so this is the folder's number on its volume.
QString creationTime(const QString& folder)
{
    const auto facts = win32::describe(folder);
    return QString::number(facts ? quint64(facts->nFileIndexHigh) << 32 | facts->nFileIndexLow : 0);
}

Result<std::vector<Item>> walk(const QString& top)
{
    std::vector<Item> items{{{}, typeOf(top)}};
    if (items.front().type == Type::not_found || items.front().type == Type::none)
        return cannotRead(native(top), lastError());
    if (auto added = items.front().type == Type::directory ? addItemsBelow(top, {}, items) : Result<>(); !added)
        return added.failure();
    std::ranges::sort(items, {}, [](const Item& item) -> const std::wstring& { return item.relative.native(); });
    return items;
}

int64_t sizeOf(const QString& top)
{
    int64_t total = 0;
    if (const auto items = walk(top)) {
        for (const Item& item : *items)
            total += item.type == Type::regular ? QFileInfo(text(item.under(native(top)))).size() : 0;
    }
    return total;
}

Mode modeOf(const Path& path)
{
    const Type type = typeOf(text(path));
    return type == Type::not_found ? 0 : type == Type::directory ? 0777 : 0666;
}

// What Mortise makes inherits the access list of its folder, and so is as private as the workspace.
bool isPrivate(const QString&)
{
    return true;
}

void restrictTo(const QString&, Mode) {}

void restrictLike(const QString&, const QString&) {}

Result<> checkWritable(const QString& path)
{
    const int error = persist([&] { return bool(win32::open(path, FILE_WRITE_DATA)); });
    return error ? cannotWrite(native(path), error) : Result<>();
}

bool isShared(const QString& path)
{
    const auto facts = win32::describe(path);
    return facts && facts->nNumberOfLinks > 1;
}

Result<> readBlocks(const Path& path, const Sink& sink)
{
    const win32::Handle file = win32::open(text(path), GENERIC_READ, FILE_FLAG_SEQUENTIAL_SCAN);
    std::array<char, 1 << 16> block;
    for (DWORD count = 0; file && ::ReadFile(file.get(), block.data(), DWORD(block.size()), &count, nullptr);) {
        if (auto taken = count == 0 ? Result<>() : sink({block.data(), count}); !taken || count == 0)
            return taken;
    }
    return cannotRead(path, lastError());
}

Result<> streamFile(const Path& path, Mode, const std::function<Result<>(const Sink&)>& fill)
{
    return writeFile(text(path), OPEN_ALWAYS, fill);
}

Result<> createFile(const QString& path, const QByteArray& bytes, const QString&, const QString&)
{
    return writeFile(path, CREATE_NEW, [&](const Sink& sink) { return sink(toView(bytes)); });
}

Result<> makeFolders(const QString& path)
{
    if (const auto facts = win32::describe(path); facts && facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return {};
    Result<> done = checkNewName(path);
    if (const QString above = parentFolder(path); done && !above.isEmpty() && above != path)
        done = makeFolders(above);
    if (!done || ::CreateDirectoryW(longPath(path).c_str(), nullptr))
        return done;
    const int error = lastError();
    return typeOf(path) == Type::directory ? Result<>() : cannotWrite(native(path), error);
}

Result<> makePrivateFolder(const QString& path)
{
    return typeOf(path) == Type::symlink ? cannotWrite(native(path), ERROR_DIRECTORY) : makeFolders(path);
}

Result<> makeLink(const Path& path, const Path& target)
{
    if (auto allowed = checkNewName(text(path)); !allowed)
        return allowed;
    const bool isFolder = QFileInfo(platform::absolutePath(text(target), parentFolder(text(path)))).isDir();
    const DWORD flags = SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE | (isFolder ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0);
    if (!::CreateSymbolicLinkW(longPath(text(path)).c_str(), Path(target).make_preferred().c_str(), flags))
        return cannotWrite(path, lastError());
    // Wine reports success and makes nothing.
    return exists(text(path)) ? Result<>() : cannotWrite(path, ERROR_NOT_SUPPORTED);
}

bool canMakeLinks(const QString& folder)
{
    const QString trial = folder + u"/.mortise-link"_s;
    return makeLink(native(trial), native(folder)) && remove(trial);
}

Result<Path> linkTarget(const Path& path)
{
    const QFileInfo link(text(path));
    const QString target = link.isJunction() ? link.junctionTarget() : link.readSymLink();
    return target.isEmpty() ? cannotRead(path, ERROR_NOT_A_REPARSE_POINT) : Result<Path>(native(target));
}

Result<> copy(const QString& from, const QString& to)
{
    const auto items = walk(from);
    if (auto allowed = items ? checkNewName(to) : items.failure(); !allowed)
        return allowed;
    for (const Item& item : *items) {
        const QString source = text(item.under(native(from)));
        const QString target = text(item.under(native(to)));
        if (item.type == Type::symlink) {
            const auto link = linkTarget(native(source));
            if (auto made = link ? makeLink(native(target), *link) : link.failure(); !made)
                return made;
        } else if (item.type == Type::directory
                       ? !::CreateDirectoryW(longPath(target).c_str(), nullptr)
                       : !::CopyFileW(longPath(source).c_str(), longPath(target).c_str(), TRUE)) {
            const int error = lastError();
            return Failure{Tr::tr("Cannot copy %1 to %2: %3.").arg(source, target, platform::errorText(error))};
        }
    }
    return {};
}

Result<> move(const QString& from, const QString& to)
{
    if (auto allowed = checkNewName(to); !allowed)
        return allowed;
    const int error =
        persist([&] { return ::MoveFileExW(longPath(from).c_str(), longPath(to).c_str(), MOVEFILE_REPLACE_EXISTING); });
    if (error == 0)
        return {};
    const QString failure = Tr::tr("Cannot move %1 to %2: %3.").arg(from, to, platform::errorText(error));
    return Failure{mayBeHeld(error) ? failure + u' ' + Tr::tr("If a program has it open, close that and try again.")
                                    : failure};
}

Result<> remove(const QString& path)
{
    if (!exists(path))
        return {};
    const auto items = walk(path);
    if (!items)
        return items.failure();
    for (auto item = items->rbegin(); item != items->rend(); ++item) {
        const Path entry = item->under(native(path));
        const std::wstring name = longPath(text(entry));
        const DWORD attributes = ::GetFileAttributesW(name.c_str());
        if (attributes & FILE_ATTRIBUTE_READONLY)
            ::SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
        const auto erase = attributes & FILE_ATTRIBUTE_DIRECTORY ? ::RemoveDirectoryW : ::DeleteFileW;
        if (const int error = persist([&] { return erase(name.c_str()); }))
            return cannotWrite(entry, error);
    }
    return {};
}

Result<> removeIfEmpty(const QString& folder)
{
    // It would remove a link to a folder too.
    if (typeOf(folder) != Type::directory || ::RemoveDirectoryW(longPath(folder).c_str()))
        return {};
    const int error = lastError();
    return error == ERROR_DISK_FULL || error == ERROR_IO_DEVICE ? cannotWrite(native(folder), error) : Result<>();
}

Result<> flush(const QStringList& paths)
{
    for (const QString& path : paths) {
        const win32::Handle file = win32::open(path, GENERIC_WRITE);
        if (file && ::FlushFileBuffers(file.get()))
            continue;
        // Flushing takes the right to write, and not every file system can flush a folder.
        const int error = lastError();
        if (!mayBeHeld(error) && error != ERROR_INVALID_FUNCTION && error != ERROR_INVALID_HANDLE &&
            error != ERROR_NOT_SUPPORTED)
            return cannotWrite(native(path), error);
    }
    return {};
}

Result<> flushTrees(const QStringList& tops)
{
    QStringList paths;
    for (const QString& top : tops) {
        const auto items = walk(top);
        if (!items)
            return items.failure();
        paths.append(parentFolder(top));
        for (const Item& item : *items) {
            if (item.type != Type::symlink)
                paths.append(text(item.under(native(top))));
        }
    }
    paths.removeDuplicates();
    return flush(paths);
}

} // namespace disk
} // namespace mortise
