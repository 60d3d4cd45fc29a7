#pragma once

#include <lua.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

// The private structures of Lua 5.2.4, as far as this program reads them. That is the last release of its series, so
// they do not move. The names are Lua's own, since the linker finds the table functions by them.
static_assert(std::string_view(LUA_RELEASE) == "Lua 5.2.4" && sizeof(void*) == 8);

struct Table;
struct Proto;

namespace mortise::factorio {

class VmHost;

/// A line of a mod's file. The file counts from 1 in `Sources`, and 0 is none.
struct Place {
    uint32_t file = 0;
    uint32_t line = 0;
};

} // namespace mortise::factorio

struct GCObject {
    GCObject* next;
};

struct TString {
    GCObject* next;
    uint8_t type, marked, hasHash;
    unsigned hash;
    size_t size;

    std::string_view text() const { return {reinterpret_cast<const char*>(this + 1), size}; }
};

struct LClosure {
    GCObject* next;
    uint8_t type, marked, upvalues;
    GCObject* grayList;
    Proto* proto;
};

struct lua_TValue {
    static constexpr int collectable = 64;
    enum Tag : int {
        Nil = LUA_TNIL,
        Boolean = LUA_TBOOLEAN,
        Number = LUA_TNUMBER,
        /// A key whose entry was removed, and which the collector may have freed.
        DeadKey = 11,
        ShortString = LUA_TSTRING | collectable,
        LongString = ShortString | 16,
        TableTag = LUA_TTABLE | collectable,
        LuaFunction = LUA_TFUNCTION | collectable,
    };

    union {
        void* pointer;
        TString* string;
        Table* table;
        LClosure* closure;
        double number;
        int boolean;
    };
    int tag;

    static lua_TValue of(double value) { return {.number = value, .tag = Number}; }
    static lua_TValue of(Table* value) { return {.table = value, .tag = TableTag}; }

    bool isNil() const { return tag == Nil; }
    bool isString() const { return tag == ShortString || tag == LongString; }
    /// Each of these gives nothing for a value of another type.
    Table* toTable() const { return tag == TableTag ? table : nullptr; }
    std::string_view toText() const { return isString() ? string->text() : std::string_view(); }
    Proto* toProto() const { return tag == LuaFunction ? closure->proto : nullptr; }
};
using TValue = lua_TValue;

/// Lua's collector reads the value and the key. The links count from 1, and 0 ends a chain.
struct Node {
    TValue value;
    TValue key;
    /// The newest entry whose hash leads to this node.
    uint32_t chain;
    /// The entry before this one in its own chain.
    uint32_t link;
};

struct Table {
    GCObject* next;
    uint8_t type, marked, absentMetamethods, log2Nodes;
    int arraySize;
    TValue* array;
    /// In the order in which their keys were added.
    Node* nodes;
    /// These two take the room of a pointer that only Lua's own table code uses.
    uint32_t usedNodes;
    /// For the use of `watcher`.
    uint32_t owners;
    Table* metatable;
    GCObject* grayList;

    // Lua knows nothing of the rest.
    mortise::factorio::Place birth;
    /// Is told before each write.
    mortise::factorio::VmHost* watcher;
};

struct Proto {
    GCObject* next;
    uint8_t type, marked;
    /// As in `Place`. It lies in Lua's padding, so whoever loads a chunk must set it.
    uint32_t file;
    TValue* constants;
    uint32_t* code;
    Proto** children;
    int* lines;
    void* unread[4];
    int upvalueCount, constantCount, codeSize, lineCount, childCount, localCount, firstLine, lastLine;
    GCObject* grayList;
    uint8_t parameters;
};

struct CallInfo {
    enum Opcode : uint8_t { SetTableUp = 8, SetTable = 10, NewTable = 11, SetList = 36, ExtraArgument = 39 };

    TValue* function;
    TValue* top;
    CallInfo* previous;
    CallInfo* next;
    short results;
    uint8_t status;
    ptrdiff_t extra;
    /// These two are only for a function written in Lua.
    TValue* base;
    const uint32_t* nextInstruction;

    /// Null for a function written in C.
    Proto* proto() const { return status & 1 ? function->closure->proto : nullptr; }
    uint32_t instruction() const { return nextInstruction[-1]; }
    bool isRunning(Opcode opcode) const { return status & 1 && (instruction() & 63) == opcode; }
    bool isAssigningField() const { return isRunning(SetTable) || isRunning(SetTableUp); }
    bool isFillingList() const { return isRunning(SetList) || isRunning(ExtraArgument); }
    /// While it returns.
    const TValue* firstResult() const { return base + (instruction() >> 6 & 255); }
    mortise::factorio::Place place() const
    {
        const Proto* running = proto();
        if (!running || !running->file)
            return {};
        const ptrdiff_t done = nextInstruction - running->code;
        // A constructor's first instruction has the line of whatever stands before its brace.
        return {running->file, uint32_t(running->lines[done == 0 || isRunning(NewTable) ? done : done - 1])};
    }
};

struct lua_State {
    GCObject* next;
    uint8_t type, marked, status;
    TValue* top;
    void* shared;
    /// The innermost. The outermost has no `previous`, and no function.
    CallInfo* call;
    const uint32_t* tracedInstruction;
    TValue* stackEnd;
    TValue* stack;
};
