#include "manage/install/Archive.h"

#include "base/Files.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "base/Value.h"
#include "platform/Charsets.h"
#include "platform/Disk.h"

#include <QLocale>
#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

namespace mortise {
namespace {

constexpr size_t blockBytes = 256 << 10;

bool isClutter(QStringView part)
{
    return part == u"__MACOSX" || part == u".DS_Store" || part.startsWith(u"._");
}

class Unpacker {
public:
    Unpacker(QString source, QString target, const UnpackOptions& options)
        : m_source(std::move(source)),
          m_target(std::move(target)),
          m_options(options),
          m_isFolder(QFileInfo(m_source).isDir())
    {
    }

    Result<QStringList> run()
    {
        Result<> done = open();
        if (done)
            done = disk::makeFolders(m_target);
        archive_entry* entry = nullptr;
        for (int count = 1; done; ++count) {
            const int outcome = archive_read_next_header(m_reader.get(), &entry);
            if (outcome == ARCHIVE_EOF)
                break;
            if (outcome < ARCHIVE_WARN)
                return damaged();
            if (count > m_options.mostEntries)
                return refused(Tr::tr("It has more than %1 entries.").arg(m_options.mostEntries));
            done = take(entry);
        }
        // Links come last, so that no entry can be written through one.
        for (auto link = m_links.cbegin(); done && link != m_links.cend(); ++link) {
            std::error_code error;
            const disk::Path path = disk::native(m_target + u'/' + link.key());
            std::filesystem::create_symlink(disk::native(link.value()), path, error);
            if (error)
                done = disk::cannotWrite(path, error.value());
        }
        if (!done)
            return done.failure();
        return m_files.values() + m_links.keys();
    }

private:
    Result<> open()
    {
        if (!QFileInfo::exists(m_source))
            return refused(Tr::tr("There is no such file."));
        if (m_isFolder) {
            m_top = QDir(m_source).canonicalPath();
            m_totalBytes = disk::sizeOf(m_top);
            m_reader.reset(archive_read_disk_new());
            archive_read_disk_set_behavior(m_reader.get(), ARCHIVE_READDISK_NO_XATTR | ARCHIVE_READDISK_NO_ACL |
                                                               ARCHIVE_READDISK_NO_FFLAGS);
            return archive_read_disk_open(m_reader.get(), disk::native(m_top).c_str()) == ARCHIVE_OK ? Result<>()
                                                                                                     : damaged();
        }
        m_totalBytes = QFileInfo(m_source).size();
        m_reader.reset(archive_read_new());
        // Named one by one, as libarchive would start outside programs for some of the others.
        for (const auto support :
             {archive_read_support_format_zip_seekable, archive_read_support_format_7zip,
              archive_read_support_format_tar, archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
              archive_read_support_filter_xz, archive_read_support_filter_zstd})
            support(m_reader.get());
        if (!QFileInfo(m_source).isFile() ||
            archive_read_open_filename(m_reader.get(), disk::native(m_source).c_str(), blockBytes) != ARCHIVE_OK)
            return refused(Tr::tr("It is not a whole zip, 7z or tar archive."));
        return {};
    }

    Failure refused(const QString& why) const { return {Tr::tr("Cannot install %1. %2").arg(m_source, why)}; }

    Failure damaged() const
    {
        return refused(Tr::tr("It cannot be read to its end: %1.")
                           .arg(QString::fromUtf8(archive_error_string(m_reader.get())).trimmed()));
    }

