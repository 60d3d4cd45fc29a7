#include "runtime/RecordFormat.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Streams.h"

#include <array>
#include <charconv>
#include <numeric>
#include <utility>

namespace mortise {
namespace {

/// What a kind of record calls its fields in JSON.
struct FieldNames {
    std::string_view name = "topic";
    std::string_view text = "message";
    std::string_view cause = "cause";
    std::string_view value = "value";
};

constexpr FieldNames fieldNames(Record::Kind kind)
{
    if (kind == Record::Kind::Call)
        return {.name = "name", .text = "error", .value = "args"};
    if (kind == Record::Kind::Deliver)
        return {.cause = "event"};
    return kind == Record::Kind::Print ? FieldNames{.text = "text", .value = "values"} : FieldNames{};
}

class JsonFields {
public:
    explicit JsonFields(std::string& out) : m_out(out) {}

    std::string& key(std::string_view name)
    {
        char text[16] = ",\"";
        name.copy(text + 2, name.size());
        std::memcpy(text + 2 + name.size(), "\":", 2);
        return m_out.append(text, name.size() + 4);
    }
    void number(std::string_view name, uint64_t value)
    {
        char digits[20];
        key(name).append(digits, size_t(std::to_chars(digits, std::end(digits), value).ptr - digits));
    }
    void numberIfAny(std::string_view name, uint64_t value)
    {
        if (value)
            number(name, value);
    }
    void textIfAny(std::string_view name, std::string_view text)
    {
        if (!text.empty())
            appendJsonString(key(name), text);
    }

private:
    std::string& m_out;
};

/// A packed record is this, and then the bytes of each of its parts.
struct PackedHeader {
    static constexpr size_t parts = 8;
    static constexpr uint8_t magic = 0xA7;

    uint8_t mark;
    uint8_t kind;
    uint8_t ok;
    uint8_t retained;
    int32_t line;
    uint64_t frame;
    uint64_t id;
    uint64_t cause;
    std::array<uint32_t, parts> sizes;

