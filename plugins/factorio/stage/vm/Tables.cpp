#include "vm/Tables.h"

#include "vm/Heap.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

// The names and signatures are those that the rest of Lua was compiled with.
// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage)
extern const TValue luaO_nilobject_;
GCObject* luaC_newobj(lua_State* state, int type, size_t size, GCObject** list, int offset);
void* luaM_realloc_(lua_State* state, void* block, size_t oldSize, size_t size);
unsigned luaS_hash(const char* text, size_t size, unsigned seed);
[[noreturn]] void luaG_runerror(lua_State* state, const char* format, ...);

Table* luaH_new(lua_State* state);
void luaH_free(lua_State* state, Table* table);
void luaH_resize(lua_State* state, Table* table, int arraySize, int nodes);
void luaH_resizearray(lua_State* state, Table* table, int size);
const TValue* luaH_get(Table* table, const TValue* key);
const TValue* luaH_getint(Table* table, int key);
const TValue* luaH_getstr(Table* table, TString* key);
TValue* luaH_newkey(lua_State* state, Table* table, const TValue* key);
TValue* luaH_set(lua_State* state, Table* table, const TValue* key);
void luaH_setint(lua_State* state, Table* table, int key, TValue* value);
int luaH_next(lua_State* state, Table* table, TValue* key);
int luaH_getn(Table* table);
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)

using namespace mortise::factorio;

namespace {

constexpr int longestArray = 1024;

/// The nodes of every table that has none. Nothing writes to it.
Node noNodes{};

uint32_t nodeCount(const Table& table)
{
    return table.nodes == &noNodes ? 0 : 1U << table.log2Nodes;
}

/// From 1 for a key that belongs in the array, and else 0.
int arrayIndex(const TValue& key)
{
    const bool isInRange = key.tag == TValue::Number && key.number >= 1 && key.number <= longestArray;
    return isInRange && double(int(key.number)) == key.number ? int(key.number) : 0;
}

uint32_t hashOf(const TValue& key)
{
    const auto mixed = [](uint64_t bits) { return uint32_t((bits ^ bits >> 32) * 0x9E3779B97F4A7C15U >> 32); };
    switch (key.tag) {
    case TValue::ShortString:
        return key.string->hash;
    case TValue::LongString:
        // Until then, it holds the seed.
        if (TString& text = *key.string; !std::exchange(text.hasHash, 1))
            text.hash = luaS_hash(text.text().data(), text.text().size(), text.hash);
        return key.string->hash;
    case TValue::Number:
        // Adding makes -0 into 0.
        return mixed(std::bit_cast<uint64_t>(key.number + 0.0));
    case TValue::Boolean:
        return uint32_t(key.boolean);
    default:
        return mixed(std::bit_cast<uint64_t>(key.pointer));
    }
}

template <class Matches>
Node* findNode(const Table& table, uint32_t hash, Matches matches)
{
    for (uint32_t at = table.nodes[hash & ((1U << table.log2Nodes) - 1)].chain; at; at = table.nodes[at - 1].link) {
        if (matches(table.nodes[at - 1].key))
            return &table.nodes[at - 1];
    }
    return nullptr;
}

const TValue* findShortString(const Table& table, const TString* text)
{
    const Node* node = findNode(
        table, text->hash, [&](const TValue& key) { return key.string == text && key.tag == TValue::ShortString; });
    return node ? &node->value : &luaO_nilobject_;
}

/// Lua tells a missing key from one whose value is nil by the address of the result.
const TValue* findValue(const Table& table, const TValue& key)
{
    if (key.tag == TValue::ShortString) [[likely]]
        return findShortString(table, key.string);
    if (const int index = arrayIndex(key))
        return index <= table.arraySize ? &table.array[index - 1] : &luaO_nilobject_;
    if (key.isNil())
        return &luaO_nilobject_;
    const Node* node = findNode(table, hashOf(key), [&](const TValue& other) { return tables::isSame(key, other); });
    return node ? &node->value : &luaO_nilobject_;
}

TValue* addNode(Table& table, const TValue& key)
{
    Node& node = table.nodes[table.usedNodes++];
    node.key = key;
    node.link = std::exchange(table.nodes[hashOf(key) & ((1U << table.log2Nodes) - 1)].chain, table.usedNodes);
    return &node.value;
}

void freeNodes(lua_State* state, Node* nodes, uint32_t count)
{
    if (count)
        luaM_realloc_(state, nodes, count * sizeof(Node), 0);
}

/// Also drops the entries that were removed.
void resizeNodes(lua_State* state, Table& table, uint32_t least)
{
    const uint32_t count = std::bit_ceil(least);
    const uint32_t oldCount = nodeCount(table);
    Node* old = std::exchange(table.nodes, static_cast<Node*>(luaM_realloc_(state, nullptr, 0, count * sizeof(Node))));
    std::fill_n(table.nodes, count, Node{});
    table.log2Nodes = uint8_t(std::countr_zero(count));
    for (const Node& node : std::span(old, std::exchange(table.usedNodes, 0))) {
        if (!node.value.isNil())
            *addNode(table, node.key) = node.value;
    }
    freeNodes(state, old, oldCount);
}

} // namespace

