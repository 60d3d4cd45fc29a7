#include "host/PrivateLibrary.h"

#include "base/Files.h"
#include "base/Tr.h"
#include "platform/LibraryFile.h"
#include "runtime/Consent.h"

#include <QFileInfo>

namespace mortise::native {

Result<std::shared_ptr<PrivateLibrary>> PrivateLibrary::open(const QString& path, const QString& shownPath,
                                                             const NativeConsent& consent)
{
    if (!QFileInfo(path).isFile())
        return Failure{Tr::tr("Its library '%1' is missing. Build it for this system first.").arg(shownPath)};

    auto folder = ScratchFolder::make();
    const QString copy = folder ? (*folder)->filePath(fileName(path)) : QString();
    QFile original(path);
    if (!folder || !original.copy(copy)) {
        return Failure{Tr::tr("Its library '%1' could not be copied: %2")
                           .arg(shownPath, folder ? original.errorString() : folder.error())};
    }
    if (!platform::isWholeLibrary(copy))
        return Failure{Tr::tr("'%1' is not a whole library for this system. Build it again.").arg(shownPath)};
    if (!consentCovers(consent, path, copy)) {
        return Failure{Tr::tr("Its library '%1' is native code, which can do all that you can. If you trust it, "
                              "run with --allow-native, or allow it in the studio.")
                           .arg(shownPath)};
    }

    platform::unshareStatics(copy);
    auto opened = std::make_shared<PrivateLibrary>();
    opened->m_library.setFileName(copy);
    opened->m_library.setLoadHints(QLibrary::ResolveAllSymbolsHint);
    if (!opened->m_library.load())
        return Failure{opened->m_library.errorString().replace(copy, shownPath)};
    // On Linux the copy can go as soon as it is open. Windows keeps it until it is unloaded.
    if (!disk::remove(copy))
        opened->m_folder = std::move(*folder);
    return opened;
}

PrivateLibrary::~PrivateLibrary()
{
    if (!m_keepLoaded)
        m_library.unload();
}

} // namespace mortise::native
