#pragma once

#include "runtime/lua/Stack.h"

#include <array>

namespace mortise::lua {

/// Pushes strings, and remembers the short ones. The same few keys come back in value after value, and Lua would
/// hash and look up each of them every time.
class ShortStrings {
public:
    [[gnu::always_inline]] void push(lua_State* L, std::string_view text)
    {
        if (!isShort(text))
            return pushText(L, text);
        const Key key = keyOf(text);
        Slot& slot = m_slots[(key.head * 0x9E3779B97F4A7C15 + key.tail * 0xBF58476D1CE4E5B9) >> (64 - slotBits)];
        slot.key == key ? pushRef(L, slot.ref) : pushAndRemember(L, text, slot);
    }

    [[gnu::always_inline]] static bool isShortAscii(std::string_view text)
    {
        if (!isShort(text))
            return false;
        const Key key = keyOf(text);
        return ((key.head | key.tail) & 0x8080808080808080) == 0;
    }

private:
    static constexpr int slotBits = 10;

    /// The two ends of the text, which may overlap, and its length: all of it.
    struct Key {
        uint64_t head = 0;
        uint64_t tail = 0;
        size_t size = 0;

        bool operator==(const Key&) const = default;
    };
    struct Slot {
        Key key;
        uint64_t candidate = 0;
        int ref = LUA_NOREF;
    };

    static bool isShort(std::string_view text) { return !text.empty() && text.size() <= 2 * sizeof(uint64_t); }

    static void pushAndRemember(lua_State* L, std::string_view text, Slot& slot)
    {
        pushText(L, text);
        // A string earns its slot the second time in a row, so that one-off values do not push the keys out.
        const Key key = keyOf(text);
        const uint64_t candidate = key.head ^ (key.tail << 1);
        if (std::exchange(slot.candidate, candidate) != candidate)
            return;
        lua_pushvalue(L, -1);
        if (slot.ref == LUA_NOREF)
            slot.ref = luaL_ref(L, LUA_REGISTRYINDEX);
        else
            lua_rawseti(L, LUA_REGISTRYINDEX, slot.ref);
        slot.key = key;
    }

    template <class Word>
    static Key ends(std::string_view text)
    {
        Word head = 0;
        Word tail = 0;
        const char* end = text.data() + text.size();
        std::memcpy(&head, end - text.size(), sizeof head);
        std::memcpy(&tail, end - sizeof tail, sizeof tail);
        return {head, tail, text.size()};
    }
    [[gnu::always_inline]] static Key keyOf(std::string_view text)
    {
        if (text.size() >= sizeof(uint32_t))
            return text.size() >= sizeof(uint64_t) ? ends<uint64_t>(text) : ends<uint32_t>(text);
        return text.size() >= sizeof(uint16_t) ? ends<uint16_t>(text) : ends<uint8_t>(text);
    }

    std::array<Slot, size_t(1) << slotBits> m_slots;
};

} // namespace mortise::lua
