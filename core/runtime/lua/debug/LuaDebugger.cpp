#include "runtime/lua/debug/LuaDebugger.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/HookKeys.h"
#include "runtime/lua/LuaMod.h"
#include "runtime/lua/Repeatable.h"
#include "runtime/lua/debug/LineHooks.h"

namespace mortise::lua {
namespace {

/// Finding a level takes as many steps as its number.
constexpr int mostSearchedLevels = 1000;

uint32_t coroutineId(lua_State* thread)
{
    return uint32_t(reinterpret_cast<uintptr_t>(thread));
}

int levelCount(lua_State* L)
{
    lua_Debug frame;
    int known = 0;
    int beyond = 1;
    for (; lua_getstack(L, beyond - 1, &frame); beyond *= 2)
        known = beyond;
    while (beyond - known > 1) {
        const int middle = (known + beyond) / 2;
        (lua_getstack(L, middle - 1, &frame) ? known : beyond) = middle;
    }
    return known;
}

/// Lua names a function by how it was called, so one that the runtime called is searched for among the globals.
std::string functionName(const Frame& frame)
{
    lua_Debug info = frame.info;
    lua_getinfo(frame.thread, "nf", &info);
    lua_State* L = frame.vm->sideThread();
    lua_xmove(frame.thread, L, 1);
    const int function = lua_gettop(L);
    std::string name;
    const auto isIt = [&](std::string_view prefix, std::string_view field) {
        if (lua_rawequal(L, -1, function))
            name.append(prefix).append(field);
        return !name.empty();
    };
    lua_Debug caller;
    bool isCalledByMod = false;
    for (int level = 0; level < mostSearchedLevels && lua_getstack(frame.thread, level, &caller); ++level) {
        if (caller.i_ci != info.i_ci)
            continue;
        isCalledByMod = lua_getstack(frame.thread, level + 1, &caller) && lua_getinfo(frame.thread, "S", &caller) &&
                        !usersFile(caller).empty();
        break;
    }
    if (info.name && isCalledByMod) {
        name = info.name;
    } else if (!frame.visitScope(VariableScope::Globals, [&](std::string_view global) { return isIt({}, global); })) {
        frame.visitScope(VariableScope::Globals, [&](std::string_view global) {
            const std::string prefix = std::string(global) + '.';
            return lua_istable(L, -1) && visitChildren(L, -1, [&](auto field) { return isIt(prefix, field); });
        });
    }
    if (name.empty()) {
        lua_pushvalue(L, function);
        name = declaredName(L);
    }
    lua_settop(L, function - 1);
    if (!name.empty())
        return name;
    const bool isFile = info.linedefined == 0 || (info.linedefined == 1 && !isCalledByMod && !info.name);
    return (isFile ? Tr::tr("(top level)") : Tr::tr("(function at line %1)").arg(info.linedefined)).toStdString();
}

/// Items by position, then fields by name, and the metatable last.
auto displayOrder(std::string_view name)
{
    const bool isItem = name.starts_with('[') && name.find_first_not_of("0123456789", 1) == name.size() - 1;
    return std::tuple(name == metatableChild, !isItem, isItem ? name.size() : 0, name);
}

Failure noSuchVariable(std::string_view name)
{
    return {Tr::tr("There is no variable '%1' here.").arg(toQString(name))};
}

} // namespace

Looker& LuaDebugger::looker()
{
    return m_looker ? *m_looker : m_looker.emplace(m_vm);
}

void LuaDebugger::followWatch()
{
    if (const RunObserver* observer = m_vm.observer())
        armLineHooks(m_vm.thread(), *observer);
}

std::vector<ScriptFrame> LuaDebugger::frames()
{
    using enum VariableScope;
    std::vector<ScriptFrame> frames;
    for (const Frame& frame : runningFrames(m_vm)) {
        frames.push_back({functionName(frame),
                          std::string(usersFile(frame.info)),
                          frame.info.currentline,
                          frame.entryDepth,
                          {Locals, Upvalues, Globals}});
        if (frame.hasHooks())
            frames.back().scopes.push_back(Hooks);
    }
    return frames;
}

CallDepth LuaDebugger::depth()
{
    lua_State* L = m_vm.thread();
    // Inside `print` or `publish`, the line that runs is that of the caller.
    lua_Debug frame;
    int level = 0;
    while (level < mostSearchedLevels && lua_getstack(L, level, &frame) && lua_getinfo(L, "S", &frame) &&
           usersFile(frame).empty())
        ++level;
    return {m_vm.runningThreads().size() > 1 ? coroutineId(L) : 0, levelCount(L) - level};
}

Result<Frame> LuaDebugger::frameOf(const VariablePath& path) const
{
    if (path.frame >= 0) {
        const std::vector<Frame> frames = runningFrames(m_vm, size_t(path.frame) + 1);
        if (std::ssize(frames) > path.frame)
            return frames.back();
    }
    for (const LuaMod* mod : m_vm.mods()) {
        if (path.frame < 0 && mod->member().id == path.mod)
            return Frame{.vm = &m_vm, .mod = mod};
    }
    return Failure{Tr::tr("There is no such frame.")};
}

Result<Variable> LuaDebugger::look(const VariablePath& path)
{
    const auto clear = qScopeGuard([this] { lua_settop(m_vm.sideThread(), 0); });
    const Result<Frame> frame = frameOf(path);
    return frame ? looker().look(*frame, path.expression) : frame.failure();
}

Result<> LuaDebugger::pushValue(const Frame& frame, const VariablePath& path, size_t steps)
{
    lua_State* L = m_vm.sideThread();
    if (!path.expression.empty()) {
        if (const Result<Variable> value = looker().look(frame, path.expression); !value)
            return value.failure();
    }
    const int place = lua_gettop(L) + 1;
    for (size_t step = 0; step < steps; ++step) {
        const auto isWanted = [&](std::string_view name) { return name == path.names[step]; };
        const bool isInScope = step == 0 && path.expression.empty();
        if (!(isInScope ? frame.visitScope(path.scope, isWanted) : visitChildren(L, -1, isWanted)))
            return noSuchVariable(path.names[step]);
        lua_copy(L, -1, place);
        lua_settop(L, place);
    }
    return {};
}

Result<std::vector<Variable>> LuaDebugger::children(const VariablePath& path, size_t start, size_t count)
{
    lua_State* L = m_vm.sideThread();
    const auto clear = qScopeGuard([L] { lua_settop(L, 0); });
    const Result<Frame> frame = frameOf(path);
    if (const Result<> found = frame ? pushValue(*frame, path, path.names.size()) : frame.failure(); !found)
        return found.failure();
    const bool isScope = lua_gettop(L) == 0;
    const auto visitAll = [&](const ChildVisitor& visit) {
        isScope ? frame->visitScope(path.scope, visit) : visitChildren(L, -1, visit);
    };

    // Only the page that is asked for is described, since a table may be huge.
    std::vector<std::pair<std::string, size_t>> names;
    visitAll([&](std::string_view name) {
        names.emplace_back(name, names.size());
        return false;
    });
    if (!isScope || path.scope == VariableScope::Globals)
        std::ranges::sort(names, {}, [](const auto& entry) { return displayOrder(entry.first); });
    start = std::min(start, names.size());
    std::vector<Variable> page(std::min(count, names.size() - start));
    std::map<size_t, Variable*> wanted;
    for (size_t at = 0; at < page.size(); ++at)
        wanted[names[start + at].second] = &page[at];
    size_t visited = 0;
    visitAll([&](std::string_view name) {
        if (const auto found = wanted.find(visited++); found != wanted.end()) {
            *found->second = describeValue(L, -1);
            found->second->name = name;
        }
        return false;
    });
    return page;
}

/// Pushes globals for the console's code, through which it reaches the frame's locals and upvalues first. A function
/// that it makes may outlive the frame, and then has the mod's globals alone.
void LuaDebugger::pushFrameNames(lua_State* L, const Frame& frame)
{
    static constexpr auto frameFor = [](lua_State* L) -> const Frame* {
        const Frame* frame = LuaVm::of(L).luaDebugger().m_console;
        return lua_type(L, 2) == LUA_TSTRING && L == LuaVm::of(L).sideThread() ? frame : nullptr;
    };
    static constexpr luaL_Reg metamethods[] = {
        {"__index",
         [](lua_State* L) {
             if (const Frame* frame = frameFor(L); !frame || !frame->pushVariable(textAt(L, 2)))
                 lua_gettable(L, lua_upvalueindex(1));
             return 1;
         }},
        {"__newindex",
         [](lua_State* L) {
             const Frame* frame = frameFor(L);
             if (!frame || (!frame->setVariable(VariableScope::Locals, textAt(L, 2)) &&
                            !frame->setVariable(VariableScope::Upvalues, textAt(L, 2))))
                 lua_settable(L, lua_upvalueindex(1));
             return 0;
         }},
        {nullptr, nullptr},
    };
    lua_newtable(L);
    lua_newtable(L);
    frame.pushGlobals();
    luaL_setfuncs(L, metamethods, 1);
    lua_setmetatable(L, -2);
}

Result<Variable> LuaDebugger::change(const Frame& frame, std::string_view code, const std::function<Result<>()>& use)
{
    // Hooks are off inside a hook, so on the frame's own thread no time limit could end the code.
    const LuaVm::Resumed resumed(m_vm.thread(), m_vm.sideThread());
    m_console = &frame;
    Result<Variable> result;
    const MaybeFault fault = m_vm.protect([&](lua_State* L) {
        // The frame may be between marking a call for the hooks and making it.
        m_vm.pushShared(L);
        lua_getfield(L, 1, "path");
        const lua_Integer path = lua_tointeger(L, -1);
        if (loadText(L, "return " + std::string(code), consoleChunk) != LUA_OK &&
            loadText(L, code, consoleChunk) != LUA_OK)
            lua_error(L);
        pushFrameNames(L, frame);
        lua_setupvalue(L, -2, 1);
        const MaybeFault raised = m_vm.callProtected(L, 0, 1);
        lua_pushinteger(L, path);
        lua_setfield(L, 1, "path");
        if (raised) {
            result = Failure{raised->message};
            return;
        }
        result = describeValue(L, -1);
        if (const Result<> used = use(); !used)
            result = used.failure();
    });
    m_console = nullptr;
    return fault ? Failure{fault->message} : result;
}

Result<Variable> LuaDebugger::execute(int index, std::string_view code)
{
    const Result<Frame> frame = frameOf({.frame = index});
    return frame ? change(*frame, code, [] { return Result<>(); }) : frame.failure();
}

Result<Variable> LuaDebugger::assign(const VariablePath& path, std::string_view code)
{
    const Result<Frame> frame = frameOf(path);
    if (!frame || path.names.empty())
        return frame ? noSuchVariable({}) : frame.failure();
    return change(*frame, code, [&] { return store(*frame, path); });
}

/// Gives the variable the value on top of the stack.
Result<> LuaDebugger::store(const Frame& frame, const VariablePath& path)
{
    lua_State* L = m_vm.sideThread();
    const std::string& name = path.names.back();
    const int value = lua_gettop(L);
    luaL_checkstack(L, LUA_MINSTACK, nullptr);
    if (Result<> found = pushValue(frame, path, path.names.size() - 1); !found)
        return found;
    if (lua_gettop(L) == value && path.scope == VariableScope::Globals) {
        frame.pushGlobals();
    } else if (lua_gettop(L) == value) {
        const bool isSet = path.scope != VariableScope::Hooks && frame.setVariable(path.scope, name);
        return isSet ? Result<>() : noSuchVariable(name);
    }
    const int parent = lua_gettop(L);
    if (name == metatableChild || !visitChildren(L, parent, [&](std::string_view child) { return child == name; }))
        return noSuchVariable(name);
    lua_copy(L, value, -1);
    if (lua_istable(L, parent)) {
        lua_rawset(L, parent);
        return {};
    }
    int number = 1;
    for (; lua_getupvalue(L, parent, number) != name; lua_pop(L, 1))
        ++number;
    lua_pushvalue(L, value);
    lua_setupvalue(L, parent, number);
    return {};
}

void LuaDebugger::reportError(lua_State* L, std::string_view message)
{
    lua_State* side = m_vm.sideThread();
    if (m_console || m_vm.bus()->stack().mustUnwind())
        return;
    lua_rawgeti(side, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    pushRawField(side, -1, "pcall");
    pushRawField(side, -2, "xpcall");
    const std::array catchers{lua_tocfunction(side, -2), lua_tocfunction(side, -1)};
    lua_pop(side, 3);
    bool isCaught = false;
    lua_Debug frame;
    for (int level = 0; !isCaught && level < mostSearchedLevels && lua_getstack(L, level, &frame); ++level) {
        lua_getinfo(L, "S", &frame);
        isCaught = std::string_view(frame.source) == consoleChunk ||
                   std::ranges::count(catchers, runningCFunction(L, frame)) > 0;
    }
    m_vm.observer()->reached({.kind = RunPoint::Kind::Failing, .message = message, .isCaught = isCaught});
}

void LuaDebugger::reportReturn(lua_State* resumer, lua_State* thread)
{
    lua_Debug frame;
    if (lua_status(thread) == LUA_YIELD || (lua_status(thread) == LUA_OK && lua_getstack(thread, 0, &frame)))
        return;
    // Nothing of the user's can catch the error of a coroutine that generated code resumed, which is how a test runs.
    const bool isResumedByUser = !lua_getstack(resumer, 1, &frame) || !lua_getinfo(resumer, "S", &frame) ||
                                 frame.source[0] != '@' || !usersFile(frame).empty();
    if (lua_status(thread) != LUA_OK && !isResumedByUser)
        reportError(thread, lua_type(resumer, -1) == LUA_TSTRING ? textAt(resumer, -1) : std::string_view());
    m_vm.observer()->coroutineEnded(coroutineId(thread));
}

} // namespace mortise::lua
