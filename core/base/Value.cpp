#include "base/Value.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QVarLengthArray>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace mortise {
namespace {

using Kind = ValueView::Kind;

/// Walks bytes of unknown origin, never past their end.
class Inspector {
public:
    explicit Inspector(std::string_view bytes) : m_rest(bytes) {}

    bool isOneValue() { return value(0) && m_rest.empty(); }

private:
    bool skip(size_t bytes)
    {
        if (bytes > m_rest.size())
            return false;
        m_rest.remove_prefix(bytes);
        return true;
    }
    bool length(uint32_t& length)
    {
        m_rest.copy(reinterpret_cast<char*>(&length), sizeof length);
        return skip(sizeof length);
    }
    bool text()
    {
        uint32_t size = 0;
        return length(size) && skip(size);
    }
    bool value(int depth)
    {
        // Records and replies wrap a value in a few more levels.
        if (m_rest.starts_with(ValueView::unsignedTag))
            return skip(9);
        if (m_rest.empty() || Kind(m_rest[0]) > Kind::Object || depth > 2 * ValueLimits::mostDepth)
            return false;
        const auto kind = Kind(m_rest[0]);
        m_rest.remove_prefix(1);
        if (kind <= Kind::Float)
            return kind <= Kind::True || skip(8);
        if (kind == Kind::String)
            return text();
        uint32_t count = 0;
        uint32_t size = 0;
        if (!length(count) || !length(size))
            return false;
        const size_t before = m_rest.size();
        while (count-- > 0) {
            if ((kind == Kind::Object && !text()) || !value(depth + 1))
                return false;
        }
        return before - m_rest.size() == size;
    }

    std::string_view m_rest;
};

/// RapidJSON's events, as calls of a builder.
class JsonEvents : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonEvents> {
public:
    JsonEvents(ValueBuilder& out, ValueLimits limits) : m_out(out), m_limits(limits), m_start(out.size()) {}

    const QString& fault() const { return m_fault; }

    bool Null()
    {
        m_out.addNull();
        return fits();
    }
    bool Bool(bool value)
    {
        m_out.addBool(value);
        return fits();
    }
    // RapidJSON 1.1 rounds some floats wrongly, so the digits are converted here.
    bool RawNumber(const char* text, rapidjson::SizeType size, bool)
    {
        int64_t integer = 0;
        double number = 0;
        uint64_t large = 0;
        const auto isWhole = [&](auto& into) {
            const auto [end, error] = std::from_chars(text, text + size, into);
            return error == std::errc() && end == text + size;
        };
        if (isWhole(integer))
            m_out.addInt(integer);
        else if (size >= std::numeric_limits<uint64_t>::digits10 && isWhole(large))
            m_out.addUnsigned(large);
        else if (std::from_chars(text, text + size, number).ec == std::errc())
            m_out.addFloat(number);
        else
            return fail(Tr::tr("The JSON number %1 is out of range.").arg(toQString({text, size}).left(40)));
        return fits();
    }
    bool String(const char* text, rapidjson::SizeType size, bool)
    {
        m_out.addString({text, size});
        return accept({text, size});
    }
    bool Key(const char* text, rapidjson::SizeType size, bool)
    {
        m_out.key({text, size});
        return accept({text, size});
    }
    bool StartObject() { return open(Kind::Object); }
    bool StartArray() { return open(Kind::Array); }
    bool EndObject(rapidjson::SizeType count) { return EndArray(count); }
    bool EndArray(rapidjson::SizeType count)
    {
        m_out.close(m_open.last(), count);
        m_open.removeLast();
        return true;
    }

private:
    bool open(Kind kind)
    {
        if (m_open.size() >= m_limits.depth)
            return fail(Tr::tr("The JSON value is deeper than %n level(s).", nullptr, m_limits.depth));
        m_open.append(m_out.open(kind));
        return fits();
    }
    bool accept(std::string_view text) { return isUtf8(text) ? fits() : fail(Tr::tr("The JSON text is not UTF-8.")); }
    bool fits()
    {
        return m_out.size() - m_start <= m_limits.bytes ||
               fail(Tr::tr("The JSON value is larger than %1 bytes.").arg(m_limits.bytes));
    }
    bool fail(const QString& message)
    {
        m_fault = message;
        return false;
    }

    ValueBuilder& m_out;
    ValueLimits m_limits;
    size_t m_start;
    QVarLengthArray<size_t, 16> m_open;
    QString m_fault;
};

/// The length of the character that starts `text` with a byte over 127, or 0 when it is not UTF-8.
size_t sequenceLength(std::string_view text)
{
    struct Discard {
        void Put(char) {}
    } discard;
    rapidjson::MemoryStream stream(text.data(), text.size());
    return rapidjson::UTF8<>::Validate(stream, discard) ? stream.Tell() : 0;
}

void appendNumber(std::string& out, ValueView number)
{
    char digits[32];
    if (const uint64_t large = number.toUnsigned()) {
        out += std::to_string(large);
        return;
    }
    const bool isFloat = number.kind() == Kind::Float;
    const char* end = isFloat ? std::to_chars(digits, std::end(digits), number.toDouble()).ptr
                              : std::to_chars(digits, std::end(digits), number.toInt()).ptr;
    const std::string_view text(digits, size_t(end - digits));
    out += text;
    if (isFloat && std::ranges::none_of(text, [](char c) { return c == '.' || c == 'e'; }))
        out += ".0";
}

void appendObject(std::string& out, ValueView object)
{
    QVarLengthArray<ValueView::Entry, 16> members;
    for (const ValueView::Entry member : object)
        members.append(member);
    // JSON text may repeat a key. The last one counts, so it sorts first.
    std::sort(members.begin(), members.end(), [](const auto& a, const auto& b) {
        const int order = a.key.compare(b.key);
        return order ? order < 0 : a.key.data() > b.key.data();
    });
    out += '{';
    for (qsizetype i = 0; i < members.size(); ++i) {
        if (i > 0 && members[i].key == members[i - 1].key)
            continue;
        if (i > 0)
            out += ',';
        appendJsonString(out, members[i].key);
        out += ':';
        members[i].value.appendJson(out);
    }
    out += '}';
}

} // namespace

