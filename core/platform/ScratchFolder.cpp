#include "platform/ScratchFolder.h"

#include "base/Tr.h"

#include <QTemporaryDir>

namespace mortise {
namespace {

/// Written once a folder is locked, so a folder with this file and no lock has lost its program.
constexpr QStringView scratchMark = u".mortise-scratch";

void removeAbandonedScratchFolders(uint owner)
{
    for (const QFileInfo& folder : QDir::temp().entryInfoList({u"mortise-??????"_s}, QDir::Dirs | QDir::NoSymLinks)) {
        if (folder.ownerId() != owner || !disk::exists(folder.filePath() + u'/' + scratchMark.toString()))
            continue;
        if (const auto lock = FolderLock::take(folder.filePath(), FolderLock::Wait::No))
            std::ignore = disk::remove(folder.filePath());
    }
}

} // namespace

Result<std::unique_ptr<ScratchFolder>> ScratchFolder::make()
{
    QTemporaryDir fresh(QDir::tempPath() + u"/mortise-XXXXXX"_s);
    if (!fresh.isValid())
        return Failure{Tr::tr("Cannot write '%1': %2").arg(QDir::tempPath(), fresh.errorString())};
    Result<std::unique_ptr<FolderLock>> lock = FolderLock::take(fresh.path());
    if (!lock)
        return lock.failure();
    fresh.setAutoRemove(false);
    auto folder = std::make_unique<ScratchFolder>(fresh.path(), std::move(*lock));
    if (const Result<> marked = disk::createFile(folder->filePath(scratchMark.toString()), {}); !marked)
        return marked.failure();
    removeAbandonedScratchFolders(QFileInfo(fresh.path()).ownerId());
    return folder;
}

ScratchFolder::~ScratchFolder()
{
    std::ignore = disk::remove(m_path);
}

} // namespace mortise
