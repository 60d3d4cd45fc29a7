#pragma once

#include "base/Diagnostic.h"
#include "base/Files.h"

#include <QSet>

namespace mortise {

inline constexpr QStringView gameStubsName = u"game-stubs.lua";

/// Decides which folders a walk below one root enters, so that it sees each once and survives link loops.
class FolderWalk {
public:
    /// `faults` gets a diagnostic for each folder that should have been entered and cannot be.
    FolderWalk(QString root, std::vector<Diagnostic>& faults) : m_root(std::move(root)), m_faults(faults) {}

    /// Hidden names, and the folder that macOS adds to archives.
    static bool skips(const QString& name) { return name.startsWith(u'.') || name == u"__MACOSX"; }

    /// `path` is that of `entry`.
    bool enters(const QString& path, const FolderEntry& entry);
    void reportUnreadable(const QString& path, const Failure& failure);

private:
    bool followsLink(const QString& path, const FolderEntry& entry);

    QString m_root;
    std::vector<Diagnostic>& m_faults;
    /// The real paths of the root and of each followed link's target.
    QSet<QString> m_entered;
};

} // namespace mortise
