#pragma once

#include "bus/Record.h"

#include <cstdio>
#include <vector>

namespace mortise {

/// One line of `run --format json`, with its line end.
void appendRecordJson(std::string& out, const Record& record);
/// The record that such a line, parsed, describes. It points into `object`.
std::optional<Record> recordFromJson(ValueView object);

/// The form in which records travel to the studio and lie in its memory. Only one build ever reads what it wrote.
void appendPackedRecord(std::string& out, const Record& record);
/// The record that `appendPackedRecord` wrote at `bytes`. It points there.
Record unpackRecord(const char* bytes);
/// Adds the whole records at the start of `bytes` to `records`, and gives their size. Fails on anything but records.
Result<size_t> unpackRecords(std::string_view bytes, std::vector<Record>& records);

/// What happened, on one line and without the frame, kind and mod: `tides.level {"port":"x"} → 3`.
/// Values are cut short past `mostBytes`.
QString recordSummary(const Record& record, size_t mostBytes = 400);

/// Writes records to a stream that nothing else writes to.
class RecordWriter : public RecordSink {
public:
    enum class Format : uint8_t { Json, Packed };

    RecordWriter(std::FILE* stream, Format format);

    void write(const Record& record) override;
    bool isFull() const override;
    void flush() override;
    void writeLast(const Record& record) override;

    /// The `errno` of the first write that failed, or 0.
    int error() const { return m_error; }

private:
    std::FILE* m_stream;
    Format m_format;
    std::string m_buffer;
    size_t m_wholeRecordsEnd = 0;
    int m_error = 0;
};

} // namespace mortise
