#include "runtime/lua/TableSort.h"

namespace mortise::lua {
namespace {

/// Quicksort with the median of three, which leaves equal items as Lua does wherever Lua's order is fixed.
/// The list is at index 1 of the stack, and the order function or nil at 2.
class Sorter {
public:
    explicit Sorter(lua_State* state) : L(state), m_hasFunction(!lua_isnil(state, 2)) {}

    void sort(lua_Integer low, lua_Integer high, uint32_t shift)
    {
        while (low < high) {
            order(low, high);
            if (high - low == 1)
                return;
            const lua_Integer quarter = (high - low) / 4;
            const lua_Integer middle =
                shift && high - low >= 100 ? low + quarter + shift % (2 * quarter) : (low + high) / 2;
            if (!order(low, middle))
                order(middle, high);
            if (high - low == 2)
                return;
            const lua_Integer split = partition(low, high, middle);
            const lua_Integer smaller = std::min(split - low, high - split);
            // Only the smaller side recurses, which bounds the depth.
            if (split - low < high - split)
                sort(std::exchange(low, split + 1), split - 1, shift);
            else
                sort(split + 1, std::exchange(high, split - 1), shift);
            if ((high - low) / 128 > smaller)
                shift = m_random = m_random * 1664525 + 1013904223;
        }
    }

private:
    /// Both count from the top of the stack.
    bool less(int a, int b)
    {
        if (!m_hasFunction)
            return lua_compare(L, a, b, LUA_OPLT);
        lua_pushvalue(L, 2);
        lua_pushvalue(L, a - 1);
        lua_pushvalue(L, b - 2);
        lua_call(L, 2, 1);
        const bool isLess = lua_toboolean(L, -1);
        lua_pop(L, 1);
        return isLess;
    }

    /// Gives whether the two had to be swapped.
    bool order(lua_Integer first, lua_Integer second)
    {
        lua_geti(L, 1, first);
        lua_geti(L, 1, second);
        if (!less(-1, -2)) {
            lua_pop(L, 2);
            return false;
        }
        lua_seti(L, 1, first);
        lua_seti(L, 1, second);
        return true;
    }

    /// Gives the place where the pivot ends up. The items at both ends are on their sides already.
    lua_Integer partition(lua_Integer low, lua_Integer high, lua_Integer pivot)
    {
        lua_geti(L, 1, pivot);
        lua_pushvalue(L, -1);
        lua_geti(L, 1, high - 1);
        lua_seti(L, 1, pivot);
        lua_seti(L, 1, high - 1);
        for (lua_Integer left = low, right = high - 1;;) {
            for (lua_geti(L, 1, ++left); less(-1, -2); lua_geti(L, 1, ++left))
                dropItem(left < high - 1);
            for (lua_geti(L, 1, --right); less(-3, -1); lua_geti(L, 1, --right))
                dropItem(right >= left);
            if (right < left) {
                lua_pop(L, 1);
                lua_seti(L, 1, high - 1);
                lua_seti(L, 1, left);
                return left;
            }
            lua_seti(L, 1, left);
            lua_seti(L, 1, right);
        }
    }

    void dropItem(bool isWithinBounds)
    {
        // Not translated: these are the words of Lua itself.
        if (!isWithinBounds)
            luaL_error(L, "invalid order function for sorting");
        lua_pop(L, 1);
    }

    lua_State* L;
    const bool m_hasFunction;
    uint32_t m_random = 1;
};

} // namespace

int sortTable(lua_State* L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    const lua_Integer count = luaL_len(L, 1);
    // Not translated: these are the words of Lua itself.
    luaL_argcheck(L, count < INT_MAX, 1, "array too big");
    if (count > 1 && !lua_isnoneornil(L, 2))
        luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_settop(L, 2);
    Sorter(L).sort(1, count, 0);
    return 0;
}

} // namespace mortise::lua
