#include "platform/ZipArchive.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Charsets.h"
#include "platform/Reading.h"

#include <QDir>

#include <archive.h>
#include <archive_entry.h>

namespace mortise {
namespace {

Failure damaged(archive* reader)
{
    return {Tr::tr("the archive is damaged (%1)").arg(QString::fromLocal8Bit(archive_error_string(reader)).trimmed())};
}

Result<QByteArray> unpack(archive* reader, int64_t size)
{
    if (size > limits::textFileBytes)
        return platform::tooLarge(size, limits::textFileBytes);
    // Asking for one byte more reaches the entry's end, where its checksum is compared.
    QByteArray bytes(size + 1, Qt::Uninitialized);
    if (archive_read_data(reader, bytes.data(), size_t(bytes.size())) != size)
        return damaged(reader);
    bytes.truncate(size);
    return bytes;
}

} // namespace

ZipArchive::ZipArchive(const QString& path)
{
    m_folders.insert({}, {});
    m_scanned = scan(path);
}

Result<> ZipArchive::scan(const QString& path)
{
    const platform::Utf8Locale locale;
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(reader.get());
    if (archive_read_open_filename(reader.get(), QFile::encodeName(path).constData(), 16384) != ARCHIVE_OK)
        return damaged(reader.get());

    int64_t textBytes = 0;
    archive_entry* entry = nullptr;
    for (int count = 0; count <= limits::archiveEntries; ++count) {
        const int outcome = archive_read_next_header(reader.get(), &entry);
        if (outcome == ARCHIVE_EOF)
            return {};
        if (outcome < ARCHIVE_WARN)
            return damaged(reader.get());
        const QString name = QDir::cleanPath(QString::fromUtf8(archive_entry_pathname(entry)).replace(u'\\', u'/'));
        if (name.isEmpty() || name.startsWith(u'/') || name.startsWith(u'.') || name.count(u'/') > limits::folderDepth)
            continue;
        addToFolders(name, archive_entry_filetype(entry) == AE_IFDIR);
        if (archive_entry_filetype(entry) != AE_IFREG ||
            !(name.endsWith(u".lua", Qt::CaseInsensitive) || name.endsWith(u".json", Qt::CaseInsensitive)))
            continue;
        const auto text = m_texts.insert(name, unpack(reader.get(), archive_entry_size(entry)));
        textBytes += *text ? (*text)->size() : 0;
        if (textBytes > limits::archiveTextBytes)
            return platform::tooLarge(textBytes, limits::archiveTextBytes);
    }
    return Failure{Tr::tr("it has more than %1 entries").arg(limits::archiveEntries)};
}

void ZipArchive::addToFolders(QString path, bool isFolder)
{
    if (isFolder && !m_folders.contains(path))
        m_folders.insert(path, {});
    for (; !path.isEmpty(); path = parentFolder(path), isFolder = true)
        m_folders[parentFolder(path)].insert(fileName(path), isFolder);
}

Result<QByteArray> ZipArchive::read(const QString& path) const
{
    if (!m_scanned)
        return m_scanned.failure();
    return m_texts.value(path, Failure{Tr::tr("the archive has no Lua or JSON file of that name")});
}

Result<std::vector<FolderEntry>> ZipArchive::list(const QString& folder) const
{
    if (!m_scanned)
        return m_scanned.failure();
    const auto found = m_folders.constFind(folder);
    if (found == m_folders.cend())
        return Failure{Tr::tr("the archive has no such folder")};
    std::vector<FolderEntry> entries;
    for (const auto& [name, isFolder] : found->asKeyValueRange())
        entries.push_back({name, isFolder});
    return entries;
}

} // namespace mortise
