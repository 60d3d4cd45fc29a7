#include "platform/DiskFiles.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Paths.h"
#include "platform/Reading.h"
#include "platform/ZipArchive.h"

#include <QDateTime>
#include <QFileInfo>

#include <mutex>

namespace mortise {
namespace {

class DiskFiles final : public Files {
public:
    Result<QByteArray> read(const QString& path) const override
    {
        const QString archive = archiveAround(parentFolder(path));
        auto bytes = archive.isEmpty() ? platform::readFile(path, limits::textFileBytes)
                                       : open(archive)->read(path.sliced(archive.size() + 1));
        if (!bytes)
            return Failure{Tr::tr("Cannot read '%1': %2.").arg(fileName(path), bytes.error())};
        return bytes;
    }

    Result<std::vector<FolderEntry>> list(const QString& folder) const override
    {
        const QString archive = archiveAround(folder);
        auto entries =
            archive.isEmpty() ? platform::listFolder(folder) : open(archive)->list(folder.mid(archive.size() + 1));
        if (!entries)
            return Failure{Tr::tr("Cannot open '%1': %2.").arg(folder, entries.error())};
        std::ranges::sort(*entries, {}, &FolderEntry::name);
        return entries;
    }

private:
    struct CachedArchive {
        std::pair<qint64, QDateTime> stamp;
        std::shared_ptr<const ZipArchive> archive;
    };

    /// The zip file that `folder` is, or lies in.
    static QString archiveAround(const QString& folder)
    {
        constexpr auto ending = ".zip"_L1;
        for (qsizetype end = 0; (end = folder.indexOf(ending, end, platform::nameCase)) >= 0;) {
            end += ending.size();
            if ((end == folder.size() || folder[end] == u'/') && QFileInfo(folder.first(end)).isFile())
                return folder.first(end);
        }
        return {};
    }

    std::shared_ptr<const ZipArchive> open(const QString& path) const
    {
        const QFileInfo file(path);
        const std::pair stamp(file.size(), file.fileTime(QFile::FileMetadataChangeTime));
        std::unique_lock lock(m_mutex);
        if (const CachedArchive cached = m_archives.value(path); cached.archive && cached.stamp == stamp)
            return cached.archive;
        lock.unlock();
        auto archive = std::make_shared<const ZipArchive>(path);
        lock.lock();
        m_archives.insert(path, {stamp, archive});
        return archive;
    }

    mutable std::mutex m_mutex;
    mutable QHash<QString, CachedArchive> m_archives;
};

} // namespace

FilesPtr diskFiles()
{
    return std::make_shared<DiskFiles>();
}

} // namespace mortise
