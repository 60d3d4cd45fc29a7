#include "catalogue/Cache.h"

#include "base/Files.h"
#include "base/Text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace mortise::catalogue::cache {
namespace {

constexpr QLatin1StringView partialEnding(".part");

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

Result<> store(const QString& path, const std::function<Result<>(const disk::Sink&)>& fill)
{
    // Another program may be fetching the same.
    const QString partial = path + u'.' + QString::number(QRandomGenerator::global()->generate()) + partialEnding;
    Result<> done = disk::makeFolders(parentFolder(path));
    if (done)
        done = disk::streamFile(disk::native(partial), 0666, fill);
    if (done)
        done = disk::move(partial, path);
    if (!done)
        QFile::remove(partial);
    return done;
}

Result<> store(const QString& path, const QByteArray& bytes)
{
    return store(path, [&](const disk::Sink& write) { return write(toView(bytes)); });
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
        const bool isSurplus = entry.fileName().endsWith(partialEnding) || (bytes += entry.size()) > mostBytes;
        if (isSurplus && entry.lastModified() < recent)
            QFile::remove(entry.filePath());
    }
}

} // namespace mortise::catalogue::cache
