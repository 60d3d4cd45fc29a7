#include "runtime/lua/memory/MemoryByMod.h"

#include "runtime/lua/LuaMod.h"

#include <bitset>

namespace mortise::lua {
namespace {

/// A bit for every place where an object could start, since a set of many millions would outgrow the heap itself.
class AddressSet {
public:
    /// False when it was there already.
    bool insert(const void* address)
    {
        const uintptr_t place = reinterpret_cast<uintptr_t>(address) / 16;
        auto bit = m_pages[place / pageBits][place % pageBits];
        const bool isNew = !bit;
        bit = true;
        return isNew;
    }

private:
    static constexpr size_t pageBits = 1 << 16;
    std::unordered_map<uintptr_t, std::bitset<pageBits>> m_pages;
};

class Walk {
public:
    Walk(LuaVm& vm, lua_State* state, const LuaMod* emptied) : m_vm(vm), L(state), m_emptied(emptied)
    {
        for (LuaMod* mod : vm.mods()) {
            for (const std::string& file : mod->files())
                m_fileOwners[file] = m_weights.size();
            m_weights.emplace_back(mod, 0);
        }
    }

    std::vector<std::pair<LuaMod*, size_t>> run()
    {
        luaL_checkstack(L, 4 * mostDepth + 16, nullptr);
        lua_newtable(L);
        m_later = lua_gettop(L);
        // What all mods share leads to each of them, and so do their roots: no walk may pass through those.
        m_seen.insert(lua_topointer(L, m_later));
        for (const int ref : m_vm.sharedRoots())
            markRef(ref);
        for (lua_State* thread : m_vm.runningThreads())
            m_seen.insert(thread);
        for (const auto& weight : m_weights)
            std::ranges::for_each(weight.first->roots(), [&](int ref) { markRef(ref); });

        for (size_t owner = 0; owner < m_weights.size(); ++owner) {
            for (const int ref : m_weights[owner].first->roots()) {
                pushRef(L, ref);
                enter(owner, 0);
            }
        }
        for (lua_State* thread : m_vm.runningThreads())
            visitFrames(thread, nobody, 0);
        while (!m_laterOwners.empty()) {
            lua_rawgeti(L, m_later, std::ssize(m_laterOwners));
            const size_t owner = m_laterOwners.back();
            m_laterOwners.pop_back();
            enter(owner, 0);
        }
        lua_pop(L, 1);
        return std::move(m_weights);
    }

private:
    static constexpr int mostDepth = 60;
    static constexpr size_t coroutineBytes = 300 + 16 * LuaVm::coroutineSlots;
    static constexpr size_t nobody = size_t(-1);

    void markRef(int ref)
    {
        pushRef(L, ref);
        m_seen.insert(lua_topointer(L, -1));
        lua_pop(L, 1);
    }

    void charge(size_t owner, size_t bytes)
    {
        if (owner != nobody)
            m_weights[owner].second += bytes;
    }

    /// Of the function on top of the stack, which stays there.
    size_t author()
    {
        lua_pushvalue(L, -1);
        const auto found = m_fileOwners.find(popDefinition(L).file);
        return found == m_fileOwners.end() ? nobody : found->second;
    }

    /// Pops the value on top of the stack, having counted it and all that it reaches.
    void visit(size_t owner, int depth)
    {
        if (lua_type(L, -1) < LUA_TSTRING || !m_seen.insert(lua_topointer(L, -1))) {
            lua_pop(L, 1);
        } else if (depth < mostDepth) {
            enter(owner, depth + 1);
        } else {
            m_laterOwners.push_back(owner);
            lua_rawseti(L, m_later, std::ssize(m_laterOwners));
        }
    }

    void enter(size_t owner, int depth)
    {
        const int index = lua_gettop(L);
        const int type = lua_type(L, index);
        charge(owner, type == LUA_TSTRING ? 25 + lua_rawlen(L, index) : type == LUA_TTHREAD ? coroutineBytes : 56);
        if (type == LUA_TTABLE)
            visitTable(index, owner, depth);
        else if (type == LUA_TFUNCTION)
            visitUpvalues(index, owner, depth);
        else if (type == LUA_TTHREAD)
            visitFrames(lua_tothread(L, index), owner, depth);
        lua_settop(L, index - 1);
    }

    void visitTable(int table, size_t owner, int depth)
    {
        // The runtime's lists of all mods would lead from one to the next.
        if (luaL_getmetafield(L, table, "__listsAllMods") != LUA_TNIL)
            return;
        for (lua_pushnil(L); lua_next(L, table);) {
            charge(owner, lua_isinteger(L, -2) ? 16 : 32);
            visit(owner, depth);
            lua_pushvalue(L, -1);
            visit(owner, depth);
        }
        if (lua_getmetatable(L, table))
            visit(owner, depth);
    }

    void visitUpvalues(int function, size_t owner, int depth)
    {
        const size_t written = author();
        if (written != nobody)
            owner = written;
        for (int i = 1; lua_getupvalue(L, function, i); ++i) {
            charge(owner, 8);
            visit(owner, depth);
            if (written != nobody && m_weights[written].first == m_emptied) {
                lua_pushnil(L);
                lua_setupvalue(L, function, i);
            }
        }
    }

    void visitFrames(lua_State* thread, size_t owner, int depth)
    {
        // Finding a level takes as many steps as its number.
        constexpr int mostLevels = 2000;
        lua_Debug frame;
        int levels = 0;
        while (levels < mostLevels && lua_getstack(thread, levels, &frame))
            ++levels;
        if (!lua_checkstack(thread, 2))
            return;
        // Outermost first, so that a function of the library counts for the mod that called it.
        while (levels-- > 0 && lua_getstack(thread, levels, &frame)) {
            lua_getinfo(thread, "f", &frame);
            lua_xmove(thread, L, 1);
            if (const size_t written = author(); written != nobody)
                owner = written;
            if (owner == nobody) {
                lua_pop(L, 1);
                continue;
            }
            visit(owner, depth);
            // The innermost frame of this thread has the walk's own values above the mod's.
            const bool isOurs = thread == L && levels == 0;
            const int top = lua_gettop(L);
            for (int i = 1; (!isOurs || i <= top) && lua_getlocal(thread, &frame, i); ++i) {
                lua_xmove(thread, L, 1);
                visit(owner, depth);
            }
        }
    }

    LuaVm& m_vm;
    lua_State* L;
    const LuaMod* m_emptied;
    std::vector<std::pair<LuaMod*, size_t>> m_weights;
    NameMap<size_t> m_fileOwners;
    AddressSet m_seen;
    /// The stack index of a list of what lay too deep to enter at once.
    int m_later = 0;
    std::vector<size_t> m_laterOwners;
};

} // namespace

std::vector<std::pair<LuaMod*, size_t>> memoryByMod(LuaVm& vm, lua_State* L)
{
    return Walk(vm, L, nullptr).run();
}

void emptyClosures(LuaVm& vm, lua_State* L, const LuaMod& mod)
{
    Walk(vm, L, &mod).run();
}

} // namespace mortise::lua
