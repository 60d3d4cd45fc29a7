#pragma once

#include "extensions/Extensions.h"
#include "resolve/Resolution.h"
#include "session/Jobs.h"

namespace mortise {

class Change;
class FolderWatcher;
struct ProfileInForce;
namespace check {
struct Analysis;
struct CheckOptions;
} // namespace check
namespace content {
class KnownNames;
}
namespace platform {
class FolderHandle;
}
namespace semantics {
class Index;
}

/// An open workspace, as immutable snapshots. They are made on other threads, and follow the disk, the unsaved buffers
/// and the stored profile. Every call returns at once, and the newest request wins; a signal says when its snapshot is
/// there. It needs an event loop, and writes to the workspace only to finish what a killed program left half done.
class Session : public QObject {
    Q_OBJECT

public:
    Session(const Extensions& extensions, Jobs& jobs);
    ~Session() override;

    /// `profileName` is the profile to follow in place of the active one.
    void open(const QString& folder, const QStringList& libraries = {}, const QString& profileName = {});
    void close();
    /// The folder that is open or opening; empty for none.
    const QString& root() const { return m_root; }
    /// Where the folder is now, if it was renamed or moved and nothing has taken its place; else empty.
    QString movedRoot() const;
    const QStringList& libraries() const { return m_libraries; }
    void setLibraries(const QStringList& libraries);

    /// Null until the folder has been read.
    const ResolutionPtr& resolution() const { return m_resolution; }
    WorkspacePtr workspace() const { return m_resolution ? m_resolution->workspace : nullptr; }
    /// What the code shows. It comes between `resolution()` and `analysis()`, and waits for no rule. Null at first.
    const std::shared_ptr<const semantics::Index>& index() const { return m_index; }
    /// What the folder's last load showed, in any program. It comes with `index()`, and is null if there was none.
    const std::shared_ptr<const content::KnownNames>& names() const { return m_names; }
    /// Whether to heed that load, from the next check on. A session starts out heeding it.
    void setRecallsLoads(bool recalls) { m_recallsLoads = recalls; }
    /// The check result. It trails `resolution()` by a moment, so use its own `resolution` with it. Null at first.
    const std::shared_ptr<const check::Analysis>& analysis() const { return m_analysis; }
    /// They count from the next check on.
    void setCheckOptions(const check::CheckOptions& options);

    /// `resolution()` trails it by a moment.
    const ProfileInForce& profile() const { return *m_profile; }
    /// Reads the stored profile again now, without waiting for the watcher.
    void reloadProfile();
    /// Disables mods and chooses providers on top of the profile, until the folder closes.
    void setOverrides(const Profile& overrides);

    /// Makes every reader see `bytes` (as they would be saved) in place of the file.
    void setBuffer(const QString& path, const QByteArray& bytes);
    void dropBuffer(const QString& path);
    const QHash<QString, QByteArray>& buffers() const { return m_buffers; }
    /// The disk, with the unsaved buffers on top.
    FilesPtr files() const;

    /// Applies a small change at once, and keeps it for undo. For a large one, use History in a job, then `wrote`.
    Result<> apply(const Change& change);
    /// Drops the buffers of paths that this program has written, and reads them again.
    void wrote(const QStringList& paths);
    /// Reads these paths again now, without waiting for the watcher.
    void refresh(QStringList paths);
    /// Whether `index()` reflects every request so far.
    bool isIndexed() const;
    /// Whether the snapshots reflect every request so far.
    bool isSettled() const;
    /// A function that jobs can call, on any thread, to have `warned` emitted.
    std::function<void(const QString&)> warningSink();

signals:
    /// Another folder is about to be read, or none. The snapshots are null, and the buffers are gone.
    void rootChanged();
    /// There is a new `resolution()`, which may be null.
    void resolutionChanged();
    void indexChanged();
    void analysisChanged();
    /// `profile()` was read again.
    void profileChanged();
    /// Files or folders were written, made or removed, by any program. Mortise's own state is not among them.
    void filesChanged(const QStringList& paths);
    /// Some program has added to the undo history, or taken from it.
    void historyChanged();
    /// The folder was renamed or moved. Unless a receiver opens it there, reading it fails next.
    void moved(const QString& newRoot);
    /// The folder could not be read. The last snapshots stay, and the next change tries again.
    void failed(const QString& message);
    /// Something that the user should know, such as that changes on disk may go unseen.
    void warned(const QString& message);

private:
    void watch();
    void watchFoundLibraries(const QStringList& folders);
    void read();
    void adopt(const Result<ResolutionPtr>& resolution);
    void readCode();
    void runRules(std::shared_ptr<check::Analysis> analysis);

    const Extensions& m_extensions;
    Jobs& m_jobs;
    QString m_root;
    std::unique_ptr<platform::FolderHandle> m_rootHandle;
    QStringList m_libraries;
    QString m_profileName;
    std::shared_ptr<const ProfileInForce> m_profile;
    Profile m_overrides;
    std::shared_ptr<const check::CheckOptions> m_checkOptions;
    QHash<QString, QByteArray> m_buffers;
    ResolutionPtr m_resolution;
    std::shared_ptr<const semantics::Index> m_index;
    std::shared_ptr<const content::KnownNames> m_names;
    std::shared_ptr<const check::Analysis> m_analysis;
    /// Changed since `m_resolution` was read.
    QSet<QString> m_stale;
    std::unique_ptr<FolderWatcher> m_watcher;
    QStringList m_foundLibraries;
    std::unique_ptr<FolderWatcher> m_foundWatcher;
    bool m_watching = false;
    bool m_recallsLoads = true;
    /// The index is being announced, and the rules have yet to start.
    bool m_rulesAreDue = false;
    Job m_reading;
    Job m_checking;
};

} // namespace mortise