Table* luaH_new(lua_State* state)
{
    auto* table = reinterpret_cast<Table*>(luaC_newobj(state, LUA_TTABLE, sizeof(Table), nullptr, 0));
    const VmHost* host = Heap::hostOf(state);
    *table = {.next = table->next,
              .type = table->type,
              .marked = table->marked,
              .absentMetamethods = 0xFF,
              .nodes = &noNodes,
              .birth = host && host->state ? host->currentPlace() : Place()};
    return table;
}

void luaH_free(lua_State* state, Table* table)
{
    freeNodes(state, table->nodes, nodeCount(*table));
    luaM_realloc_(state, table->array, size_t(table->arraySize) * sizeof(TValue), 0);
    luaM_realloc_(state, table, sizeof(Table), 0);
}

void luaH_resizearray(lua_State* state, Table* table, int size)
{
    size = std::min(size, longestArray);
    if (size <= table->arraySize)
        return;
    table->array = static_cast<TValue*>(
        luaM_realloc_(state, table->array, size_t(table->arraySize) * sizeof(TValue), size_t(size) * sizeof(TValue)));
    std::fill(table->array + std::exchange(table->arraySize, size), table->array + size, TValue{});
}

void luaH_resize(lua_State* state, Table* table, int arraySize, int nodes)
{
    luaH_resizearray(state, table, arraySize);
    if (uint32_t(nodes) > nodeCount(*table))
        resizeNodes(state, *table, uint32_t(nodes));
}

const TValue* luaH_get(Table* table, const TValue* key)
{
    // An assignment looks its key up here, and then writes through the result.
    if (table->watcher && table->watcher->state->call->isAssigningField()) [[unlikely]]
        table->watcher->willWrite(*table, *key);
    return findValue(*table, *key);
}

const TValue* luaH_getint(Table* table, int key)
{
    return findValue(*table, TValue::of(double(key)));
}

const TValue* luaH_getstr(Table* table, TString* key)
{
    return findShortString(*table, key);
}

// It needs none of the collector's barriers, since no code runs while a collection is under way.
TValue* luaH_newkey(lua_State* state, Table* table, const TValue* key)
{
    // Not translated, like the rest of Lua's messages.
    if (key->isNil())
        luaG_runerror(state, "table index is nil");
    // Not translated, like the rest of Lua's messages.
    if (key->tag == TValue::Number && std::isnan(key->number))
        luaG_runerror(state, "table index is NaN");
    if (const int index = arrayIndex(*key)) {
        luaH_resizearray(state, table, int(std::bit_ceil(unsigned(index))));
        return &table->array[index - 1];
    }
    if (table->usedNodes == nodeCount(*table)) {
        const auto kept = uint32_t(std::count_if(table->nodes, table->nodes + table->usedNodes,
                                                 [](const Node& node) { return !node.value.isNil(); }));
        // The spare room keeps a table that loses a key for each that it gains from being rebuilt every time.
        resizeNodes(state, *table, kept + kept / 4 + 2);
    }
    return addNode(*table, *key);
}

