#include "CallTrace.h"

#include "Values.h"
#include "base/Tr.h"
#include "vm/Tables.h"

namespace mortise::factorio {
namespace {

// Mods pass whole prototypes around.
constexpr int shownDepth = 5;
constexpr int64_t shownValues = 200;

/// The shortest path from the globals to a function, such as "library.recipe.add", or else an empty string.
std::string globalPath(lua_State* state, const Proto* function)
{
    constexpr size_t mostTables = 2000;
    lua_pushglobaltable(state);
    const Table* globals = state->top[-1].table;
    lua_pop(state, 1);
    std::deque<std::pair<const Table*, std::string>> queue{{globals, {}}};
    std::set<const Table*> seen{globals, tables::field(*globals, "data").toTable(),
                                tables::field(*globals, "package").toTable()};
    std::string found;
    for (; !queue.empty() && found.empty(); queue.pop_front()) {
        tables::forEach(*queue.front().first, [&](const TValue& key, const TValue& value) {
            if (!key.isString() || !found.empty())
                return;
            if (value.toProto() == function)
                found = (queue.front().second + pathStep(key)).substr(1);
            else if (value.toTable() && seen.size() < mostTables && seen.insert(value.table).second)
                queue.emplace_back(value.table, queue.front().second + pathStep(key));
        });
    }
    return found;
}

} // namespace

CallTrace::CallTrace(const Sources& sources, std::function<void(const Record&)> write)
    : m_sources(sources), m_write(std::move(write)), m_core(sources.modNamedIn("__core__/"))
{
}

void CallTrace::begin(const StageMod& mod)
{
    m_loading = &mod;
    m_since = Clock::now();
}

void CallTrace::finish()
{
    while (!m_open.empty())
        close(nullptr, nullptr);
    charge();
}

void CallTrace::charge()
{
    const Clock::time_point now = Clock::now();
    m_costs[m_open.empty() ? m_loading : m_open.back().provider] += now - std::exchange(m_since, now);
}

const StageMod* CallTrace::modOf(const CallInfo& call) const
{
    const StageMod* mod = call.proto() ? m_sources.file(call.proto()->file).mod : nullptr;
    return mod == m_core ? nullptr : mod;
}

const std::string& CallTrace::nameOf(lua_State* state, lua_Debug& event)
{
    const Proto& function = *state->call->proto();
    const auto [known, isNew] = m_names.try_emplace(&function);
    std::string& name = known->second;
    const SourceFile& file = m_sources.file(function.file);
    if (isNew)
        name = function.firstLine == 0 ? file.name : globalPath(state, &function);
    if (name.empty()) {
        lua_getinfo(state, "n", &event);
        name = event.name && *event.name != '?' ? event.name : file.name + ':' + std::to_string(function.firstLine);
    }
    return name;
}

void CallTrace::called(lua_State* state, lua_Debug& event)
{
    const CallInfo& call = *state->call;
    const StageMod* provider = modOf(call);
    if (!provider || provider == (m_open.empty() ? m_loading : m_open.back().provider))
        return;
    const CallInfo* caller = call.previous;
    while (caller->previous && !modOf(*caller))
        caller = caller->previous;
    if (!caller->previous || modOf(*caller) == provider)
        return;

    charge();
    // A function that takes `...` has its named arguments moved above the others, and nil left in their place.
    const TValue* named = call.base;
    const TValue* namedEnd = named + call.proto()->parameters;
    const TValue* extra = std::min<const TValue*>(call.function + 1 + call.proto()->parameters, call.base);
    while (extra == call.base && namedEnd > named && namedEnd[-1].isNil())
        --namedEnd;
    int64_t room = shownValues;
    m_builder.clear();
    const size_t opened = m_builder.open(ValueView::Kind::Array);
    for (const std::span<const TValue> part : {std::span(named, namedEnd), std::span<const TValue>(extra, call.base)}) {
        for (const TValue& argument : part)
            addLuaValue(m_builder, argument, shownDepth, room);
    }
    m_builder.close(opened);
    // A tail call is about to take its caller's place.
    const TValue* function = event.event == LUA_HOOKTAILCALL ? call.previous->function : call.function;
    const ptrdiff_t depth = function - state->stack;
    m_open.push_back({++m_lastId, depth, caller->place(), provider, nameOf(state, event), m_builder.value()});
    m_since = Clock::now();
}

void CallTrace::returned(lua_State* state)
{
    const CallInfo& call = *state->call;
    const ptrdiff_t depth = call.function - state->stack;
    // Those that lie deeper were ended by an error, which this function has caught.
    while (!m_open.empty() && m_open.back().depth >= depth)
        close(m_open.back().depth == depth && call.proto() ? call.firstResult() : nullptr, state->top);
}

void CallTrace::close(const TValue* results, const TValue* end)
{
    charge();
    const OpenCall call = std::move(m_open.back());
    m_open.pop_back();
    int64_t room = shownValues;
    m_builder.clear();
    if (results && results < end)
        addLuaValue(m_builder, *results, shownDepth, room);
    const SourceFile& from = m_sources.file(call.from.file);
    m_write({.kind = Record::Kind::Call,
             .ok = results != nullptr,
             .id = call.id,
             .cause = current(),
             .mod = from.mod->id,
             .name = call.name,
             .provider = call.provider->id,
             .text = results ? std::string() : Tr::tr("It raised an error.").toStdString(),
             .source = {from.shown, int(call.from.line)},
             .value = call.arguments,
             .result = m_builder.view()});
    m_since = Clock::now();
}

} // namespace mortise::factorio
