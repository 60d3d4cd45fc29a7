#include "runtime/RecordLog.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/LogFile.h"
#include "runtime/RecordFormat.h"

#include <QSaveFile>

namespace mortise {
namespace {

constexpr size_t blockBytes = size_t(1) << 20;

} // namespace

RecordLog::RecordLog(const RecordLog& other)
    : RecordSink(other), m_blocks(other.m_blocks), m_records(other.m_records), m_canBeReplayed(other.m_canBeReplayed)
{
}

RecordLog& RecordLog::operator=(RecordLog other)
{
    m_blocks.swap(other.m_blocks);
    m_records.swap(other.m_records);
    m_room = other.m_room;
    m_canBeReplayed = other.m_canBeReplayed;
    return *this;
}

void RecordLog::write(const Record& record)
{
    m_scratch.clear();
    appendPackedRecord(m_scratch, record);
    if (m_blocks.empty() || m_scratch.size() > m_room) {
        // Blocks start small, since most logs stay so.
        const size_t usual = m_blocks.empty() ? 4096 : std::min(blockBytes, 2 * m_blocks.back().size);
        m_room = std::max(usual, m_scratch.size());
        m_blocks.push_back({std::shared_ptr<char[]>(new char[m_room]), m_room});
    }
    Block& block = m_blocks.back();
    char* at = block.bytes.get() + block.size - m_room;
    m_room -= m_scratch.copy(at, m_scratch.size());
    m_records.push_back(at);
    ++block.records;
}

Record RecordLog::at(size_t index) const
{
    return unpackRecord(m_records[index]);
}

size_t RecordLog::bytes() const
{
    size_t total = m_records.size() * sizeof(const char*);
    for (const Block& block : m_blocks)
        total += block.size;
    return total;
}

void RecordLog::dropOldest(size_t count)
{
    for (count = std::min(count, size()); count > 0; --count) {
        m_records.pop_front();
        if (--m_blocks.front().records == 0)
            m_blocks.pop_front();
    }
}

Result<> RecordLog::save(const QString& path) const
{
    if (Result<> allowed = mayReplaceLogFile(path); !allowed)
        return allowed;
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        std::string text = logFileHeader(plainLogVersion);
        for (const char* record : m_records) {
            appendRecordJson(text, unpackRecord(record));
            if (text.size() >= blockBytes) {
                file.write(text.data(), qint64(text.size()));
                text.clear();
            }
        }
        file.write(text.data(), qint64(text.size()));
        if (file.commit())
            return {};
    }
    return Failure{Tr::tr("Cannot write '%1': %2").arg(path, file.errorString())};
}

Result<RecordLog> RecordLog::open(const QString& path)
{
    RecordLog log;
    const Result<> read = readLogFile(path, [&](std::string_view, ValueView json, const Record* record) {
        if (record)
            log.write(*record);
        else if (json["kind"].toString() == "setup")
            log.m_canBeReplayed = true;
    });
    if (!read)
        return read.failure();
    return log;
}

} // namespace mortise
