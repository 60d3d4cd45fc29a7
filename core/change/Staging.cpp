#include "change/Staging.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "platform/Disk.h"

#include <QTemporaryDir>

namespace mortise {

Result<std::shared_ptr<const Staging>> Staging::create(const QString& root)
{
    const auto lock = FolderLock::take(root);
    if (const auto made = lock ? disk::makeFolders(folder(root)) : lock.failure(); !made)
        return made.failure();
    QTemporaryDir fresh(folder(root) + u"/XXXXXX"_s);
    if (!fresh.isValid())
        return Failure{Tr::tr("Cannot write %1: %2.").arg(folder(root), fresh.errorString())};
    auto claim = FolderLock::take(fresh.path());
    if (!claim)
        return claim.failure();
    fresh.setAutoRemove(false);
    return std::make_shared<const Staging>(root, fresh.path(), std::move(*claim));
}

QString Staging::folder(const QString& root)
{
    return stateFolder(root) + u"/staging"_s;
}

void Staging::sweep(const QString& root)
{
    if (disk::typeOf(folder(root)) != disk::Type::directory)
        return;
    for (const QFileInfo& entry : QDir(folder(root)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const auto unclaimed = FolderLock::take(entry.filePath(), FolderLock::Wait::No))
            std::ignore = disk::remove(entry.filePath());
    }
    std::ignore = disk::removeIfEmpty(folder(root));
}

Staging::Staging(QString root, QString path, std::unique_ptr<FolderLock> claim)
    : m_root(std::move(root)), m_path(std::move(path)), m_claim(std::move(claim))
{
}

Staging::~Staging()
{
    std::ignore = disk::remove(m_path);
    if (const auto lock = FolderLock::take(m_root, FolderLock::Wait::No)) {
        std::ignore = disk::removeIfEmpty(folder(m_root));
        std::ignore = disk::removeIfEmpty(stateFolder(m_root));
    }
}

} // namespace mortise
