#include "runtime/lua/debug/Frames.h"

#include "runtime/lua/LuaMod.h"

namespace mortise::lua {
namespace {

using NumberedNames = std::vector<std::pair<int, std::string>>;

/// In the order of their declarations. One that a later local hides is left out.
NumberedNames localsOf(const Frame& frame)
{
    NumberedNames locals;
    for (int number = 1; const char* name = lua_getlocal(frame.thread, &frame.info, number); ++number) {
        lua_pop(frame.thread, 1);
        std::erase_if(locals, [&](const auto& earlier) { return earlier.second == name; });
        if (isUsersVariable(name))
            locals.emplace_back(number, name);
    }
    for (int number = -1; lua_getlocal(frame.thread, &frame.info, number); --number) {
        lua_pop(frame.thread, 1);
        locals.emplace_back(number, "...[" + std::to_string(-number) + ']');
    }
    return locals;
}

void pushFunction(const Frame& frame)
{
    lua_Debug info = frame.info;
    lua_getinfo(frame.thread, "f", &info);
    lua_xmove(frame.thread, frame.vm->sideThread(), 1);
}

/// With the function on top of the stack. 0 for none.
int upvalueNumber(lua_State* L, std::string_view wanted)
{
    for (int number = 1; const char* name = lua_getupvalue(L, -1, number); ++number) {
        lua_pop(L, 1);
        if (name == wanted)
            return number;
    }
    return 0;
}

/// Pushes the slots of the system that is stepping, if it is the frame's mod's.
bool pushSlots(const Frame& frame)
{
    lua_State* L = frame.vm->sideThread();
    const int top = lua_gettop(L);
    frame.vm->pushShared(L);
    pushRawField(L, -1, "system");
    pushRawField(L, -1, "host");
    const bool isOwn = pushRawField(L, -1, "id") == LUA_TSTRING && frame.mod && textAt(L, -1) == frame.mod->member().id;
    pushRawField(L, top + 2, "slots");
    lua_replace(L, top + 1);
    lua_settop(L, top + (isOwn ? 1 : 0));
    return isOwn;
}

bool visitHooks(const Frame& frame, const ChildVisitor& visit)
{
    lua_State* L = frame.vm->sideThread();
    if (!pushSlots(frame))
        return false;
    const int slotList = lua_gettop(L);
    for (lua_Integer position = 1; lua_rawgeti(L, slotList, position) == LUA_TTABLE; ++position) {
        pushRawField(L, slotList + 1, "hook");
        pushRawField(L, slotList + 1, "line");
        const std::string name =
            std::to_string(position) + ' ' + std::string(textAt(L, -2)) + ':' + std::to_string(lua_tointeger(L, -1));
        pushRawField(L, slotList + 1, "storage");
        if (visit(name))
            return true;
        lua_settop(L, slotList);
    }
    lua_settop(L, slotList - 1);
    return false;
}

const LuaMod* ownerOf(const LuaVm& vm, std::string_view file)
{
    // While a mod reloads cold, its old code and its new both exist. The one that runs is the current party's.
    const LuaMod* owner = nullptr;
    for (const LuaMod* mod : vm.mods()) {
        if (mod->files().contains(std::string(file)) && (!owner || vm.bus()->stack().contains(mod->host().party())))
            owner = mod;
    }
    return owner;
}

} // namespace

bool Frame::visitScope(VariableScope scope, const ChildVisitor& visit) const
{
    lua_State* L = vm->sideThread();
    if (scope == VariableScope::Hooks)
        return visitHooks(*this, visit);
    if (scope == VariableScope::Locals) {
        for (const auto& [number, name] : thread ? localsOf(*this) : NumberedNames()) {
            lua_getlocal(thread, &info, number);
            lua_xmove(thread, L, 1);
            if (visit(name))
                return true;
            lua_pop(L, 1);
        }
        return false;
    }
    if (scope == VariableScope::Globals)
        pushGlobals();
    else if (thread)
        pushFunction(*this);
    else
        return false;
    if (visitChildren(L, -1, visit))
        return true;
    lua_pop(L, 1);
    return false;
}

bool Frame::hasHooks() const
{
    const bool found = pushSlots(*this);
    lua_pop(vm->sideThread(), found ? 1 : 0);
    return found;
}

void Frame::pushGlobals() const
{
    lua_State* L = vm->sideThread();
    if (thread) {
        pushFunction(*this);
        if (lua_getupvalue(L, -1, upvalueNumber(L, "_ENV")))
            return lua_remove(L, -2);
        lua_pop(L, 1);
    }
    mod ? mod->pushGlobals(L) : lua_pushnil(L);
}

bool Frame::pushVariable(std::string_view name) const
{
    lua_State* L = vm->sideThread();
    const int top = lua_gettop(L);
    const auto isWanted = [&](std::string_view other) { return other == name; };
    if (!visitScope(VariableScope::Locals, isWanted) && !visitScope(VariableScope::Upvalues, isWanted))
        return false;
    lua_copy(L, -1, top + 1);
    lua_settop(L, top + 1);
    return true;
}

bool Frame::setVariable(VariableScope scope, std::string_view name) const
{
    lua_State* L = vm->sideThread();
    if (!thread || !isUsersVariable(name))
        return false;
    if (scope == VariableScope::Locals) {
        for (const auto& [number, local] : localsOf(*this)) {
            if (local != name)
                continue;
            lua_xmove(L, thread, 1);
            return lua_setlocal(thread, &info, number) != nullptr;
        }
        return false;
    }
    pushFunction(*this);
    const int number = upvalueNumber(L, name);
    if (number) {
        lua_insert(L, -2);
        lua_setupvalue(L, -2, number);
    }
    lua_pop(L, 1);
    return number != 0;
}

std::vector<Frame> runningFrames(LuaVm& vm, size_t most)
{
    std::vector<Frame> frames;
    const LuaVm::Entrance* entrance = vm.newestEntrance();
    const std::vector<lua_State*>& threads = vm.runningThreads();
    for (auto thread = threads.rbegin(); thread != threads.rend(); ++thread) {
        Frame frame{.vm = &vm, .thread = *thread};
        for (int level = 0; frames.size() < most && lua_getstack(*thread, level, &frame.info); ++level) {
            lua_getinfo(*thread, "Sl", &frame.info);
            if (const std::string_view file = usersFile(frame.info); !file.empty()) {
                frame.mod = ownerOf(vm, file);
                frame.entryDepth = entrance ? entrance->depth : 0;
                frames.push_back(frame);
            } else if (entrance && LuaVm::isEntrance(runningCFunction(*thread, frame.info))) {
                entrance = entrance->earlier;
            }
        }
    }
    return frames;
}

} // namespace mortise::lua
