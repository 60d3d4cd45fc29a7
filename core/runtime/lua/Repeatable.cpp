#include "runtime/lua/Repeatable.h"

#include "runtime/lua/TableSort.h"

namespace mortise::lua {
namespace {

/// How Lua's private `global_State` begins, up to the seed of its string hash. Lua 5.5 takes the seed as an argument.
struct GlobalStateStart {
    lua_Alloc allocate;
    void* heap;
    size_t collectorCounts[4];
    void* strings;
    int stringCounts[2];
    struct {
        lua_Number value;
        unsigned char type;
    } registry, nil;
    unsigned seed;
};
static_assert(LUA_VERSION_NUM == 504);

/// The allocator while a state is made. Lua picks its seed after the first allocation, which holds the global state,
/// and hashes no string before the second.
struct Seeder {
    lua_Alloc allocate;
    void* heap;
    std::span<char> firstBlock = {};
    bool isSeeded = false;

    static void* seedAndAllocate(void* seeder, void* block, size_t oldSize, size_t size)
    {
        Seeder& self = *static_cast<Seeder*>(seeder);
        if (!self.firstBlock.empty() && !std::exchange(self.isSeeded, true))
            self.seed();
        void* memory = self.allocate(self.heap, block, oldSize, size);
        if (self.firstBlock.empty() && memory)
            self.firstBlock = {static_cast<char*>(memory), size};
        return memory;
    }

    void seed()
    {
        const GlobalStateStart ours{seedAndAllocate, this};
        for (size_t at = 0; at + sizeof ours <= firstBlock.size(); at += alignof(GlobalStateStart)) {
            if (std::memcmp(&firstBlock[at], &ours, offsetof(GlobalStateStart, collectorCounts)) == 0)
                std::memset(&firstBlock[at + offsetof(GlobalStateStart, seed)], 0x5A, sizeof ours.seed);
        }
    }
};

bool isObject(int type)
{
    return type >= LUA_TTABLE;
}

/// A long string may lie anywhere, so a string's text stands for its address.
void* shownAddress(lua_State* L, int index)
{
    auto address = uint32_t(reinterpret_cast<uintptr_t>(lua_topointer(L, index)));
    if (lua_type(L, index) == LUA_TSTRING) {
        address = 0x811C9DC5;
        for (const char byte : textAt(L, index))
            address = (address ^ uchar(byte)) * 0x01000193;
    }
    return reinterpret_cast<void*>(uintptr_t(address)); // NOLINT(performance-no-int-to-ptr): it is only printed
}

/// Lua hashes a C function without upvalues by the address of its code. With one, it is an object in Lua's heap.
void replaceWithClosure(lua_State* L, int index)
{
    index = lua_absindex(L, index);
    lua_pushnil(L);
    lua_pushcclosure(L, lua_tocfunction(L, index), 1);
    lua_replace(L, index);
}

int toString(lua_State* L)
{
    luaL_checkany(L, 1);
    pushAsText(L, 1);
    return 1;
}

int format(lua_State* L)
{
    const std::string_view pattern = lua_type(L, 1) == LUA_TSTRING ? textAt(L, 1) : "";
    int argument = 1;
    for (size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] != '%')
            continue;
        // Flags, a width and a precision come before the letter.
        do
            ++at;
        while (at < pattern.size() && pattern[at] <= '9' && pattern[at] != '%');
        if (at == pattern.size() || pattern[at] == '%')
            continue;
        ++argument;
        if (pattern[at] == 'p' && argument <= lua_gettop(L))
            lua_pushlightuserdata(L, shownAddress(L, argument));
        else if (pattern[at] == 's' && argument <= lua_gettop(L) && isObject(lua_type(L, argument)))
            pushAsText(L, argument);
        else
            continue;
        lua_replace(L, argument);
    }
    return callStandard(L, 1);
}

/// Upvalues: the standard function, and the closure of its iterator.
int pairs(lua_State* L)
{
    luaL_checkany(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL)
        return callStandard(L, 1);
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

/// The upvalue is the closure of the standard iterator.
int ipairs(lua_State* L)
{
    luaL_checkany(L, 1);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushvalue(L, 1);
    lua_pushinteger(L, 0);
    return 3;
}

int codes(lua_State* L)
{
    callStandard(L, 1);
    replaceWithClosure(L, -3);
    return 3;
}

void replacePlainFunctions(lua_State* L, const char* library)
{
    lua_getglobal(L, library);
    for (lua_pushnil(L); lua_next(L, -2);) {
        const int value = lua_gettop(L);
        if (lua_iscfunction(L, value) && !lua_getupvalue(L, value, 1)) {
            replaceWithClosure(L, value);
            lua_setfield(L, -3, lua_tostring(L, -2));
        }
        lua_settop(L, value - 1);
    }
    lua_pop(L, 1);
}

} // namespace

lua_State* newRepeatableState(lua_Alloc allocate, void* heap)
{
    Seeder seeder{allocate, heap};
    lua_State* L = lua_newstate(Seeder::seedAndAllocate, &seeder);
    if (L)
        lua_setallocf(L, allocate, heap);
    return L;
}

void makeLibraryRepeatable(lua_State* L)
{
    replaceStandard(L, LUA_GNAME, "tostring", toString);
    replaceStandard(L, LUA_STRLIBNAME, "format", format);
    replaceStandard(L, LUA_TABLIBNAME, "sort", sortTable);
    replaceStandard(L, LUA_UTF8LIBNAME, "codes", codes);
    for (const char* library :
         {LUA_GNAME, LUA_COLIBNAME, LUA_TABLIBNAME, LUA_STRLIBNAME, LUA_MATHLIBNAME, LUA_UTF8LIBNAME, LUA_DBLIBNAME})
        replacePlainFunctions(L, library);

    lua_getglobal(L, "pairs");
    lua_getglobal(L, "next");
    lua_pushcclosure(L, pairs, 2);
    lua_setglobal(L, "pairs");
    lua_getglobal(L, "ipairs");
    lua_pushnil(L);
    lua_call(L, 1, 1);
    replaceWithClosure(L, -1);
    lua_pushcclosure(L, ipairs, 1);
    lua_setglobal(L, "ipairs");
}

void pushAsText(lua_State* L, int index)
{
    index = lua_absindex(L, index);
    const int top = lua_gettop(L);
    if (!isObject(lua_type(L, index)) || luaL_getmetafield(L, index, "__tostring") != LUA_TNIL) {
        lua_settop(L, top);
        luaL_tolstring(L, index, nullptr);
        return;
    }
    const bool isNamed = luaL_getmetafield(L, index, "__name") == LUA_TSTRING;
    lua_pushfstring(L, "%s: %p", isNamed ? lua_tostring(L, -1) : luaL_typename(L, index), shownAddress(L, index));
    lua_copy(L, -1, top + 1);
    lua_settop(L, top + 1);
}

int loadText(lua_State* L, std::string_view text, std::string chunkName)
{
    // Lua caches two strings under the address of their C text, and makes no copy of a name that it finds there.
    // Other texts from the same address push the name out.
    if (!chunkName.empty()) {
        const std::array start{chunkName[0], chunkName[1]};
        chunkName[1] = '\0';
        for (const char letter : {'a', 'b', 'c'}) {
            chunkName[0] = letter;
            lua_pushstring(L, chunkName.c_str());
            lua_pop(L, 1);
        }
        std::ranges::copy(start, chunkName.data());
    }
    return luaL_loadbufferx(L, text.data(), text.size(), chunkName.c_str(), "t");
}

} // namespace mortise::lua
