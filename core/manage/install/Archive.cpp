#include "manage/install/Archive.h"

#include "base/Files.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "base/Value.h"
#include "platform/ArchiveReader.h"

#include <QLocale>

namespace mortise {
namespace {

using Entry = ArchiveReader::Entry;

bool isLeftOut(QStringView part)
{
    return part == u"__MACOSX" || part == u".DS_Store" || part.startsWith(u"._") || part == u".mortise";
}

Failure tooLarge(const UnpackOptions& options)
{
    return {Tr::tr("it holds more than %1").arg(QLocale().formattedDataSize(options.mostBytes, 0))};
}

/// A failure of the source or of a limit is a clause, which `unpack` makes into a sentence.
class ArchiveExtractor {
public:
    ArchiveExtractor(QString target, const UnpackOptions& options) : m_target(std::move(target)), m_options(options) {}

    Result<> takeArchive(const QString& path)
    {
        ArchiveReader reader(path, ArchiveReader::Purpose::Unpack, m_options.mostEntries);
        m_progress = [&] { return reader.progress(); };
        auto entry = reader.next();
        for (; entry && *entry; entry = reader.next()) {
            if (QStringView((*entry)->name).mid(1, 2) == u":/")
                return outside((*entry)->name);
            if (auto taken = take(**entry, [&](const disk::Sink& sink) { return reader.read(sink); }); !taken)
                return taken;
        }
        return entry ? Result<>() : entry.failure();
    }

    Result<> takeFolder(const QString& folder)
    {
        const auto items = disk::walk(folder);
        if (!items)
            return items.failure();
        if (std::ssize(*items) > m_options.mostEntries)
            return ArchiveReader::tooManyEntries(m_options.mostEntries);
        if (disk::sizeOf(folder) > m_options.mostBytes)
            return tooLarge(m_options);
        disk::restrictLike(m_target, folder);
        size_t index = 0;
        m_progress = [&] { return double(index) / double(items->size()); };
        Result<> done;
        for (; done && index < items->size(); ++index) {
            const disk::Item& item = (*items)[index];
            const disk::Path path = item.under(disk::native(folder));
            if (!isUtf8(disk::bytesOf(item.relative)))
                return disk::cannotRead(path, ENOENT);
            const auto link = item.type == disk::Type::symlink ? disk::linkTarget(path) : disk::Path();
            if (!link)
                return link.failure();
            done = take({disk::text(item.relative), item.type, disk::modeOf(path), 0, disk::text(*link)},
                        [&](const disk::Sink& sink) { return disk::readBlocks(path, sink); });
        }
        return done;
    }

    /// Links come last, so that no entry can be written through one.
    Result<QStringList> makeLinks() const
    {
        for (const auto& [place, target] : m_links.asKeyValueRange()) {
            if (const auto made = disk::makeLink(disk::native(m_target + u'/' + place), disk::native(target)); !made)
                return made.failure();
        }
        return m_files.values() + m_links.keys();
    }

private:
    static Failure outside(const QString& name)
    {
        return {Tr::tr("its entry '%1' would land outside the mod's folder").arg(name)};
    }

    /// Relative and clean. Empty for what is left out.
    static Result<QString> placeOf(const QString& name)
    {
        QStringList parts = name.split(u'/', Qt::SkipEmptyParts);
        parts.removeAll(u"."_s);
        if (name.startsWith(u'/') || parts.contains(u".."))
            return outside(name);
        if (parts.size() > limits::folderDepth)
            return Failure{Tr::tr("its folders are nested more than %1 deep").arg(limits::folderDepth)};
        return std::ranges::any_of(parts, isLeftOut) ? QString() : parts.join(u'/');
    }

    Result<> makeFolder(const QString& folder)
    {
        if (folder.isEmpty() || m_folders.contains(folder))
            return {};
        m_folders.insert(folder);
        return disk::makeFolders(m_target + u'/' + folder);
    }

