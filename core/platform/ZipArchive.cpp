#include "platform/ZipArchive.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/ArchiveReader.h"
#include "platform/Paths.h"
#include "platform/Reading.h"

#include <QDir>

namespace mortise {
namespace {

Result<QByteArray> readText(ArchiveReader& reader, int64_t declaredBytes)
{
    if (declaredBytes > limits::textFileBytes)
        return platform::tooLarge(declaredBytes, limits::textFileBytes);
    QByteArray bytes;
    bytes.reserve(declaredBytes);
    const auto read = reader.read([&](std::string_view block) {
        bytes.append(QByteArrayView(block));
        return bytes.size() > limits::textFileBytes ? platform::tooLarge(bytes.size(), limits::textFileBytes)
                                                    : Result<>();
    });
    return read ? Result<QByteArray>(bytes) : read.failure();
}

Result<QByteArray> readOne(const QString& archive, const QString& name)
{
    ArchiveReader reader(archive, ArchiveReader::Purpose::BrowseZip, limits::archiveEntries);
    auto next = reader.next();
    for (; next && *next; next = reader.next()) {
        if ((*next)->type == disk::Type::regular && QDir::cleanPath((*next)->name) == name)
            return readText(reader, (*next)->size);
    }
    return next ? Failure{Tr::tr("the archive has no such file")} : next.failure();
}

} // namespace

ZipArchive::ZipArchive(const QString& path) : m_path(path)
{
    m_folders.insert({}, {});
    m_scanned = scan(path);
}

Result<> ZipArchive::scan(const QString& path)
{
    ArchiveReader reader(path, ArchiveReader::Purpose::BrowseZip, limits::archiveEntries);
    int64_t textBytes = 0;
    auto next = reader.next();
    for (; next && *next; next = reader.next()) {
        const ArchiveReader::Entry& entry = **next;
        const QString name = QDir::cleanPath(entry.name);
        if (name.isEmpty() || name.startsWith(u'/') || name.startsWith(u'.') || name.count(u'/') > limits::folderDepth)
            continue;
        addToFolders(name, entry.type == disk::Type::directory);
        if (entry.type != disk::Type::regular ||
            !(name.endsWith(u".lua", platform::nameCase) || name.endsWith(u".json", platform::nameCase) ||
              (name.endsWith(u".cfg") && name.contains(u"locale/en/"))))
            continue;
        const auto text = m_texts.insert(name, readText(reader, entry.size));
        textBytes += *text ? (*text)->size() : 0;
        if (textBytes > limits::archiveTextBytes)
            return platform::tooLarge(textBytes, limits::archiveTextBytes);
    }
    return next ? Result<>() : next.failure();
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
    if (path.endsWith(u".png", Qt::CaseInsensitive))
        return readOne(m_path, path);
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
