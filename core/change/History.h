#pragma once

#include "change/Change.h"

#include <QDateTime>

#include <functional>

namespace mortise {

/// Where Mortise keeps a workspace's profiles and history.
QString stateFolder(const QString& root);
/// The file there that holds the entries which Mortise last wrote in the game's list.
QString listRecordPath(const QString& root);

/// The one way in which Mortise writes: changes to a workspace, applied all or nothing, and kept for undo.
/// It holds no state but its folder's name, so make one where you need it. Programs and threads take turns.
class History {
public:
    enum class Undo : uint8_t {
        Keep,
        /// For what needs no way back, such as generated pages. It leaves nothing behind in the root.
        Skip,
    };

    struct Entry {
        int number = 0;
        QString title;
        QDateTime time;
        QStringList paths;
    };

    /// Is given a sentence for the user, on the calling thread.
    using Notify = std::function<void(const QString&)>;

    /// Gives a file's bytes for an undo or a redo, where it has changed since; or nothing, to refuse that.
    using Merge = std::function<std::optional<QByteArray>(const QString& path, const QByteArray& kept,
                                                          const QByteArray& current)>;

    /// A change may also reach outside `root`, and onto other file systems.
    /// When an entry is dropped, the user's files in it go to the system's trash, and `notify` is told where.
    explicit History(QString root, Notify notify = {}, Merge merge = {})
        : m_root(std::move(root)), m_notify(std::move(notify)), m_merge(std::move(merge))
    {
    }

    /// `files` must still give what the change was made from; a failure names the file and leaves all as it was.
    /// A file with an unsaved buffer is saved with its edit, and undoing gives it the buffer's text.
    Result<> apply(const Change& change, const Files& files = *diskFiles(), Undo undo = Undo::Keep) const;

    /// What can be undone, newest first.
    Result<std::vector<Entry>> entries(size_t most = SIZE_MAX) const;
    /// What can be redone, the next one first. Their numbers are negative. A new change drops them all.
    Result<std::vector<Entry>> undone(size_t most = SIZE_MAX) const;
    /// What undoing or redoing an entry would do, for a preview.
    Result<Change> reversal(int number) const;
    /// Undoes the newest entry, which `number` must still be. Refused over a later edit, saved or not.
    Result<> undo(int number, const Files& files = *diskFiles()) const;
    /// Redoes the first of `undone`, which `number` must still be. Refused like an undo.
    Result<> redo(int number, const Files& files = *diskFiles()) const { return undo(number, files); }
    /// Drops the newest entry and leaves its files as they are, so that older ones can be reached.
    Result<> forget(int number) const;

    /// Passes one of Mortise's own files, and every kept version of it, through `edit`. Undo goes on working.
    Result<> rewriteAllVersions(const QString& path, const std::function<QByteArray(const QByteArray&)>& edit) const;

    /// Completes or takes back what a killed program left half done, and says so in a sentence; usually empty.
    /// Call it before reading a workspace. It costs next to nothing, and writes nothing, when all is well.
    Result<QString> recover() const;

private:
    Result<std::vector<Entry>> list(int sign, size_t most) const;

    QString m_root;
    Notify m_notify;
    Merge m_merge;
};

} // namespace mortise
