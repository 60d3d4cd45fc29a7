#pragma once

#include "base/Result.h"

#include <QHash>
#include <QSocketNotifier>

#include <functional>

namespace mortise {

/// The system's notices of what changes in folders, by inotify. QFileSystemWatcher does not say which file of a
/// folder changed or whether its writer is done, and needs a watch for each file to see one rewritten in place.
class FolderEvents {
public:
    enum class Event : uint8_t {
        /// It was made or written, and its writer may still have it open.
        Writing,
        Done,
        /// Notices were lost, so anything may have changed. It comes with no path.
        Overflow,
    };
    using Handler = std::function<void(const QString& path, Event event)>;

    /// Calls `handler` from this thread's event loop.
    explicit FolderEvents(Handler handler);
    ~FolderEvents();
    Q_DISABLE_COPY_MOVE(FolderEvents)

    /// Watches a folder's own entries. One that has gone meanwhile is no failure.
    Result<> watch(const QString& folder);

private:
    void drain();

    Handler m_handler;
    int m_queue;
    QString m_startFault;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    QHash<int, QString> m_folders;
};

} // namespace mortise
