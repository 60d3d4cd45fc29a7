#pragma once

#include "manage/bisect/Bisect.h"
#include "shell/Shell.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace mortise::studio {

/// Keeps the project on the stored profile, or on the trial of a search, whichever program changes them.
class ActiveProfile : public QObject {
    Q_OBJECT

public:
    ActiveProfile(Shell& shell, QObject* parent);

    const StoredProfile& profile() const { return m_profile; }
    const std::optional<Bisect>& bisect() const { return m_bisect; }
    /// For showing. Its resolution is null until the folder is read, and may trail its profile by a moment.
    Setup setup() const { return {m_profile, m_project.resolution()}; }

    void reload();

signals:
    void changed();

private:
    void watch();
    void repair();

    Shell& m_shell;
    Project& m_project;
    StoredProfile m_profile;
    std::optional<Bisect> m_bisect;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace mortise::studio
