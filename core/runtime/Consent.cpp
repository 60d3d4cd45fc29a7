#include "runtime/Consent.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace mortise {
namespace {

/// A file of its own, which both programs read whatever their names.
QSettings consentSettings()
{
    return {QSettings::IniFormat, QSettings::UserScope, u"mortise"_s, u"native-consent"_s};
}

/// Links are followed, so that one inside a trusted folder cannot lend its trust to a file outside.
bool isTrusted(const NativeConsent& consent, const QString& path)
{
    const QString file = QFileInfo(path).canonicalFilePath();
    return consent.everything || std::ranges::any_of(consent.folders, [&](const QString& folder) {
               const QString trusted = QFileInfo(folder).canonicalFilePath();
               return QDir::isAbsolutePath(folder) && !trusted.isEmpty() && isWithin(file, trusted);
           });
}

} // namespace

NativeConsent storedConsent()
{
    const QSettings settings = consentSettings();
    return {.hashes = settings.value("hashes").toStringList(), .folders = settings.value("folders").toStringList()};
}

Result<> storeConsent(const NativeConsent& consent)
{
    QSettings settings = consentSettings();
    settings.setValue("hashes", consent.hashes);
    settings.setValue("folders", consent.folders);
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return Failure{Tr::tr("Your choice could not be saved in '%1'.").arg(settings.fileName())};
    return {};
}

QString hashOfFile(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
        return {};
    return QString::fromLatin1(hash.result().toHex());
}

bool consentCovers(const NativeConsent& consent, const QString& path, const QString& copy)
{
    if (isTrusted(consent, path))
        return true;
    const QString hash = hashOfFile(copy);
    return !hash.isEmpty() && consent.hashes.contains(hash);
}

std::vector<UnapprovedLibrary> unapprovedLibraries(const Resolution& resolution, const NativeConsent& consent)
{
    std::vector<UnapprovedLibrary> found;
    for (const ModIndex index : resolution.order) {
        const Mod& mod = resolution.mod(index);
        if (mod.nativeLibrary.isEmpty() || isTrusted(consent, mod.nativeLibrary))
            continue;
        const QString hash = hashOfFile(mod.nativeLibrary);
        if (!hash.isEmpty() && !consent.hashes.contains(hash))
            found.push_back({mod.id, mod.nativeLibrary, hash});
    }
    return found;
}

} // namespace mortise
