#include "runtime/RecordLog.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/RecordFormat.h"

#include <QFile>
#include <QSaveFile>

namespace mortise {
namespace {

constexpr size_t blockBytes = size_t(1) << 20;
constexpr int64_t formatVersion = 1;
constexpr qint64 longestLine = qint64(256) << 20;
constexpr ValueLimits lineLimits{.depth = ValueLimits::mostDepth + 8, .bytes = size_t(longestLine)};

bool isHeader(ValueView line)
{
    return line["kind"].toString() == "log";
}

Result<> checkVersion(ValueView line, const QString& path)
{
    if (isHeader(line) && line["version"].toInt() > formatVersion)
        return Failure{Tr::tr("'%1' is a log from a newer version of Mortise.").arg(path)};
    return {};
}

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
    if (QFile old(path); old.open(QIODevice::ReadOnly)) {
        const Result<Value> header = Value::fromJson(toView(old.readLine(4096)));
        if (Result<> known = checkVersion(header ? header->view() : ValueView(), path); !known)
            return known;
    }
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        std::string text = R"({"kind":"log","version":)" + std::to_string(formatVersion) + "}\n";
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
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Failure{Tr::tr("Cannot read '%1': %2").arg(path, file.errorString())};
    if (file.peek(3) == "\xEF\xBB\xBF")
        file.skip(3);
    RecordLog log;
    ValueBuilder parsed;
    for (qint64 number = 1; !file.atEnd(); ++number) {
        QByteArray line;
        while (!line.endsWith('\n') && !file.atEnd() && !file.error() && line.size() < longestLine)
            line += file.readLine(1024);
        if (file.error())
            return Failure{Tr::tr("Cannot read '%1': %2").arg(path, file.errorString())};
        if (QByteArrayView(line).trimmed().isEmpty())
            continue;
        parsed.clear();
        const Result<> json = parsed.addJson(toView(line), lineLimits);
        // A run that was killed may leave its last line cut short.
        if (!json && file.atEnd() && !line.endsWith('\n') && log.size() > 0)
            break;
        if (const Result<> known = checkVersion(parsed.view(), path); !known)
            return known.failure();
        if (const std::optional<Record> record = recordFromJson(parsed.view())) {
            log.write(*record);
        } else if (!isHeader(parsed.view())) {
            return Failure{Tr::tr("Line %1 of '%2' is not a record of a run. %3")
                               .arg(QString::number(number), path, json ? QString() : json.error())
                               .trimmed()};
        }
    }
    return log;
}

} // namespace mortise
