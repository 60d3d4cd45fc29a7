#pragma once

#include "bus/Record.h"

#include <deque>
#include <memory>

namespace mortise {

/// Keeps records, packed. A copy is cheap, shares their bytes, and may be read on another thread while this grows.
class RecordLog : public RecordSink {
public:
    RecordLog() = default;
    RecordLog(const RecordLog& other);
    RecordLog(RecordLog&&) = default;
    RecordLog& operator=(RecordLog other);

    void write(const Record& record) override;

    size_t size() const { return m_records.size(); }
    /// Valid until that record is dropped.
    Record at(size_t index) const;
    /// The memory that it holds.
    size_t bytes() const;

    void dropOldest(size_t count);
    void clear() { dropOldest(size()); }

    /// JSON lines after a line with the format's version. Never overwrites a log of a newer version.
    Result<> save(const QString& path) const;
    /// Whether the file that it was opened from is a recording, which `run --replay` takes.
    bool canBeReplayed() const { return m_canBeReplayed; }
    /// Reads a saved log, a recording, or the output of `run --format json`.
    static Result<RecordLog> open(const QString& path);

private:
    struct Block {
        std::shared_ptr<char[]> bytes;
        size_t size = 0;
        size_t records = 0;
    };

    std::deque<Block> m_blocks;
    std::deque<const char*> m_records;
    /// What is left of the last block. A copy has none, so that only one log ever writes to a block.
    size_t m_room = 0;
    std::string m_scratch;
    bool m_canBeReplayed = false;
};

} // namespace mortise
