#pragma once

#include "base/Result.h"

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

class QJsonValue;

namespace mortise {

/// Reads a JSON value that lies in one flat buffer, which it does not own. The default is null.
///
/// A value is a `Kind` byte and then: 8 bytes for a number; a 32-bit length and the bytes for a string; a 32-bit count,
/// a 32-bit length and the content for an array or object. An object's keys are a length and bytes, in any order.
/// An integer that fits only 64 unsigned bits counts as a float, but keeps its digits in JSON text.
class ValueView {
public:
    enum class Kind : uint8_t { Null, False, True, Int, Float, String, Array, Object };
    struct Entry;
    class Iterator;

    ValueView() = default;
    /// `bytes` must come from `bytes()`. For those of unknown origin there is `checked`.
    explicit ValueView(const char* bytes) : m_bytes(bytes) {}
    static std::optional<ValueView> checked(std::string_view bytes);

    /// The first byte of such an integer.
    static constexpr char unsignedTag = char(Kind::Float) | 8;

    Kind kind() const { return Kind(*m_bytes & 7); }
    bool isNull() const { return kind() == Kind::Null; }
    bool isNumber() const { return kind() == Kind::Int || kind() == Kind::Float; }
    bool isContainer() const { return kind() >= Kind::Array; }

    // Each gives false, zero or nothing for a value of another kind.
    bool toBool() const { return kind() == Kind::True; }
    int64_t toInt() const { return kind() == Kind::Int ? read<int64_t>(m_bytes + 1) : 0; }
    uint64_t toUnsigned() const { return *m_bytes == unsignedTag ? read<uint64_t>(m_bytes + 1) : 0; }
    double toDouble() const
    {
        if (*m_bytes == char(Kind::Float))
            return read<double>(m_bytes + 1);
        return *m_bytes == unsignedTag ? double(toUnsigned()) : double(toInt());
    }
    std::string_view toString() const { return kind() == Kind::String ? text(m_bytes + 1) : std::string_view(); }
    uint32_t count() const { return isContainer() ? read<uint32_t>(m_bytes + 1) : 0; }

    /// `for (auto [key, value] : view)` visits an object's members, or an array's items with empty keys.
    Iterator begin() const;
    Iterator end() const;
    /// An object's member; null when it has none of that name.
    ValueView operator[](std::string_view key) const;

    std::string_view bytes() const { return {m_bytes, size()}; }

    /// Compact, with sorted keys. Floats keep a fraction or an exponent.
    void appendJson(std::string& out) const;
    std::string toJson() const;
    /// For showing. Qt does not tell 2.0 from 2.
    QJsonValue toQJson() const;

private:
    static constexpr size_t containerHeader = 9;

    template <class T>
    static T read(const char* at)
    {
        T value;
        std::memcpy(&value, at, sizeof value);
        return value;
    }
    static std::string_view text(const char* at) { return {at + 4, read<uint32_t>(at)}; }

    size_t size() const
    {
        if (kind() <= Kind::Float)
            return kind() <= Kind::True ? 1 : 9;
        return kind() == Kind::String ? 5 + read<uint32_t>(m_bytes + 1) : containerHeader + read<uint32_t>(m_bytes + 5);
    }

    static constexpr char null[16] = {};
    const char* m_bytes = null;
};

struct ValueView::Entry {
    std::string_view key;
    ValueView value;
};

class ValueView::Iterator {
public:
    Iterator(const char* at, bool keyed) : m_at(at), m_keyed(keyed) {}

    Entry operator*() const
    {
        if (!m_keyed)
            return {{}, ValueView(m_at)};
        const std::string_view key = text(m_at);
        return {key, ValueView(key.data() + key.size())};
    }
    void operator++()
    {
        const ValueView value = (**this).value;
        m_at = value.m_bytes + value.size();
    }
    bool operator==(const Iterator&) const = default;

private:
    const char* m_at;
    bool m_keyed;
};

inline ValueView::Iterator ValueView::begin() const
{
    return {m_bytes + (isContainer() ? containerHeader : size()), kind() == Kind::Object};
}

inline ValueView::Iterator ValueView::end() const
{
    return {m_bytes + size(), kind() == Kind::Object};
}

/// How large a value may be. The size is that of the flat buffer.
struct ValueLimits {
    static constexpr int mostDepth = 1000;

    int depth = 128;
    size_t bytes = size_t(16) << 20;
};

/// A JSON value that owns its buffer. Integers keep 64 bits, and floats stay floats.
class Value {
public:
    Value() = default;
    explicit Value(ValueView view) : m_bytes(view.bytes()) {}

    static Result<Value> fromJson(std::string_view json, ValueLimits limits = {});

    ValueView view() const { return ValueView(m_bytes.c_str()); }
    operator ValueView() const { return view(); }

private:
    std::string m_bytes;
};

/// Writes one value, front to back. Give it only finite numbers and UTF-8. It keeps its memory for the next value.
class ValueBuilder {
public:
    using Kind = ValueView::Kind;

    void addNull() { *grow(1) = char(Kind::Null); }
    void addBool(bool value) { *grow(1) = char(value ? Kind::True : Kind::False); }
    void addInt(int64_t value) { addNumber(Kind::Int, &value); }
    void addUnsigned(uint64_t value) { addNumber(Kind(ValueView::unsignedTag), &value); }
    void addFloat(double value) { addNumber(Kind::Float, &value); }
    void addString(std::string_view text)
    {
        char* at = grow(5 + text.size());
        *at = char(Kind::String);
        putText(at + 1, text);
    }
    void addText(const QString& text) { addString(text.toStdString()); }
    void add(ValueView value) { value.bytes().copy(grow(value.bytes().size()), std::string_view::npos); }
    /// On failure nothing is added.
    Result<> addJson(std::string_view json, ValueLimits limits = {});

    /// Starts an array or an object. Hand the result to `close`.
    size_t open(Kind kind)
    {
        *grow(9) = char(kind);
        return m_size;
    }
    /// Comes before each of an object's values.
    ValueBuilder& key(std::string_view name)
    {
        putText(grow(4 + name.size()), name);
        return *this;
    }
    void close(size_t opened, uint32_t count)
    {
        const uint32_t header[] = {count, uint32_t(m_size - opened)};
        std::memcpy(m_buffer.data() + opened - sizeof header, header, sizeof header);
    }
    /// Counts the content itself.
    void close(size_t opened);

    size_t size() const { return m_size; }
    /// Drops what was added since `size()` was `size`.
    void truncate(size_t size) { m_size = size; }
    void clear() { m_size = 0; }
    /// Null while nothing is added. Valid until the next change.
    ValueView view() const { return m_size ? ValueView(m_buffer.data()) : ValueView(); }
    Value value() const { return Value(view()); }

private:
    char* grow(size_t bytes)
    {
        if (m_size + bytes > m_buffer.size()) [[unlikely]]
            reserve(m_size + bytes);
        m_size += bytes;
        return m_buffer.data() + m_size - bytes;
    }
    void reserve(size_t bytes);
    void addNumber(Kind kind, const void* number)
    {
        char* at = grow(9);
        *at = char(kind);
        std::memcpy(at + 1, number, 8);
    }
    static void putText(char* at, std::string_view text)
    {
        const auto length = uint32_t(text.size());
        std::memcpy(at, &length, 4);
        text.copy(at + 4, length);
    }

    std::string m_buffer;
    size_t m_size = 0;
};

bool isUtf8(std::string_view text);

/// Appends `text` in quotes. Bytes that are not UTF-8 become U+FFFD.
void appendJsonString(std::string& out, std::string_view text);

} // namespace mortise