std::optional<ValueView> ValueView::checked(std::string_view bytes)
{
    return Inspector(bytes).isOneValue() ? std::optional(ValueView(&bytes.front())) : std::nullopt;
}

ValueView ValueView::operator[](std::string_view key) const
{
    ValueView found;
    for (const Entry member : *this) {
        if (member.key == key && kind() == Kind::Object)
            found = member.value;
    }
    return found;
}

void ValueView::appendJson(std::string& out) const
{
    switch (kind()) {
    case Kind::Null:
        out += "null";
        return;
    case Kind::False:
    case Kind::True:
        out += toBool() ? "true" : "false";
        return;
    case Kind::Int:
    case Kind::Float:
        return appendNumber(out, *this);
    case Kind::String:
        return appendJsonString(out, toString());
    case Kind::Object:
        return appendObject(out, *this);
    case Kind::Array:
        out += '[';
        for (const Entry item : *this) {
            item.value.appendJson(out);
            out += ',';
        }
        if (count() > 0)
            out.pop_back();
        out += ']';
    }
}

std::string ValueView::toJson() const
{
    std::string json;
    appendJson(json);
    return json;
}

QJsonValue ValueView::toQJson() const
{
    if (kind() == Kind::Array) {
        QJsonArray items;
        for (const Entry item : *this)
            items.append(item.value.toQJson());
        return items;
    }
    if (kind() == Kind::Object) {
        QJsonObject members;
        for (const Entry member : *this)
            members.insert(toQString(member.key), member.value.toQJson());
        return members;
    }
    if (kind() == Kind::String)
        return toQString(toString());
    if (isNumber())
        return kind() == Kind::Int ? QJsonValue(qint64(toInt())) : QJsonValue(toDouble());
    return isNull() ? QJsonValue() : QJsonValue(toBool());
}

Result<Value> Value::fromJson(std::string_view json, ValueLimits limits)
{
    ValueBuilder builder;
    if (const Result<> added = builder.addJson(json, limits); !added)
        return added.failure();
    return builder.value();
}

Result<> ValueBuilder::addJson(std::string_view json, ValueLimits limits)
{
    const size_t start = size();
    JsonEvents events(*this, limits);
    rapidjson::MemoryStream stream(json.data(), json.size());
    rapidjson::ParseResult parsed = rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, events);
    // RapidJSON takes a NUL byte for the end.
    if (parsed && stream.Tell() < json.size())
        parsed.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
    if (parsed)
        return {};
    truncate(start);
    if (!events.fault().isEmpty())
        return Failure{events.fault()};
    return Failure{Tr::tr("This is not JSON at byte %1. %2")
                       .arg(QString::number(parsed.Offset() + 1), QLatin1StringView(GetParseError_En(parsed.Code())))};
}

void ValueBuilder::close(size_t opened)
{
    close(opened, 0);
    uint32_t count = 0;
    for ([[maybe_unused]] const ValueView::Entry entry : ValueView(m_buffer.data() + opened - 9))
        ++count;
    close(opened, count);
}

void ValueBuilder::reserve(size_t bytes)
{
    m_buffer.resize(std::max({bytes, 2 * m_buffer.size(), size_t(64)}));
}

bool isUtf8(std::string_view text)
{
    while (!text.empty()) {
        size_t length = 1;
        uint64_t word = 0;
        if (text.size() >= sizeof word && (std::memcpy(&word, text.data(), sizeof word), !(word & 0x8080808080808080)))
            length = sizeof word;
        else if (uchar(text[0]) > 127)
            length = sequenceLength(text);
        if (length == 0)
            return false;
        text.remove_prefix(length);
    }
    return true;
}

void appendJsonString(std::string& out, std::string_view text)
{
    out += '"';
    while (true) {
        size_t plain = 0;
        while (plain < text.size() && uchar(text[plain] - ' ') < 96 && text[plain] != '"' && text[plain] != '\\')
            ++plain;
        out += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty())
            break;
        const auto byte = uchar(text[0]);
        size_t length = 1;
        if (byte > 127) {
            length = sequenceLength(text);
            out += length ? text.substr(0, length) : "\xEF\xBF\xBD";
        } else if (byte >= ' ' || byte == '\n' || byte == '\t') {
            out += {'\\', byte == '\n' ? 'n' : byte == '\t' ? 't' : char(byte)};
        } else {
            out += {'\\', 'u', '0', '0', char('0' + byte / 16), "0123456789abcdef"[byte % 16]};
        }
        text.remove_prefix(std::max(length, size_t(1)));
    }
    out += '"';
}

} // namespace mortise
