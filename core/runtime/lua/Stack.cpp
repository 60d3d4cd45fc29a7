#include "runtime/lua/Stack.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::lua {
namespace {

std::string_view modFile(const lua_Debug& frame)
{
    return frame.source[0] == '@' ? std::string_view(frame.source + 1, frame.srclen - 1) : std::string_view();
}

} // namespace

void replaceStandard(lua_State* L, const char* library, const char* name, lua_CFunction replacement)
{
    lua_getglobal(L, library);
    lua_getfield(L, -1, name);
    lua_pushcclosure(L, replacement, 1);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

SourceLine runningLine(lua_State* L)
{
    // The runtime's own frames are few, and finding a level takes as many steps as its number.
    constexpr int mostLevels = 50;
    lua_Debug frame;
    for (int level = 0; level < mostLevels && lua_getstack(L, level, &frame); ++level) {
        lua_getinfo(L, "l", &frame);
        if (frame.currentline > 0 && lua_getinfo(L, "S", &frame) && !modFile(frame).empty())
            return {modFile(frame), frame.currentline};
    }
    return {};
}

SourceLine popDefinition(lua_State* L)
{
    lua_Debug frame;
    lua_getinfo(L, ">S", &frame);
    return modFile(frame).empty() ? SourceLine() : SourceLine{modFile(frame), frame.linedefined};
}

lua_CFunction runningCFunction(lua_State* L, lua_Debug& frame)
{
    lua_getinfo(L, "f", &frame);
    const lua_CFunction function = lua_tocfunction(L, -1);
    lua_pop(L, 1);
    return function;
}

std::string dumpFunction(lua_State* L)
{
    std::string dump;
    const auto append = [](lua_State*, const void* bytes, size_t size, void* out) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
        return 0;
    };
    lua_dump(L, append, &dump, 0);
    return dump;
}

void raiseText(lua_State* L, const QString& message)
{
    pushText(L, message.toStdString());
    lua_error(L);
    Q_UNREACHABLE();
}

void fail(lua_State* L, const QString& message)
{
    const SourceLine where = runningLine(L);
    const QString position = u"%1:%2: "_s.arg(toQString(where.file), QString::number(where.line));
    raiseText(L, where.line ? position + message : message);
}

std::string_view textArgument(lua_State* L, int index, const char* function)
{
    if (lua_type(L, index) != LUA_TSTRING) {
        fail(L, Tr::tr("'%1' needs a name in a string, but got %2.")
                    .arg(QLatin1StringView(function), QLatin1StringView(luaL_typename(L, index))));
    }
    return textAt(L, index);
}

GlobalPath::GlobalPath(std::string_view path)
{
    for (size_t dot = 0; dot != std::string_view::npos; path.remove_prefix(dot + 1)) {
        dot = path.find('.');
        m_steps.emplace_back(path.substr(0, dot));
    }
}

int GlobalPath::resolve(lua_State* L, Access access) const
{
    // Raw, since a mod may make an error of reading a global that it lacks.
    pushName(L, m_steps[0]);
    int type = lua_rawget(L, -2);
    lua_replace(L, -2);
    for (const std::string& step : std::span(m_steps).subspan(1)) {
        if (type == LUA_TTABLE) {
            pushName(L, step);
            type = access == Access::Raw ? lua_rawget(L, -2) : lua_gettable(L, -2);
        } else {
            type = LUA_TNIL;
            lua_pushnil(L);
        }
        lua_replace(L, -2);
    }
    return type;
}

} // namespace mortise::lua
