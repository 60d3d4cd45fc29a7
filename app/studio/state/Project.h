#pragma once

#include "extensions/Extensions.h"
#include "resolve/Resolution.h"
#include "state/Jobs.h"

namespace mortise {
class Change;
class FolderWatcher;
namespace check {
struct Analysis;
}
} // namespace mortise

namespace mortise::studio {

/// The open folder, as immutable snapshots. They are made off the UI thread, and follow the disk, the unsaved buffers
/// and the profile. Every call returns at once; a signal says when its snapshot is there.
class Project : public QObject {
    Q_OBJECT

public:
    Project(const Extensions& extensions, Jobs& jobs);
    ~Project() override;

    void open(const QString& folder, const QStringList& libraries = {});
    void close();
    /// The folder that is open or opening; empty for none.
    const QString& root() const { return m_root; }
    const QStringList& libraries() const { return m_libraries; }
    void setLibraries(const QStringList& libraries);

    /// Null until the folder has been read.
    const ResolutionPtr& resolution() const { return m_resolution; }
    WorkspacePtr workspace() const { return m_resolution ? m_resolution->workspace : nullptr; }
    /// The check result. It trails `resolution()` by a moment, so use its own `resolution` with it. Null at first.
    const std::shared_ptr<const check::Analysis>& analysis() const { return m_analysis; }

    /// Without one, the game's own list of enabled mods counts. The profile in force is `resolution()->profile`.
    void setProfile(std::optional<Profile> profile);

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
    void refresh(const QStringList& paths);
    /// Whether the snapshots reflect every request so far.
    bool isSettled() const;

signals:
    /// Another folder is about to be read, or none. The snapshots are null, and the profile and the buffers are gone.
    /// A profile that a receiver sets counts from the first snapshot on.
    void rootChanged();
    /// There is a new `resolution()`, which may be null.
    void resolutionChanged();
    void analysisChanged();
    /// Files or folders were written, made or removed, by any program.
    void filesChanged(const QStringList& paths);
    /// The folder could not be read. The project is closed, unless it has unsaved buffers.
    void failed(const QString& message);
    /// Something that the user should know, such as that changes on disk may go unseen.
    void warned(const QString& message);

private:
    void reset(const QString& root, const QStringList& libraries);
    void watch();
    void update();
    void adopt(const Result<ResolutionPtr>& resolution);
    void analyse();

    const Extensions& m_extensions;
    Jobs& m_jobs;
    QString m_root;
    QStringList m_libraries;
    std::optional<Profile> m_profile;
    QHash<QString, QByteArray> m_buffers;
    ResolutionPtr m_resolution;
    std::shared_ptr<const check::Analysis> m_analysis;
    /// Changed since `m_resolution` was read.
    QSet<QString> m_stale;
    std::unique_ptr<FolderWatcher> m_watcher;
    bool m_watching = false;
    Job m_reading;
    Job m_checking;
};

} // namespace mortise::studio