    Result<> take(const Entry& entry, const std::function<Result<>(const disk::Sink&)>& read)
    {
        const auto place = placeOf(entry.name);
        if (auto counted = place ? count(entry.size) : place.failure(); !counted || place->isEmpty())
            return counted;
        const QString path = m_target + u'/' + *place;
        // An archive that gives its owner no right to read an entry has no permissions at all.
        const disk::Mode mode = entry.mode & 0400 ? entry.mode | 0600 : 0666;
        const bool isFolder = entry.type == disk::Type::directory;
        Result<> done = makeFolder(isFolder ? *place : parentFolder(*place));
        if (done && isFolder && (mode & 0100))
            disk::restrictTo(path, mode);
        if (!done || isFolder)
            return done;

        if (entry.type == disk::Type::symlink) {
            m_links.insert(*place, entry.link);
            return linkStaysInside(*place, entry.link) ? Result<>() : linkLeadsOut(*place, entry.link);
        }
        if (entry.type != disk::Type::regular)
            return Failure{Tr::tr("its entry '%1' is not a file, a folder or a link").arg(*place)};
        if (!entry.link.isEmpty())
            return takeHardLink(*place, entry.link);
        m_files.insert(*place);
        return disk::streamFile(disk::native(path), mode, [&](const disk::Sink& write) {
            int64_t declaredBytes = entry.size;
            return read([&](std::string_view block) {
                // The declared size is counted already, but an entry may hold more than it declares.
                const int64_t counted = std::clamp<int64_t>(declaredBytes, 0, std::ssize(block));
                declaredBytes -= counted;
                m_hasWritten = true;
                const auto fits = count(std::ssize(block) - counted);
                return fits ? write(block) : fits;
            });
        });
    }

    Result<> takeHardLink(const QString& place, const QString& original)
    {
        const auto from = placeOf(original);
        if (!from || !m_files.contains(*from))
            return linkLeadsOut(place, original);
        m_files.insert(place);
        const auto counted = count(disk::sizeOf(m_target + u'/' + *from));
        return counted ? disk::copy(m_target + u'/' + *from, m_target + u'/' + place) : counted;
    }

    Result<> count(int64_t bytes)
    {
        if (m_options.cancellation.requested())
            return Failure{Tr::tr("installing was cancelled")};
        if (bytes > m_options.mostBytes - m_countedBytes)
            return tooLarge(m_options);
        m_countedBytes += std::max<int64_t>(bytes, 0);
        // Finding a zip's directory reads its end first, so progress counts from the first file on.
        if (const int percent = m_options.progress && m_hasWritten ? int(100 * m_progress()) : 0; percent > m_percent) {
            m_percent = percent;
            m_options.progress(percent / 100.0);
        }
        return {};
    }

    const QString m_target;
    const UnpackOptions& m_options;
    std::function<double()> m_progress;
    QSet<QString> m_folders;
    QSet<QString> m_files;
    QMap<QString, QString> m_links;
    int64_t m_countedBytes = 0;
    bool m_hasWritten = false;
    int m_percent = 0;
};

} // namespace

Failure cannotInstall(const QString& source, const Failure& cause)
{
    return {Tr::tr("Cannot install %1: %2.").arg(source, cause.message.chopped(cause.message.endsWith(u'.') ? 1 : 0))};
}

Failure linkLeadsOut(const QString& path, const QString& linkTarget)
{
    return {Tr::tr("its link '%1' leads out of the mod's folder, to '%2'").arg(path, linkTarget)};
}

bool linkStaysInside(const QString& path, const QString& linkTarget)
{
    // A `..` after a name could step back out of another link, so it may only lead.
    QStringList parts = linkTarget.split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(u"."_s);
    const qsizetype ups = parts.lastIndexOf(u".."_s) + 1;
    const bool hasDrive = QStringView(linkTarget).mid(1, 1) == u":";
    return !linkTarget.isEmpty() && !linkTarget.startsWith(u'/') && !hasDrive && parts.count(u".."_s) == ups &&
           ups <= path.count(u'/');
}

Result<QStringList> unpack(const QString& source, const QString& target, const UnpackOptions& options)
{
    ArchiveExtractor extractor(target, options);
    Result<> done = QFileInfo::exists(source) ? disk::makeFolders(target) : Failure{Tr::tr("there is no such file")};
    if (done)
        done = QFileInfo(source).isDir() ? extractor.takeFolder(QDir(source).canonicalPath())
                                         : extractor.takeArchive(source);
    auto files = done ? extractor.makeLinks() : done.failure();
    return files ? std::move(files) : cannotInstall(source, files.failure());
}

Result<> verifyArchive(const QString& path, const UnpackOptions& options)
{
    ArchiveReader reader(path, ArchiveReader::Purpose::Unpack, options.mostEntries);
    int64_t bytes = 0;
    const auto count = [&](std::string_view block) {
        return (bytes += std::ssize(block)) > options.mostBytes ? tooLarge(options) : Result<>();
    };
    auto entry = reader.next();
    for (; entry && *entry; entry = reader.next()) {
        if (auto read = reader.read(count); !read)
            return read;
    }
    return entry ? Result<>() : entry.failure();
}

} // namespace mortise