    QString decode(const char* name) const
    {
        QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
        QString text = utf8(QByteArrayView(name));
        if (utf8.hasError()) {
            const bool isZip =
                !m_isFolder && (archive_format(m_reader.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
            text = isZip ? platform::fromCodePage437(name) : QString::fromLatin1(name);
        }
        // macOS stores accents apart from their letters, where a manifest has them joined.
        return text.normalized(QString::NormalizationForm_C);
    }

    /// Relative and clean. Empty for what is to be passed over.
    Result<QString> placeOf(const char* stored) const
    {
        if (!stored)
            return refused(Tr::tr("The name of an entry cannot be read."));
        if (m_isFolder && !isUtf8(stored))
            return refused(disk::cannotRead(stored, ENOENT).message);
        QString name =
            m_isFolder ? QFile::decodeName(stored).mid(m_top.size() + 1) : decode(stored).replace(u'\\', u'/');
        QStringList parts = name.split(u'/', Qt::SkipEmptyParts);
        parts.removeAll(u"."_s);
        const bool hasDrive = !m_isFolder && name.size() > 2 && QStringView(name).sliced(1, 2) == u":/";
        if (name.startsWith(u'/') || hasDrive || parts.contains(u".."))
            return refused(Tr::tr("Its entry '%1' would land outside the mod's folder.").arg(name));
        if (parts.size() > limits::folderDepth)
            return refused(Tr::tr("Its folders are nested more than %1 deep.").arg(limits::folderDepth));
        const bool isState = m_isFolder && parts.contains(u".mortise");
        return isState || std::ranges::any_of(parts, isClutter) ? QString() : parts.join(u'/');
    }

    Result<> makeFolder(const QString& folder)
    {
        if (folder.isEmpty() || m_folders.contains(folder))
            return {};
        m_folders.insert(folder);
        return disk::makeFolders(m_target + u'/' + folder);
    }

    Result<> take(archive_entry* entry)
    {
        const auto place = placeOf(archive_entry_pathname(entry));
        if (!place)
            return place.failure();
        const bool isDirectory = archive_entry_filetype(entry) == AE_IFDIR ||
                                 (!m_isFolder && QByteArrayView(archive_entry_pathname(entry)).endsWith('\\'));
        if (m_isFolder && isDirectory && (!place->isEmpty() || !std::exchange(m_enteredTop, true)))
            archive_read_disk_descend(m_reader.get());
        if (auto counted = count(archive_entry_size(entry)); !counted || place->isEmpty())
            return counted;
        if (archive_entry_is_encrypted(entry))
            return refused(Tr::tr("It needs a password. Unpack it first, and install the folder."));
        if (auto made = makeFolder(isDirectory ? *place : parentFolder(*place)); !made || isDirectory)
            return made;

        if (const char* const original = archive_entry_hardlink(entry))
            return takeHardLink(*place, original);
        if (archive_entry_filetype(entry) == AE_IFLNK) {
            const QString linkTarget = decode(archive_entry_symlink(entry));
            m_links.insert(*place, linkTarget);
            return linkStaysInside(*place, linkTarget)
                       ? Result<>()
                       : refused(
                             Tr::tr("Its link '%1' leads out of the mod's folder, to '%2'.").arg(*place, linkTarget));
        }
        if (archive_entry_filetype(entry) != AE_IFREG)
            return refused(Tr::tr("Its entry '%1' is not a file, a folder or a link.").arg(*place));
        m_files.insert(*place);
        return disk::streamFile(disk::native(m_target + u'/' + *place), archive_entry_perm(entry) & 0100 ? 0777 : 0666,
                                [&](const disk::Sink& sink) { return copyData(archive_entry_size(entry), sink); });
    }

    Result<> takeHardLink(const QString& place, const char* original)
    {
        const auto from = placeOf(original);
        if (!from || !m_files.contains(*from))
            return refused(
                Tr::tr("Its link '%1' leads out of the mod's folder, to '%2'.").arg(place, decode(original)));
        m_files.insert(place);
        const auto counted = count(disk::sizeOf(m_target + u'/' + *from));
        return counted ? disk::copy(m_target + u'/' + *from, m_target + u'/' + place) : counted;
    }

    Result<> copyData(int64_t declaredBytes, const disk::Sink& sink)
    {
        int64_t left = declaredBytes;
        while (const la_ssize_t size = archive_read_data(m_reader.get(), m_block.data(), m_block.size())) {
            if (size < 0)
                return damaged();
            // The declared size is counted already, but an entry may hold more than it declares.
            Result<> done = count(size - std::clamp<int64_t>(left, 0, size));
            left -= size;
            m_copiedBytes += size;
            if (done)
                done = sink({m_block.data(), size_t(size)});
            if (!done)
                return done;
        }
        return {};
    }

    Result<> count(int64_t bytes)
    {
        if (m_options.cancellation.requested())
            return Failure{Tr::tr("Installing was cancelled.")};
        if (bytes > m_options.mostBytes - m_countedBytes)
            return refused(Tr::tr("It holds more than %1.").arg(QLocale().formattedDataSize(m_options.mostBytes, 0)));
        m_countedBytes += std::max<int64_t>(bytes, 0);
        const int64_t read = m_isFolder ? m_copiedBytes : archive_filter_bytes(m_reader.get(), -1);
        // Finding a zip's directory reads its end first, so progress counts from the first file on.
        const int percent = int(std::min<int64_t>(100, 100 * read / std::max<int64_t>(m_totalBytes, 1)));
        if (m_options.progress && m_copiedBytes > 0 && percent > m_percent) {
            m_percent = percent;
            m_options.progress(percent / 100.0);
        }
        return {};
    }

    const platform::Utf8Locale m_locale;
    const QString m_source;
    const QString m_target;
    const UnpackOptions& m_options;
    const bool m_isFolder;
    QString m_top;
    bool m_enteredTop = false;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_reader{nullptr, archive_read_free};
    std::vector<char> m_block = std::vector<char>(blockBytes);
    QSet<QString> m_folders;
    QSet<QString> m_files;
    QMap<QString, QString> m_links;
    int64_t m_totalBytes = 0;
    int64_t m_countedBytes = 0;
    int64_t m_copiedBytes = 0;
    int m_percent = 0;
};

} // namespace

bool linkStaysInside(const QString& path, const QString& linkTarget)
{
    // A `..` after a name could step back out of another link, so it may only lead.
    QStringList parts = linkTarget.split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(u"."_s);
    const qsizetype ups = parts.lastIndexOf(u".."_s) + 1;
    return !linkTarget.isEmpty() && !linkTarget.startsWith(u'/') && parts.count(u".."_s) == ups &&
           ups <= path.count(u'/');
}

Result<QStringList> unpack(const QString& source, const QString& target, const UnpackOptions& options)
{
    return Unpacker(source, target, options).run();
}

} // namespace mortise
