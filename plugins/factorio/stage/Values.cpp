#include "Values.h"

#include "base/Text.h"
#include "vm/Tables.h"

#include <cmath>

namespace mortise::factorio {
namespace {

/// As `tostring` gives it, without an address.
std::string textOf(const TValue& value)
{
    if (value.isString())
        return std::string(value.toText());
    if (value.tag == TValue::Number)
        return QByteArray::number(value.number, 'g', 14).toStdString();
    if (value.tag == TValue::Boolean)
        return value.boolean ? "true" : "false";
    return '<' + std::string(lua_typename(nullptr, value.tag & 15)) + '>';
}

void addTable(ValueBuilder& out, const Table& table, int depth, int64_t& room)
{
    double count = 0;
    bool isList = true;
    tables::forEach(table, [&](const TValue& key, const TValue&) {
        isList = isList && key.tag == TValue::Number && key.number == ++count;
    });
    const size_t opened = out.open(isList && count > 0 ? ValueView::Kind::Array : ValueView::Kind::Object);
    bool isCut = false;
    tables::forEach(table, [&](const TValue& key, const TValue& value) {
        if (std::exchange(isCut, room <= 0))
            return;
        room -= int64_t(key.toText().size() / bytesPerValue);
        if (!isList)
            out.key(toQString(textOf(key)).toStdString());
        addLuaValue(out, value, depth - 1, room);
    });
    out.close(opened);
}

} // namespace

void addLuaText(ValueBuilder& out, std::string_view text)
{
    isUtf8(text) ? out.addString(text) : out.addText(toQString(text));
}

void addLuaValue(ValueBuilder& out, const TValue& value, int depth, int64_t& room)
{
    constexpr double mostExact = 9007199254740992.0;
    room -= 1 + int64_t(value.toText().size() / bytesPerValue);
    if (room < 0 || (value.toTable() && depth <= 0))
        out.addString("…");
    else if (value.isNil())
        out.addNull();
    else if (value.tag == TValue::Boolean)
        out.addBool(value.boolean);
    else if (value.toTable())
        addTable(out, *value.table, depth, room);
    else if (value.tag != TValue::Number || !std::isfinite(value.number))
        addLuaText(out, textOf(value));
    else if (std::abs(value.number) <= mostExact && std::trunc(value.number) == value.number)
        out.addInt(int64_t(value.number));
    else
        out.addFloat(value.number);
}

std::string pathStep(const TValue& key)
{
    return key.isString() ? '.' + std::string(key.toText().substr(0, longestName)) : '[' + textOf(key) + ']';
}

void pushValue(lua_State* state, ValueView value)
{
    luaL_checkstack(state, 3, nullptr);
    if (value.isContainer()) {
        lua_newtable(state);
        for (int index = 0; const auto [key, item] : value) {
            if (value.kind() == ValueView::Kind::Object)
                lua_pushlstring(state, key.data(), key.size());
            else
                lua_pushinteger(state, ++index);
            pushValue(state, item);
            lua_rawset(state, -3);
        }
    } else if (value.kind() == ValueView::Kind::String) {
        lua_pushlstring(state, value.toString().data(), value.toString().size());
    } else if (value.isNumber()) {
        lua_pushnumber(state, value.toDouble());
    } else if (value.isNull()) {
        lua_pushnil(state);
    } else {
        lua_pushboolean(state, value.toBool());
    }
}

} // namespace mortise::factorio
