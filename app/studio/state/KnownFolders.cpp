#include "state/KnownFolders.h"

#include "base/Files.h"
#include "base/Installation.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>

namespace mortise::studio {
namespace {

constexpr auto recentKey = "folders/recent";
constexpr auto librariesKey = "folders/libraries";
constexpr auto openFilesKey = "folders/openFiles";
constexpr int mostRecent = 8;

} // namespace

QStringList KnownFolders::recent() const
{
    return m_settings.value(recentKey).toStringList();
}

void KnownFolders::addRecent(const QString& folder)
{
    QStringList folders = recent();
    if (folders.startsWith(folder))
        return;
    folders.removeAll(folder);
    folders.prepend(folder);
    m_settings.setValue(recentKey, folders.mid(0, mostRecent));
}

void KnownFolders::clearRecent()
{
    m_settings.remove(recentKey);
    m_settings.remove(openFilesKey);
}

QStringList KnownFolders::libraries(const QString& folder) const
{
    return m_settings.value(librariesKey).toMap().value(folder).toStringList();
}

void KnownFolders::setLibraries(const QString& folder, const QStringList& libraries)
{
    QVariantMap all = m_settings.value(librariesKey).toMap();
    if (libraries.isEmpty())
        all.remove(folder);
    else
        all.insert(folder, libraries);
    m_settings.setValue(librariesKey, all);
}

QList<OpenFile> KnownFolders::openFiles(const QString& folder) const
{
    QList<OpenFile> files;
    for (const QVariant& stored : m_settings.value(openFilesKey).toMap().value(folder).toList()) {
        const QVariantList parts = stored.toList();
        files += {parts.value(0).toString(), parts.value(1).toInt(), parts.value(2).toBool()};
    }
    return files;
}

void KnownFolders::setOpenFiles(const QString& folder, const QList<OpenFile>& files)
{
    QVariantList stored;
    for (const OpenFile& file : files)
        stored += QVariant(QVariantList{file.path, file.line, file.isInFront});
    QVariantMap all = m_settings.value(openFilesKey).toMap();
    all.insert(folder, stored);
    all.removeIf([kept = recent()](QVariantMap::iterator entry) { return !kept.contains(entry.key()); });
    m_settings.setValue(openFilesKey, all);
}

QStringList KnownFolders::move(const QString& from, const QString& to)
{
    QStringList moved = libraries(from);
    for (QString& library : moved) {
        const QString along = QDir::cleanPath(to + u'/' + QDir(from).relativeFilePath(library));
        if (!QFileInfo::exists(library) && QFileInfo::exists(along))
            library = along;
    }
    setLibraries(from, {});
    setLibraries(to, moved);
    QStringList folders = recent();
    folders.removeAll(from);
    m_settings.setValue(recentKey, folders);
    return moved;
}

Result<QString> sampleFolder()
{
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/mortise"_s;
    const QString sample = data + u"/sample"_s;
    if (QFileInfo::exists(sample))
        return sample;

    // Copied beside its place and then renamed, so that an interrupted copy is never taken for the user's own.
    QDir().mkpath(data);
    const QTemporaryDir staging(data + u"/.sample-XXXXXX"_s);
    const auto failure = [&](const QString& reason) {
        return Failure{Tr::tr("The sample cannot be copied to %1: %2").arg(sample, reason)};
    };
    if (!staging.isValid())
        return failure(staging.errorString());
    const std::filesystem::path copy = QDir(staging.filePath(u"sample"_s)).filesystemPath();
    std::error_code error;
    std::filesystem::copy(QDir(installation::dataPath(u"sample"_s)).filesystemPath(), copy,
                          std::filesystem::copy_options::recursive, error);
    if (!error)
        std::filesystem::rename(copy, QDir(sample).filesystemPath(), error);
    if (error)
        return failure(QString::fromStdString(error.message()));
    return sample;
}

QString friendlyPath(const QString& path)
{
    const QString home = QDir::homePath();
    // Where paths start with a drive, `~` means nothing.
    const bool isAtHome = home.size() > 1 && home.startsWith(u'/') && isWithin(path, home);
    return QDir::toNativeSeparators(isAtHome ? u'~' + path.mid(home.size()) : path);
}

} // namespace mortise::studio
