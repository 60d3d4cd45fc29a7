#include "catalogue/Cache.h"

#include "base/Files.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Disk.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QSaveFile>
#include <QStandardPaths>

namespace mortise::catalogue::cache {
namespace {

QString folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/mortise/catalogues"_s;
}

} // namespace

QString file(const QStringList& keys, const QString& ending)
{
    const QByteArray hash = QCryptographicHash::hash(keys.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    return folder() + u'/' + QString::fromLatin1(hash.first(16).toHex()) + ending;
}

Result<> store(const QString& path, const QByteArray& bytes)
{
    if (auto made = disk::makeFolders(parentFolder(path)); !made)
        return made;
    QSaveFile saved(path);
    if (saved.open(QIODevice::WriteOnly) && saved.write(bytes) == bytes.size() && saved.flush() && saved.commit())
        return {};
    return Failure{Tr::tr("Cannot write %1: %2.").arg(path, saved.errorString())};
}

void markUsed(const QString& path)
{
    if (QFile used(path); used.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        used.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

void prune(qint64 mostBytes)
{
    const QDateTime recent = QDateTime::currentDateTimeUtc().addSecs(-3600);
    qint64 bytes = 0;
    for (const QFileInfo& entry : QDir(folder()).entryInfoList(QDir::Files, QDir::Time)) {
        if ((bytes += entry.size()) > mostBytes && entry.lastModified() < recent)
            QFile::remove(entry.filePath());
    }
}

} // namespace mortise::catalogue::cache
