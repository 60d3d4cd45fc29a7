// C++ values as the JSON that crosses the bus. A struct and a Lua table with the same fields are the same value.
#pragma once

#include "json_reader.hpp"

#include <array>
#include <cmath>
#include <concepts>
#include <limits>
#include <optional>
#include <tuple>
#include <utility>

/// Inside a struct, names the fields that travel: `MORTISE_FIELDS(kind, strength)`.
#define MORTISE_FIELDS(...)                                                                                            \
    static constexpr std::string_view mortiseFieldNames = #__VA_ARGS__;                                                \
    auto mortiseFields()                                                                                               \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto mortiseFields() const                                                                                         \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

namespace mortise::sdk {

/// For a service with no arguments or no result. It is sent as null, and any value fits it.
struct Nothing {};

/// Any value, as its JSON text.
struct Json {
    std::string text = "null";
};

namespace detail {

template <class T>
concept Record = requires { T::mortiseFieldNames; };
template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;
template <class T>
concept Map = std::same_as<typename T::key_type, std::string> && requires { typename T::mapped_type; };
template <class T>
concept List = requires(T list) { list.push_back(std::declval<typename T::value_type>()); };

template <class T>
constexpr bool unsupported = false;

template <Record T>
constexpr auto fieldNames()
{
    std::array<std::string_view, std::tuple_size_v<decltype(std::declval<T&>().mortiseFields())>> names;
    std::string_view rest = T::mortiseFieldNames;
    for (std::string_view& name : names) {
        rest.remove_prefix(rest.find_first_not_of(", "));
        name = rest.substr(0, rest.find_first_of(", "));
        rest.remove_prefix(name.size());
    }
    return names;
}

/// Calls `visit(index, name, field)` for each field.
template <class T, class Visit>
void forEachField(T& record, Visit visit)
{
    constexpr auto names = fieldNames<std::remove_const_t<T>>();
    size_t index = 0;
    std::apply([&](auto&... fields) { ((visit(index, names[index], fields), ++index), ...); }, record.mortiseFields());
}

inline void writeString(std::string& out, std::string_view text)
{
    constexpr std::string_view digits = "0123456789abcdef";
    out += '"';
    for (const char c : text) {
        if (c == '"' || c == '\\')
            out += {'\\', c};
        else if (static_cast<unsigned char>(c) < ' ')
            out += {'\\', 'u', '0', '0', digits[size_t(c) / 16], digits[size_t(c) % 16]};
        else
            out += c;
    }
    out += '"';
}

template <class T>
void writeNumber(std::string& out, T number)
{
    std::array<char, 48> buffer;
    const std::string_view text(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr);
    out += text;
    if constexpr (std::floating_point<T>) {
        if (!std::isfinite(number))
            throw Error("JSON cannot hold NaN or an infinity");
        if (text.find_first_of(".e") == std::string_view::npos)
            out += ".0";
    }
}

/// Ends a container whose items each ended in a comma.
inline void close(std::string& out, char bracket)
{
    if (out.back() == ',')
        out.pop_back();
    out += bracket;
}

template <class T>
void write(std::string& out, const T& value);

template <class T>
void writeMember(std::string& out, std::string_view name, const T& value)
{
    // Left out, it is nil in Lua, where null would be Json.null, which counts as true.
    if constexpr (Optional<T>) {
        if (!value)
            return;
    }
    writeString(out, name);
    out += ':';
    write(out, value);
    out += ',';
}

template <class T>
void write(std::string& out, const T& value)
{
    if constexpr (std::same_as<T, Nothing>) {
        out += "null";
    } else if constexpr (std::same_as<T, Json>) {
        out += value.text;
    } else if constexpr (std::same_as<T, bool>) {
        out += value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<T>) {
        writeNumber(out, value);
    } else if constexpr (std::same_as<T, std::string>) {
        writeString(out, value);
    } else if constexpr (Optional<T>) {
        value ? write(out, *value) : write(out, Nothing{});
    } else if constexpr (Record<T>) {
        out += '{';
        forEachField(value, [&](size_t, std::string_view name, const auto& field) { writeMember(out, name, field); });
        close(out, '}');
    } else if constexpr (Map<T>) {
        out += '{';
        for (const auto& [name, field] : value)
            writeMember(out, name, field);
        close(out, '}');
    } else if constexpr (List<T>) {
        out += '[';
        for (const typename T::value_type& item : value) {
            write(out, item);
            out += ',';
        }
        close(out, ']');
    } else {
        static_assert(unsupported<T>, "This type cannot cross the bus. Does a struct lack MORTISE_FIELDS?");
    }
}

/// As in a contract, 2.0 is a whole number and 2.5 is not.
template <std::integral T>
T readInteger(JsonReader& reader)
{
    const std::string_view text = reader.number();
    if (T whole{}; parseNumber(text, whole))
        return whole;
    double real = 0;
    const bool whole = parseNumber(text, real) && real == std::trunc(real);
    const bool isFloat = text.find_first_of(".eE") != std::string_view::npos;
    if (!whole || !isFloat || real < double(std::numeric_limits<T>::min()) ||
        real >= std::ldexp(1.0, std::numeric_limits<T>::digits))
        throw Mismatch{whole ? "is out of range" : "must be a whole number"};
    return T(real);
}

template <class T>
void read(JsonReader& reader, T& value);

template <class T, class Describe>
void readPart(JsonReader& reader, T& value, Describe step)
{
    try {
        read(reader, value);
    } catch (Mismatch& mismatch) {
        mismatch.path.insert(0, step());
        throw;
    }
}

template <Record T>
void readRecord(JsonReader& reader, T& record)
{
    std::array<bool, fieldNames<T>().size()> seen{};
    reader.members([&](const std::string& key) {
        bool known = false;
        forEachField(record, [&](size_t index, std::string_view name, auto& field) {
            if (name == key) {
                readPart(reader, field, [&] { return "." + key; });
                known = seen[index] = true;
            }
        });
        if (!known)
            reader.skip();
    });
    forEachField(record, [&]<class Field>(size_t index, std::string_view name, const Field&) {
        if (!seen[index] && !Optional<Field> && !std::same_as<Field, Json>)
            throw Mismatch{"is missing", "." + std::string(name)};
    });
}

template <class T>
void read(JsonReader& reader, T& value)
{
    if constexpr (std::same_as<T, Nothing>) {
        reader.skip();
    } else if constexpr (std::same_as<T, Json>) {
        value.text = reader.skip();
    } else if constexpr (std::same_as<T, bool>) {
        value = reader.take("true");
        if (!value && !reader.take("false"))
            throw Mismatch{"must be true or false"};
    } else if constexpr (std::integral<T>) {
        value = readInteger<T>(reader);
    } else if constexpr (std::floating_point<T>) {
        if (!parseNumber(reader.number(), value))
            throw Mismatch{"is out of range"};
    } else if constexpr (std::same_as<T, std::string>) {
        value = reader.string();
    } else if constexpr (Optional<T>) {
        reader.take("null") ? value.reset() : read(reader, value.emplace());
    } else if constexpr (Record<T>) {
        readRecord(reader, value);
    } else if constexpr (Map<T>) {
        value.clear();
        reader.members([&](const std::string& key) {
            typename T::mapped_type field{};
            readPart(reader, field, [&] { return "." + key; });
            value.insert_or_assign(key, std::move(field));
        });
    } else if constexpr (List<T>) {
        value.clear();
        reader.items([&] {
            typename T::value_type item{};
            readPart(reader, item, [&] { return "[" + std::to_string(value.size() + 1) + "]"; });
            value.push_back(std::move(item));
        });
    } else {
        static_assert(unsupported<T>, "This type cannot cross the bus. Does a struct lack MORTISE_FIELDS?");
    }
}

} // namespace detail

template <class T>
std::string toJson(const T& value)
{
    std::string out;
    detail::write(out, value);
    return out;
}

/// Throws an Error that names the path to what does not fit, starting from `what`. Extra fields are passed over.
template <class T>
T fromJson(std::string_view json, std::string_view what = "value")
{
    T value{};
    try {
        detail::JsonReader reader(json);
        detail::read(reader, value);
    } catch (const detail::Mismatch& mismatch) {
        throw Error("the value does not fit its type: " + std::string(what) + mismatch.path + " " + mismatch.problem);
    }
    return value;
}

} // namespace mortise::sdk
