#include "runtime/lua/debug/LineHooks.h"

#include "runtime/lua/LuaVm.h"
#include "runtime/lua/debug/RawValues.h"

namespace mortise::lua {
namespace {

constexpr int outsideMask = LUA_MASKCALL;
/// In what a function with a breakpoint has called.
constexpr int belowMask = LUA_MASKCALL | LUA_MASKRET;
constexpr int insideMask = LUA_MASKCALL | LUA_MASKRET | LUA_MASKLINE;

void setLineMask(lua_State* L, int mask)
{
    const int old = lua_gethookmask(L);
    if (mask |= old& LUA_MASKCOUNT; mask != old)
        lua_sethook(L, LuaVm::onHook, mask, 1);
}

bool holdsBreakpoint(lua_State* L, lua_Debug& frame, const RunObserver& observer)
{
    lua_getinfo(L, "S", &frame);
    if (frame.source[0] != '@')
        return false;
    const int last = frame.linedefined == 0 ? std::numeric_limits<int>::max() : frame.lastlinedefined;
    return observer.hasBreakpointIn({frame.source + 1, frame.srclen - 1}, frame.linedefined, last);
}

/// For the function at `level`.
int maskFrom(lua_State* L, int level, const RunObserver& observer)
{
    // Finding a level takes as many steps as its number, so a deep stack is assumed to hold one.
    constexpr int mostLevels = 30;
    lua_Debug frame;
    for (int above = 0; lua_getstack(L, level + above, &frame); ++above) {
        if (above == mostLevels || holdsBreakpoint(L, frame, observer))
            return above == 0 ? insideMask : belowMask;
    }
    return outsideMask;
}

/// The rewriting for hooks puts code on the head of each function, and wraps the file in one that ends past its last
/// line.
bool isAddedLine(lua_State* L, lua_Debug& event)
{
    const int line = event.currentline;
    if (event.linedefined == event.lastlinedefined || (line != event.linedefined && line != event.lastlinedefined))
        return false;
    lua_getinfo(L, "u", &event);
    const bool isWholeFile = event.linedefined == 1 && event.isvararg && event.nparams == 0;
    return line == (isWholeFile ? event.lastlinedefined : event.linedefined);
}

void reportLine(lua_State* L, lua_Debug& event, RunObserver& observer)
{
    const int line = event.currentline;
    const bool wantsAll = observer.watch == RunObserver::Watch::AllLines;
    if (!wantsAll && !observer.hasBreakpointIn({}, line, line))
        return;
    lua_getinfo(L, "S", &event);
    const std::string_view file = usersFile(event);
    if (file.empty() || isAddedLine(L, event) || LuaVm::of(L).bus()->stack().isPaused())
        return;
    if (wantsAll || observer.hasBreakpointIn(file, line, line))
        observer.reached({.kind = RunPoint::Kind::Line, .line = {file, line}});
}

} // namespace

void armLineHooks(lua_State* L, const RunObserver& observer)
{
    const RunObserver::Watch watch = observer.watch;
    if (watch == RunObserver::Watch::Breakpoints)
        setLineMask(L, maskFrom(L, 0, observer));
    else
        setLineMask(L, watch == RunObserver::Watch::AllLines ? LUA_MASKLINE : 0);
}

void onLineHook(lua_State* L, lua_Debug& event, RunObserver& observer)
{
    if (event.event == LUA_HOOKLINE)
        return reportLine(L, event, observer);
    const int mask = lua_gethookmask(L);
    lua_Debug caller;
    if (event.event != LUA_HOOKRET) {
        if (holdsBreakpoint(L, event, observer))
            setLineMask(L, insideMask);
        else if ((mask & LUA_MASKLINE) && event.what[0] != 'C')
            setLineMask(L, belowMask);
    } else if (mask & LUA_MASKLINE) {
        setLineMask(L, maskFrom(L, 1, observer));
    } else if (lua_getstack(L, 1, &caller) && holdsBreakpoint(L, caller, observer)) {
        setLineMask(L, insideMask);
    }
}

} // namespace mortise::lua
