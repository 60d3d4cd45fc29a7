#pragma once

#include "base/Parallel.h"
#include "platform/ScratchFolder.h"

namespace mortise::debug {

/// A file that `run --record` writes, and `run --replay` reads.
class Recording {
public:
    explicit Recording(QString path) : m_path(std::move(path)) {}
    /// A place for a new one, which goes with its last holder. Null if there is no room for temporary files.
    static std::shared_ptr<const Recording> temporary();

    const QString& path() const { return m_path; }
    /// Copies what has been recorded so far. The run may go on meanwhile.
    Result<> saveAs(const QString& target, const Cancellation& cancellation = {}) const;

private:
    QString m_path;
    std::unique_ptr<ScratchFolder> m_folder;
};

using RecordingPtr = std::shared_ptr<const Recording>;

} // namespace mortise::debug
