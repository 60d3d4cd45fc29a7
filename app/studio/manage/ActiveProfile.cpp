#include "manage/ActiveProfile.h"

#include "manage/profiles/Profiles.h"

namespace mortise::studio {
namespace {

constexpr int settlingMs = 60;

} // namespace

ActiveProfile::ActiveProfile(Shell& shell, QObject* parent)
    : QObject(parent), m_shell(shell), m_project(shell.studio().project)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMs);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &ActiveProfile::reload);
    connect(&m_project, &Project::rootChanged, this, [this] {
        m_shell.dismiss(u"profile.damage"_s);
        if (const QStringList old = m_watcher.directories() + m_watcher.files(); !old.isEmpty())
            m_watcher.removePaths(old);
        m_profile = {};
        reload();
    });
    connect(&m_project, &Project::filesChanged, this, [this](const QStringList& paths) {
        if (std::ranges::any_of(paths,
                                [this](const QString& path) { return isWithin(path, stateFolder(m_project.root())); }))
            reload();
    });
    connect(&m_project, &Project::resolutionChanged, this, &ActiveProfile::repair);
}

void ActiveProfile::watch()
{
    QStringList paths = Profiles::folders(m_project.root()) << m_project.root() << m_profile.file.path;
    const QStringList watched = m_watcher.directories() + m_watcher.files();
    paths.removeIf([&](const QString& path) { return watched.contains(path) || !QFileInfo::exists(path); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

void ActiveProfile::reload()
{
    m_bisect.reset();
    if (m_project.root().isEmpty()) {
        emit changed();
        return;
    }
    watch();
    // The first snapshot should already have the profile, so this cannot wait for a workspace.
    const WorkspacePtr workspace =
        m_project.workspace() ? m_project.workspace() : std::make_shared<Workspace>(Workspace{{m_project.root()}});
    const Profiles profiles(*workspace);
    const auto loaded = profiles.load();
    const auto bisect = Bisect::load(workspace->root);
    m_profile = loaded ? *loaded : StoredProfile{.name = profiles.activeName()};
    m_bisect = bisect ? *bisect : std::nullopt;
    watch();
    if (!loaded || !bisect)
        m_shell.notify(
            {.severity = Severity::Error, .text = loaded ? bisect.error() : loaded.error(), .id = u"profile"_s});
    else
        m_shell.dismiss(u"profile"_s);

    if (m_bisect)
        m_project.setProfile(m_bisect->trialProfile(m_profile.choices));
    else
        m_project.setProfile(m_profile.file.state == StateFile::State::Missing ? std::nullopt
                                                                               : std::optional(m_profile.choices));
    emit changed();
    repair();
}

void ActiveProfile::repair()
{
    const WorkspacePtr workspace = m_project.workspace();
    if (!workspace || std::exchange(m_profile.damage, {}).isEmpty())
        return;
    const Profiles profiles(*workspace);
    const auto damaged = profiles.load();
    if (!damaged || damaged->damage.isEmpty())
        return;
    const auto report = profiles.repair(*damaged);
    m_shell.notify({.severity = Severity::Warning,
                    .text = report ? *report : damaged->damage + u' ' + report.error(),
                    .id = u"profile.damage"_s});
}

} // namespace mortise::studio