    static PackedHeader at(const char* bytes)
    {
        PackedHeader header;
        std::memcpy(&header, bytes, sizeof header);
        return header;
    }
    size_t recordSize() const { return std::accumulate(sizes.begin(), sizes.end(), sizeof *this); }
};

QString shortened(std::string_view text, size_t mostBytes)
{
    if (text.size() <= mostBytes)
        return toQString(text);
    while (mostBytes > 0 && (text[mostBytes] & 0xC0) == 0x80)
        --mostBytes;
    return toQString(text.substr(0, mostBytes)) + u'…';
}

constexpr size_t fullBuffer = size_t(60) << 10;

} // namespace

void appendRecordJson(std::string& out, const Record& record)
{
    const Record::Kind kind = record.kind;
    const FieldNames names = fieldNames(kind);
    JsonFields fields(out);
    out.append("{\"kind\":\"").append(recordKindId(kind)) += '"';
    fields.number("frame", record.frame);
    fields.textIfAny("mod", record.mod);
    fields.numberIfAny("id", record.id);
    fields.numberIfAny(names.cause, record.cause);
    if (record.id && kind != Record::Kind::Reply)
        appendJsonString(fields.key(names.name), record.name);
    fields.textIfAny("provider", record.provider);
    if (kind == Record::Kind::Reply)
        fields.key("ok") += record.ok ? "true" : "false";
    if (kind == Record::Kind::Publish)
        fields.key("retained") += record.retained ? "true" : "false";
    if (kind == Record::Kind::Publish || kind == Record::Kind::Call || (kind == Record::Kind::Reply && record.ok) ||
        !record.value.isNull())
        record.value.appendJson(fields.key(names.value));
    if (kind == Record::Kind::Call && record.ok)
        record.result.appendJson(fields.key("result"));
    if (!record.ok || (kind >= Record::Kind::Refused && kind <= Record::Kind::Print))
        appendJsonString(fields.key(names.text), record.text);
    fields.textIfAny("file", record.source.file);
    fields.numberIfAny("line", uint64_t(record.source.line));
    fields.textIfAny("traceback", record.traceback);
    out += "}\n";
}

std::optional<Record> recordFromJson(ValueView object)
{
    const std::string_view id = object["kind"].toString();
    int kind = 0;
    while (kind < Record::kindCount && recordKindId(Record::Kind(kind)) != id)
        ++kind;
    if (kind == Record::kindCount)
        return {};
    Record record{.kind = Record::Kind(kind)};
    const FieldNames names = fieldNames(record.kind);
    for (const auto [key, value] : object) {
        if (key == "frame")
            record.frame = uint64_t(value.toInt());
        else if (key == "mod")
            record.mod = value.toString();
        else if (key == "id")
            record.id = uint64_t(value.toInt());
        else if (key == names.cause)
            record.cause = uint64_t(value.toInt());
        else if (key == names.name)
            record.name = value.toString();
        else if (key == names.value)
            record.value = value;
        else if (key == names.text)
            record.text = value.toString();
        else if (key == "provider")
            record.provider = value.toString();
        else if (key == "result")
            record.result = value;
        else if (key == "retained")
            record.retained = value.toBool();
        else if (key == "file")
            record.source.file = value.toString();
        else if (key == "line")
            record.source.line = int(value.toInt());
        else if (key == "traceback")
            record.traceback = value.toString();
        if (key == "error" || (key == "ok" && !value.toBool()))
            record.ok = false;
    }
    return record;
}

void appendPackedRecord(std::string& out, const Record& record)
{
    const std::string_view parts[PackedHeader::parts] = {record.mod,           record.name,          record.provider,
                                                         record.text,          record.traceback,     record.source.file,
                                                         record.value.bytes(), record.result.bytes()};
    PackedHeader header{PackedHeader::magic, uint8_t(record.kind), record.ok, record.retained,
                        record.source.line,  record.frame,         record.id, record.cause};
    for (size_t i = 0; i < PackedHeader::parts; ++i)
        header.sizes[i] = uint32_t(parts[i].size());
    size_t at = out.size();
    out.resize(at + header.recordSize());
    std::memcpy(&out[at], &header, sizeof header);
    at += sizeof header;
    for (const std::string_view part : parts)
        at += part.copy(&out[at], part.size());
}

Record unpackRecord(const char* bytes)
{
    const auto header = PackedHeader::at(bytes);
    bytes += sizeof header;
    size_t index = 0;
    const auto part = [&] {
        const size_t size = header.sizes[index++];
        return std::string_view(std::exchange(bytes, bytes + size), size);
    };
    return {.kind = Record::Kind(header.kind),
            .ok = header.ok != 0,
            .retained = header.retained != 0,
            .frame = header.frame,
            .id = header.id,
            .cause = header.cause,
            .mod = part(),
            .name = part(),
            .provider = part(),
            .text = part(),
            .traceback = part(),
            .source = {part(), header.line},
            .value = ValueView(&part().front()),
            .result = ValueView(&part().front())};
}

Result<size_t> unpackRecords(std::string_view bytes, std::vector<Record>& records)
{
    const auto damaged = [] { return Failure{Tr::tr("The run sent something that is not a record.")}; };
    size_t used = 0;
    while (bytes.size() - used >= sizeof(PackedHeader)) {
        const auto header = PackedHeader::at(&bytes[used]);
        if (header.mark != PackedHeader::magic || Record::Kind(header.kind) > Record::Kind::Debug)
            return damaged();
        const size_t end = used + header.recordSize();
        if (end > bytes.size())
            break;
        const size_t valueSize = header.sizes[PackedHeader::parts - 2];
        const size_t resultSize = header.sizes[PackedHeader::parts - 1];
        if (!ValueView::checked(bytes.substr(end - resultSize - valueSize, valueSize)) ||
            !ValueView::checked(bytes.substr(end - resultSize, resultSize)))
            return damaged();
        records.push_back(unpackRecord(&bytes[used]));
        used = end;
    }
    return used;
}

QString recordSummary(const Record& record, size_t mostBytes)
{
    const auto json = [&](ValueView value) { return shortened(value.toJson(), mostBytes); };
    const QString name = toQString(record.name);
    const QString text = shortened(record.text, mostBytes).replace(u'\n', u'↵').replace(u'\t', u' ');
    switch (record.kind) {
    case Record::Kind::Publish:
        return (record.retained ? Tr::tr("%1 %2 (retained)") : u"%1 %2"_s).arg(name, json(record.value));
    case Record::Kind::Deliver:
        return name;
    case Record::Kind::Call:
        return record.ok ? u"%1 %2 → %3"_s.arg(name, json(record.value), json(record.result))
                         : Tr::tr("%1 %2 failed: %3").arg(name, json(record.value), text);
    case Record::Kind::Reply:
    case Record::Kind::Debug:
        return record.ok ? json(record.value) : text;
    default:
        return text;
    }
}

RecordWriter::RecordWriter(std::FILE* stream, Format format) : m_stream(stream), m_format(format)
{
    // The last record must find room without allocating.
    m_buffer.reserve(2 * fullBuffer);
}

void RecordWriter::write(const Record& record)
{
    (m_format == Format::Json ? appendRecordJson : appendPackedRecord)(m_buffer, record);
    m_wholeRecordsEnd = m_buffer.size();
}

bool RecordWriter::isFull() const
{
    return m_buffer.size() >= fullBuffer;
}

void RecordWriter::flush()
{
    if (!m_error)
        m_error = platform::writeDirectly(m_stream, m_buffer);
    m_buffer.clear();
    m_wholeRecordsEnd = 0;
}

void RecordWriter::writeLast(const Record& record)
{
    m_buffer.resize(m_wholeRecordsEnd);
    flush();
    RecordSink::writeLast(record);
}

} // namespace mortise
