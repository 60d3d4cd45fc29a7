#include "session/Session.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "change/Journal.h"
#include "check/Stages.h"
#include "content/KnownNames.h"
#include "content/Store.h"
#include "manage/apply/Apply.h"
#include "manage/profiles/Profiles.h"
#include "model/FolderWatcher.h"
#include "model/StoredLibraries.h"
#include "platform/FolderHandle.h"
#include "resolve/ResolveAgain.h"
#include "session/ProfileInForce.h"

#include <QDir>
#include <QPointer>

namespace mortise {
namespace {

Result<WorkspacePtr> currentWorkspace(const WorkspaceSource& source, const ResolutionPtr& old, const QStringList& stale,
                                      const Cancellation& cancellation)
{
    if (!old)
        return openWorkspace(source, cancellation);
    return stale.isEmpty() ? old->workspace : refreshWorkspace(*old->workspace, stale, source.files);
}

} // namespace

Session::Session(const Extensions& extensions, Jobs& jobs)
    : m_extensions(extensions),
      m_jobs(jobs),
      m_profile(std::make_shared<ProfileInForce>()),
      m_reading(jobs),
      m_checking(jobs)
{
    setCheckOptions({.readers = extensions.all<semantics::FactReader>()});
    connect(&m_reading, &Job::abandoned, this, [this] {
        if (!m_resolution)
            close();
    });
}

Session::~Session() = default;

void Session::open(const QString& folder, const QStringList& libraries, const QString& profileName)
{
    m_checking.cancel();
    m_root = folder.isEmpty() ? QString() : QDir::cleanPath(QDir(folder).absolutePath());
    m_rootHandle = std::make_unique<platform::FolderHandle>(m_root);
    m_libraries = libraries;
    m_profileName = profileName;
    m_profile = std::make_shared<ProfileInForce>();
    m_overrides = {};
    m_buffers.clear();
    m_stale.clear();
    m_jobs.discard(std::exchange(m_resolution, nullptr));
    m_jobs.discard(std::exchange(m_index, nullptr));
    m_jobs.discard(std::exchange(m_names, nullptr));
    m_jobs.discard(std::exchange(m_analysis, nullptr));
    watch();
    emit rootChanged();
    emit profileChanged();
    emit resolutionChanged();
    emit indexChanged();
    emit analysisChanged();
}

void Session::close()
{
    open({});
}

QString Session::movedRoot() const
{
    return m_root.isEmpty() || QFileInfo::exists(m_root) ? QString() : m_rootHandle->path();
}

void Session::setLibraries(const QStringList& libraries)
{
    if (std::exchange(m_libraries, libraries) != libraries)
        watch();
}

/// Reading waits for the watcher, so that no change falls between the two.
void Session::watch()
{
    m_reading.cancel();
    m_watching = false;
    m_watcher.reset();
    watchFoundLibraries({});
    if (m_root.isEmpty())
        return;
    QStringList statePaths = Profiles::folders(m_root) << HistoryFolder{m_root}.path() << content::storePath(m_root);
    // A game may keep its list beside its folder of mods, and the root may be that folder or one mod in it.
    for (const ModFormat* format : m_extensions.all<ModFormat>()) {
        if (const QString& list = format->traits().gameListName; !list.isEmpty())
            statePaths << m_root + u"/../"_s + list << m_root + u"/../../"_s + list;
    }
    m_watcher = std::make_unique<FolderWatcher>(QStringList{m_root} + m_libraries, statePaths);
    connect(m_watcher.get(), &FolderWatcher::ready, this, [this] {
        reloadProfile();
        m_watching = true;
        read();
    });
    // Queued, as a receiver may open another folder, which destroys the watcher.
    connect(m_watcher.get(), &FolderWatcher::changed, this, &Session::refresh, Qt::QueuedConnection);
    connect(m_watcher.get(), &FolderWatcher::failed, this, &Session::warned);
}

/// A world's game and add-ons, and the stored libraries, are known only once the folder has been read.
void Session::watchFoundLibraries(const QStringList& folders)
{
    if (std::exchange(m_foundLibraries, folders) == folders)
        return;
    m_foundWatcher.reset();
    if (folders.isEmpty())
        return;
    m_foundWatcher = std::make_unique<FolderWatcher>(folders, QStringList());
    connect(m_foundWatcher.get(), &FolderWatcher::changed, this, &Session::refresh, Qt::QueuedConnection);
    connect(m_foundWatcher.get(), &FolderWatcher::failed, this, &Session::warned);
}

void Session::setCheckOptions(const check::CheckOptions& options)
{
    m_checkOptions = std::make_shared<check::CheckOptions>(options);
}

void Session::reloadProfile()
{
    if (m_root.isEmpty())
        return;
    // The first snapshot should already have the profile, so this cannot wait for a workspace.
    const WorkspacePtr known = m_resolution ? workspace() : std::make_shared<Workspace>(Workspace{{m_root}});
    const auto old =
        std::exchange(m_profile, std::make_shared<ProfileInForce>(ProfileInForce::read(*known, m_profileName)));
    if (!m_resolution || old->choices(*known) != m_profile->choices(*known))
        read();
    emit profileChanged();
}

void Session::setOverrides(const Profile& overrides)
{
    m_overrides = overrides;
    read();
}

void Session::setBuffer(const QString& path, const QByteArray& bytes)
{
    m_buffers.insert(path, bytes);
    m_stale.insert(path);
    read();
}

void Session::dropBuffer(const QString& path)
{
    if (!m_buffers.remove(path))
        return;
    m_stale.insert(path);
    read();
}

FilesPtr Session::files() const
{
    return m_buffers.isEmpty() ? diskFiles() : withBuffers(diskFiles(), m_buffers);
}

Result<> Session::apply(const Change& change)
{
    Result<> applied = History(m_root, warningSink()).apply(change, *files());
    if (applied)
        wrote(change.paths());
    return applied;
}

void Session::wrote(const QStringList& paths)
{
    for (const QString& path : paths)
        m_buffers.remove(path);
    refresh(paths);
}

void Session::refresh(QStringList paths)
{
    if (paths.contains(m_root)) {
        const QString oldRoot = m_root;
        if (const QString newRoot = movedRoot(); !newRoot.isEmpty())
            emit moved(newRoot);
        else
            m_rootHandle = std::make_unique<platform::FolderHandle>(m_root);
        if (m_root != oldRoot)
            return;
    }
    const auto takeWithin = [&](const QString& folder) {
        return paths.removeIf([&](const QString& path) { return isWithin(path, folder); }) > 0;
    };
    if (takeWithin(HistoryFolder{m_root}.path()))
        emit historyChanged();
    if (takeWithin(content::storePath(m_root)))
        read();
    if (const QString libraries = storedLibrariesPath(m_root); paths.contains(libraries)) {
        m_stale.insert(libraries);
        read();
    }
    if (takeWithin(stateFolder(m_root)))
        reloadProfile();
    if (paths.isEmpty())
        return;
    m_stale.unite({paths.begin(), paths.end()});
    read();
    emit filesChanged(paths);
}

bool Session::isIndexed() const
{
    return m_watching && !m_reading.isRunning() && m_index && &m_index->resolution() == m_resolution.get();
}

bool Session::isSettled() const
{
    return m_root.isEmpty() || (m_watching && !m_reading.isRunning() && !m_checking.isRunning() && !m_rulesAreDue);
}

std::function<void(const QString&)> Session::warningSink()
{
    // Jobs outlives all work, which the session may not.
    return [jobs = &m_jobs, session = QPointer(this)](const QString& message) {
        QMetaObject::invokeMethod(jobs, [session, message] {
            if (session)
                emit session->warned(message);
        });
    };
}

void Session::read()
{
    if (!m_watching)
        return;
    WorkspaceSource source = m_extensions.source(m_root, m_libraries);
    source.files = files();
    const ResolutionPtr old = m_resolution && workspace()->givenLibraries == source.libraries ? m_resolution : nullptr;

    using Outcome = std::pair<Result<ResolutionPtr>, QString>;
    m_reading.start(
        Tr::tr("Reading the mods"),
        [source, old, stale = m_stale.values(), profile = m_profile,
         overrides = m_overrides](const Progress& progress) -> Outcome {
            const Result<QString> recovery = old ? QString() : History(source.root).recover();
            if (!old && recovery)
                std::ignore = dropStoredLists(source.root);
            const Result<WorkspacePtr> workspace = currentWorkspace(source, old, stale, progress.cancellation);
            if (!workspace)
                return {workspace.failure(), {}};
            const Profile choices = profile->choices(**workspace, overrides);
            return {old ? resolveAgain(*old, *workspace, choices) : resolve(*workspace, choices),
                    recovery ? *recovery : recovery.error()};
        },
        [this](const Outcome& outcome) {
            adopt(outcome.first);
            if (!outcome.second.isEmpty())
                emit warned(outcome.second);
        });
}

void Session::adopt(const Result<ResolutionPtr>& resolution)
{
    if (!resolution) {
        emit failed(resolution.error());
        return;
    }
    m_stale.clear();
    const Workspace& found = *(*resolution)->workspace;
    watchFoundLibraries(found.libraries.mid(found.givenLibraries.size()));
    ResolutionPtr old = std::exchange(m_resolution, *resolution);
    emit resolutionChanged();
    m_jobs.discard(std::move(old));
    readCode();
}

void Session::readCode()
{
    if (!m_resolution)
        return;
    m_checking.start(
        Tr::tr("Checking the mods"),
        [resolution = m_resolution, previous = m_index, options = m_checkOptions, names = m_names,
         recalls = m_recallsLoads](Progress& progress) {
            const auto analysis = check::readCode(resolution, *options, previous.get(), progress.cancellation);
            if (analysis && recalls)
                check::readNames(*analysis,
                                 content::recall(resolution->workspace->root, names ? names->survey() : nullptr),
                                 names.get());
            return analysis;
        },
        [this](const std::shared_ptr<check::Analysis>& analysis) {
            m_jobs.discard(std::exchange(m_index, {analysis, &analysis->index}));
            m_jobs.discard(std::exchange(m_names, analysis->names));
            // Those who waited for the index have every core, as the rules start afterwards.
            m_rulesAreDue = true;
            emit indexChanged();
            m_rulesAreDue = false;
            if (m_index.get() == &analysis->index)
                runRules(analysis);
        });
}

void Session::runRules(std::shared_ptr<check::Analysis> analysis)
{
    m_checking.start(
        Tr::tr("Checking the mods"),
        [analysis = std::move(analysis), previous = m_analysis, options = m_checkOptions](Progress& progress) {
            return check::addFindings(analysis, *options, previous.get(), progress.cancellation);
        },
        [this](check::AnalysisPtr checked) {
            m_analysis.swap(checked);
            emit analysisChanged();
            m_jobs.discard(std::move(checked));
        });
}

} // namespace mortise
