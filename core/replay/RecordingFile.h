#pragma once

#include "replay/Recording.h"

#include <QFile>

/// A recording on disk is a log of version 2: among its records stand lines of the kinds `setup`, `file`, `command`,
/// `change` and `frame`, in the order in which they happened.
namespace mortise::replay {

/// Runs nothing. The run's limits are the stricter of the file's and of `ours`, and native consent is ours alone.
Result<Recording> readRecording(const QString& path, const RunOptions& ours);

/// Writes a recording while it grows.
class RecordingWriter {
public:
    /// Past this size the file gets no more records, but still all that it takes to make them again.
    static constexpr qint64 mostRecordBytes = qint64(512) << 20;

    Result<> open(const QString& path, const RunSetup& setup);

    void addRecord(std::string_view json);
    void add(const RecordedCommand& command);
    void add(const RecordedChange& change);
    void addLines(std::string_view lines) { m_buffer += lines; }
    bool isFull() const;
    /// Makes the file whole, up to that frame.
    void flush(uint64_t frames);
    void cutAt(const Progress& progress);

    /// The first failure to write.
    const Result<>& outcome() const { return m_outcome; }

private:
    void add(const char* kind, const QJsonObject& fields);
    void check(bool succeeded);

    QFile m_file;
    std::string m_buffer;
    qint64 m_size = 0;
    uint64_t m_frames = 0;
    Result<> m_outcome;
};

} // namespace mortise::replay