TValue* luaH_set(lua_State* state, Table* table, const TValue* key)
{
    if (table->watcher)
        table->watcher->willWrite(*table, *key);
    const TValue* found = findValue(*table, *key);
    return found == &luaO_nilobject_ ? luaH_newkey(state, table, key) : const_cast<TValue*>(found);
}

void luaH_setint(lua_State* state, Table* table, int key, TValue* value)
{
    const TValue number = TValue::of(double(key));
    // Lua fills a constructor's list from its end, and those of its keys that are in nodes must stay in order.
    if (key > longestArray + 1 && state->call->isFillingList()) {
        int missing = key;
        while (missing > longestArray + 1 && luaH_getint(table, missing - 1) == &luaO_nilobject_)
            --missing;
        for (; missing < key; ++missing) {
            const TValue earlier = TValue::of(double(missing));
            *luaH_newkey(state, table, &earlier) = {.boolean = 0, .tag = TValue::Boolean};
        }
    }
    *luaH_set(state, table, &number) = *value;
}

int luaH_next(lua_State* state, Table* table, TValue* key)
{
    int index = arrayIndex(*key);
    const Node* node = table->nodes;
    if (!index && !key->isNil()) {
        node = findNode(*table, hashOf(*key), [&](const TValue& other) {
            return other.tag == TValue::DeadKey ? key->tag & TValue::collectable && other.pointer == key->pointer
                                                : tables::isSame(*key, other);
        });
        // Not translated, like the rest of Lua's messages.
        if (!node)
            luaG_runerror(state, "invalid key to 'next'");
        ++node;
        index = table->arraySize;
    }
    for (; index < table->arraySize; ++index) {
        if (!table->array[index].isNil()) {
            key[0] = TValue::of(double(index + 1));
            key[1] = table->array[index];
            return 1;
        }
    }
    for (; node < table->nodes + table->usedNodes; ++node) {
        if (!node->value.isNil()) {
            key[0] = node->key;
            key[1] = node->value;
            return 1;
        }
    }
    return 0;
}

int luaH_getn(Table* table)
{
    const auto has = [&](int64_t key) { return !findValue(*table, TValue::of(double(key)))->isNil(); };
    int64_t present = 0;
    int64_t absent = table->arraySize;
    if (absent == 0 || has(absent)) {
        for (present = absent++; absent <= std::numeric_limits<int>::max() && has(absent); absent *= 2)
            present = absent;
    }
    while (absent - present > 1) {
        const int64_t middle = (present + absent) / 2;
        (has(middle) ? present : absent) = middle;
    }
    return int(std::min<int64_t>(present, std::numeric_limits<int>::max()));
}

namespace mortise::factorio::tables {

const TValue& get(const Table& table, const TValue& key)
{
    return *findValue(table, key);
}

const TValue& field(const Table& table, std::string_view name)
{
    for (const Node& node : std::span(table.nodes, table.usedNodes)) {
        if (!node.value.isNil() && node.key.isString() && node.key.string->text() == name)
            return node.value;
    }
    return luaO_nilobject_;
}

bool isSame(const TValue& a, const TValue& b)
{
    if (a.tag != b.tag)
        return false;
    switch (a.tag) {
    case TValue::Nil:
        return true;
    case TValue::Boolean:
        return a.boolean == b.boolean;
    case TValue::Number:
        return a.number == b.number;
    case TValue::LongString:
        return a.string == b.string || a.string->text() == b.string->text();
    default:
        return a.pointer == b.pointer;
    }
}

Table* shallowCopy(lua_State* state, const Table& table)
{
    Table* copy = luaH_new(state);
    luaH_resize(state, copy, table.arraySize, int(nodeCount(table)));
    std::copy_n(table.array, table.arraySize, copy->array);
    std::copy_n(table.nodes, nodeCount(table), copy->nodes);
    copy->usedNodes = table.usedNodes;
    return copy;
}

void append(lua_State* state, Table& list, TValue value)
{
    const TValue key = TValue::of(double(luaH_getn(&list) + 1));
    *luaH_set(state, &list, &key) = value;
}

} // namespace mortise::factorio::tables
