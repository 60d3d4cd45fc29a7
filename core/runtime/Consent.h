#pragma once

#include "resolve/Resolution.h"
#include "runtime/RunOptions.h"

namespace mortise {

/// The hashes and folders in the user's settings. No workspace can add to them.
NativeConsent storedConsent();
/// Replaces them. `everything` is for one run, and is not stored.
Result<> storeConsent(const NativeConsent& consent);

/// SHA-256 in lower-case hex; empty for anything but a regular file that can be read.
QString hashOfFile(const QString& path);

/// Whether the library at `path` may run. The hash is taken from `copy`, the file that would be opened.
bool consentCovers(const NativeConsent& consent, const QString& path, const QString& copy);

struct UnapprovedLibrary {
    QString mod;
    QString path;
    QString hash;
};

/// The libraries of the loading mods that a run would refuse, so that the user can be asked first.
std::vector<UnapprovedLibrary> unapprovedLibraries(const Resolution& resolution, const NativeConsent& consent);

} // namespace mortise
