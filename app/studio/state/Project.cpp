#include "state/Project.h"

#include "base/Tr.h"
#include "change/History.h"
#include "check/Analysis.h"
#include "model/FolderWatcher.h"
#include "resolve/ResolveAgain.h"

#include <QDir>

namespace mortise::studio {
namespace {

Result<ResolutionPtr> read(const WorkspaceSource& source, const ResolutionPtr& old, const QStringList& stale,
                           const std::optional<Profile>& profile, const Cancellation& cancellation)
{
    Result<WorkspacePtr> workspace = old ? old->workspace : nullptr;
    if (!old)
        workspace = openWorkspace(source, cancellation);
    else if (!stale.isEmpty())
        workspace = refreshWorkspace(*old->workspace, stale, source.files);
    if (!workspace)
        return workspace.failure();
    const Profile chosen = profile.value_or((*workspace)->gameList);
    return old ? resolveAgain(*old, *workspace, chosen) : resolve(*workspace, chosen);
}

} // namespace

Project::Project(const Extensions& extensions, Jobs& jobs)
    : m_extensions(extensions), m_jobs(jobs), m_reading(jobs), m_checking(jobs)
{
    connect(&m_reading, &Job::abandoned, this, [this] {
        if (!m_resolution)
            close();
    });
}

Project::~Project() = default;

void Project::open(const QString& folder, const QStringList& libraries)
{
    reset(QDir::cleanPath(QDir(folder).absolutePath()), libraries);
    watch();
}

void Project::close()
{
    reset({}, {});
}

void Project::reset(const QString& root, const QStringList& libraries)
{
    m_reading.cancel();
    m_checking.cancel();
    m_watcher.reset();
    m_watching = false;
    m_root = root;
    m_libraries = libraries;
    m_profile.reset();
    m_buffers.clear();
    m_stale.clear();
    m_jobs.discard(std::exchange(m_resolution, nullptr));
    m_jobs.discard(std::exchange(m_analysis, nullptr));
    emit rootChanged();
    emit resolutionChanged();
    emit analysisChanged();
}

void Project::setLibraries(const QStringList& libraries)
{
    if (std::exchange(m_libraries, libraries) != libraries)
        watch();
}

/// Reading waits for the watcher, so that no change falls between the two.
void Project::watch()
{
    if (m_root.isEmpty())
        return;
    m_reading.cancel();
    m_watching = false;
    m_watcher = std::make_unique<FolderWatcher>(QStringList{m_root} + m_libraries);
    connect(m_watcher.get(), &FolderWatcher::ready, this, [this] {
        m_watching = true;
        update();
    });
    connect(m_watcher.get(), &FolderWatcher::changed, this, &Project::refresh);
    connect(m_watcher.get(), &FolderWatcher::failed, this, &Project::warned);
}

void Project::setProfile(std::optional<Profile> profile)
{
    if (profile == m_profile)
        return;
    m_profile = std::move(profile);
    update();
}

void Project::setBuffer(const QString& path, const QByteArray& bytes)
{
    m_buffers.insert(path, bytes);
    m_stale.insert(path);
    update();
}

void Project::dropBuffer(const QString& path)
{
    if (!m_buffers.remove(path))
        return;
    m_stale.insert(path);
    update();
}

FilesPtr Project::files() const
{
    return m_buffers.isEmpty() ? diskFiles() : withBuffers(diskFiles(), m_buffers);
}

Result<> Project::apply(const Change& change)
{
    Result<> applied = History(m_root).apply(change, *files());
    if (applied)
        wrote(change.paths());
    return applied;
}

void Project::wrote(const QStringList& paths)
{
    for (const QString& path : paths)
        m_buffers.remove(path);
    refresh(paths);
}

void Project::refresh(const QStringList& paths)
{
    m_stale.unite({paths.begin(), paths.end()});
    update();
    emit filesChanged(paths);
}

bool Project::isSettled() const
{
    return m_root.isEmpty() || (m_watching && !m_reading.isRunning() && !m_checking.isRunning());
}

void Project::update()
{
    if (!m_watching)
        return;
    WorkspaceSource source = m_extensions.source(m_root, m_libraries);
    source.files = files();
    ResolutionPtr old = m_resolution;
    if (old && old->workspace->libraries != source.libraries)
        old = nullptr;

    m_reading.start(
        Tr::tr("Reading the mods"),
        [source, old, stale = m_stale.values(), profile = m_profile](const Progress& progress) {
            const Result<QString> recovery = old ? QString() : History(source.root).recover();
            return std::pair(read(source, old, stale, profile, progress.cancellation),
                             recovery ? *recovery : recovery.error());
        },
        [this](const std::pair<Result<ResolutionPtr>, QString>& outcome) {
            adopt(outcome.first);
            if (outcome.first && !outcome.second.isEmpty())
                emit warned(outcome.second);
        });
}

void Project::adopt(const Result<ResolutionPtr>& resolution)
{
    if (!resolution) {
        // Unsaved work outlives a folder that has gone away.
        if (m_buffers.isEmpty())
            close();
        emit failed(resolution.error());
        return;
    }
    m_stale.clear();
    ResolutionPtr old = std::exchange(m_resolution, *resolution);
    emit resolutionChanged();
    m_jobs.discard(std::move(old));
    analyse();
}

void Project::analyse()
{
    if (!m_resolution)
        return;
    m_checking.start(
        Tr::tr("Checking the mods"),
        [resolution = m_resolution, previous = m_analysis,
         readers = m_extensions.all<semantics::FactReader>()](Progress& progress) {
            return check::analyse(resolution, {readers}, previous.get(), progress.cancellation);
        },
        [this](check::AnalysisPtr analysis) {
            m_analysis.swap(analysis);
            emit analysisChanged();
            m_jobs.discard(std::move(analysis));
        });
}

} // namespace mortise::studio
