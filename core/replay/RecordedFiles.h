#pragma once

#include "base/Files.h"
#include "base/Value.h"

#include <mutex>

namespace mortise::replay {

/// Keeps each version of the files and folders that a run reads, and gives the same ones when it is repeated.
/// Time is counted in the commands that the run has begun. Between two of them a path has one version.
class RecordedFiles final : public Files {
public:
    /// With no `source`, nothing exists but what `addLine` is given.
    explicit RecordedFiles(FilesPtr source = {}) : m_source(std::move(source)) {}

    Result<QByteArray> read(const QString& path) const override;
    Result<std::vector<FolderEntry>> list(const QString& folder) const override;
    bool hasSource() const { return m_source != nullptr; }
    /// The version in use, or else the source's, which is then not kept.
    Result<QByteArray> peek(const QString& path) const;

    /// In the past, the source is not read.
    void setTime(size_t commands, std::function<bool()> isPast);
    /// Drops the versions of later times, and gives their paths.
    QStringList dropFuture();

    /// The versions that are new since the last time, as lines of a recording.
    std::string takeLines();
    void addLine(ValueView line);

private:
    using Versions = std::map<size_t, Result<QByteArray>>;
    struct History {
        Versions versions;
        /// The latest time at which it was read.
        size_t readAt = 0;
    };
    /// A folder's path ends with a slash.
    Result<QByteArray> content(const QString& key, const std::function<Result<QByteArray>()>& readSource) const;
    const Result<QByteArray>* versionInUse(const QString& key) const;

    FilesPtr m_source;
    size_t m_time = 0;
    std::function<bool()> m_isPast = [] { return false; };
    mutable std::mutex m_mutex;
    mutable std::map<QString, History> m_histories;
    mutable std::vector<std::pair<QString, const Versions::value_type*>> m_unwritten;
};

} // namespace mortise::replay
