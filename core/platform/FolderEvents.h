#pragma once

#include "base/Result.h"

#include <functional>
#include <memory>

namespace mortise {

/// The system's notices of what changes in folders. QFileSystemWatcher does not say which file of a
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
    /// Says that folders below `top` are about to be watched. Windows then watches them all from there, because it
    /// cannot rename a folder that has a watched one inside.
    void expectTree(const QString& top);

private:
    class Queue;
    std::unique_ptr<Queue> m_queue;
};

} // namespace mortise
