#include "runtime/lua/api/ContractCalls.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/lua/api/Handlers.h"
#include "runtime/lua/api/Natives.h"

namespace mortise::lua {
namespace {

/// For callers that come by JSON. Lua callers go to its table directly.
class Implementation final : public LuaHandler {
public:
    Implementation(LuaMod& mod, int table, const ContractFunction& function)
        : LuaHandler(mod, function.name.toStdString()),
          m_table(table),
          m_resultCount(function.returns ? int(function.returns->results().size()) : 1)
    {
        for (const TypedName& argument : function.args)
            m_arguments.push_back(argument.name.toStdString());
    }

    int table() const { return m_table; }
    bool isReentrant() const override { return true; }

    int pushFunction(lua_State* L) const override
    {
        pushRef(L, m_table);
        const int type = getField(L, -1, name());
        lua_replace(L, -2);
        return type;
    }

private:
    int pushArguments(lua_State* L, ValueView argument) const override
    {
        luaL_checkstack(L, int(m_arguments.size()), nullptr);
        for (const std::string& name : m_arguments)
            m_mod.vm().values().push(L, argument[name]);
        return int(m_arguments.size());
    }

    void callForResult(lua_State* L, int argumentCount, ValueBuilder& result) const override
    {
        if (m_resultCount == 1)
            return LuaHandler::callForResult(L, argumentCount, result);
        // Lua counts the results that a call wants in 16 bits, so it is asked for all.
        lua_call(L, argumentCount, LUA_MULTRET);
        luaL_checkstack(L, m_resultCount + LUA_MINSTACK, nullptr);
        lua_settop(L, m_resultCount);
        const size_t opened = result.open(ValueView::Kind::Array);
        for (int index = 1; index <= m_resultCount; ++index)
            addResult(L, index, result);
        result.close(opened);
    }

    int m_table;
    int m_resultCount;
    std::vector<std::string> m_arguments;
};

enum Upvalue : uint8_t { Handle = 1, Site, FunctionName, FullName };

/// Where a caller's function leads, as of `epoch`.
struct CallSite {
    Bus* bus = nullptr;
    uint64_t epoch = 0;
    Services::Endpoint* endpoint = nullptr;
    const Signature* signature = nullptr;
    int table = LUA_NOREF;
};

std::string_view fullName(lua_State* L)
{
    return textAt(L, lua_upvalueindex(FullName));
}

[[noreturn]] void failCall(lua_State* L, const QString& reason)
{
    LuaMod& caller = modOf(L);
    fail(L, caller.host().bus().services().callFailure(&caller.member(), fullName(L), reason).message);
}

void checkThoroughly(lua_State* L, int index, const Shape& shape, std::string_view name)
{
    ShapeCheck check;
    const int top = lua_gettop(L);
    LuaNode::StackUse use{top};
    if (!check.fits(shape, LuaNode{L, index, lua_type(L, index), &use}))
        failCall(L, check.explain(name));
    lua_settop(L, top);
}

[[gnu::always_inline]] inline bool fitsFlatRecord(lua_State* L, int index, const TableShape& record)
{
    for (const NamedShape& field : record.fields) {
        const bool fits = field.shape->accepts(LuaNode{L, -1, getField(L, index, field.name)}.sort());
        lua_pop(L, 1);
        if (!fits)
            return false;
    }
    return true;
}

/// Passes most values with one or two calls into Lua.
[[gnu::always_inline]] inline void check(lua_State* L, int index, const Shape& shape, std::string_view name)
{
    if (shape.accepts(Sort::Whole) && lua_isinteger(L, index))
        return;
    const int type = lua_type(L, index);
    if (type == LUA_TTABLE && shape.flatRecord && fitsFlatRecord(L, index, *shape.flatRecord))
        return;
    if (!shape.accepts(LuaNode{L, index, type}.sort()))
        checkThoroughly(L, index, shape, name);
}

/// Leaves exactly the signature's arguments on the stack, and gives their number.
[[gnu::always_inline]] inline int checkArguments(lua_State* L, const Signature& signature)
{
    const int count = int(signature.arguments.size());
    const int given = lua_gettop(L);
    if (count > LUA_MINSTACK / 4) [[unlikely]]
        luaL_checkstack(L, 2 * count + 4, nullptr);
    if (given < count)
        lua_settop(L, count);
    for (int index = 1; index <= count; ++index) {
        const NamedShape& argument = signature.arguments[size_t(index - 1)];
        check(L, index, *argument.shape, argument.name);
    }
    if (given > count) [[unlikely]] {
        for (int index = count + 1; index <= given; ++index) {
            if (!lua_isnil(L, index))
                failCall(L, Tr::tr("There are too many arguments: it takes %1.").arg(count));
        }
        lua_settop(L, count);
    }
    return count;
}

/// Needs no protected call: an error passes to the caller as it is, and unwinds the entry on its way.
[[gnu::always_inline]] inline int callLua(lua_State* L, const CallSite& site)
{
    // The provider may call through this site again, but these stay where they are until the callback ends.
    Services::Endpoint& endpoint = *site.endpoint;
    const Signature& signature = *site.signature;
    CallStack& stack = site.bus->stack();
    const int count = checkArguments(L, signature);
    if (stack.isFull()) [[unlikely]]
        failCall(L, site.bus->services().admit(endpoint).error());
    ++endpoint.calls;
    {
        const CallStack::Entry entry(stack, *endpoint.party);
        pushRef(L, site.table);
        lua_pushvalue(L, lua_upvalueindex(FunctionName));
        if (lua_gettable(L, count + 1) != LUA_TFUNCTION) [[unlikely]]
            failCall(L, Tr::tr("Its provider has no function of that name any more."));
        for (int index = 1; index <= count; ++index)
            lua_pushvalue(L, index);
        lua_call(L, count, LUA_MULTRET);
    }
    const int results = lua_gettop(L) - count - 1;
    if (const size_t wanted = signature.results.size(); results > 1 || wanted > 1) [[unlikely]]
        luaL_checkstack(L, int(wanted) + 2, nullptr);
    int index = count + 2;
    for (const NamedShape& result : signature.results)
        check(L, index++, *result.shape, result.name);
    return results;
}

/// The arguments by name, or as a list where there is no signature to name them.
void showArguments(lua_State* L, const LuaValues& values, const Signature* signature, ValueBuilder& out)
{
    const size_t opened = out.open(signature ? ValueView::Kind::Object : ValueView::Kind::Array);
    uint32_t shown = 0;
    for (int index = 1, given = lua_gettop(L); index <= given; ++index) {
        if (signature && lua_isnil(L, index))
            continue;
        if (signature && index <= std::ssize(signature->arguments))
            out.key(signature->arguments[size_t(index - 1)].name);
        else if (signature)
            out.key(std::to_string(index));
        values.show(L, index, out);
        ++shown;
    }
    out.close(opened, shown);
}

/// Runs `call`, which gives its number of results, inside a `call` record.
int recorded(lua_State* L, LuaMod& caller, const CallSite& site, auto call)
{
    LuaVm& vm = caller.vm();
    const LuaVm::Scratch arguments(vm);
    showArguments(L, vm.values(), site.signature, *arguments);
    Bus::OpenCall record(*site.bus, &caller.member(), fullName(L), arguments->view());
    if (site.endpoint)
        record.setProvider(site.endpoint->party->member);
    const LuaVm::Scratch result(vm);
    int results = 0;
    try {
        results = call();
    } catch (...) {
        // Lua leaves the error on top of the stack until something catches it for good.
        record.fail(lua_type(L, -1) == LUA_TSTRING ? textAt(L, -1) : luaL_typename(L, -1));
        throw;
    }
    const int first = lua_gettop(L) - results + 1;
    if (site.signature->results.size() > 1) {
        const size_t opened = result->open(ValueView::Kind::Array);
        for (int at = 0; at < std::ssize(site.signature->results); ++at)
            at < results ? vm.values().show(L, first + at, *result) : result->addNull();
        result->close(opened);
    } else if (results > 0) {
        vm.values().show(L, first, *result);
    }
    record.succeed(result->view());
    return results;
}

/// Does what `step` does, and records the call only should that fail, since the bus records it otherwise.
void recordedOnFailure(lua_State* L, LuaMod& caller, const CallSite& site, auto step)
{
    if (!site.bus->recordsTraffic())
        return step();
    const LuaVm::Scratch arguments(caller.vm());
    showArguments(L, caller.vm().values(), site.signature, *arguments);
    try {
        step();
    } catch (...) {
        Bus::OpenCall(*site.bus, &caller.member(), fullName(L), arguments->view()).fail(textAt(L, -1));
        throw;
    }
}

/// To a provider that fulfils the contract with `provide`.
int callByJson(lua_State* L, LuaMod& caller, const CallSite& site)
{
    const LuaValues& values = caller.vm().values();
    const LuaVm::Scratch arguments(caller.vm());
    recordedOnFailure(L, caller, site, [&] {
        const int count = checkArguments(L, *site.signature);
        const size_t opened = arguments->open(ValueView::Kind::Object);
        for (int index = 1; index <= count; ++index) {
            const std::string& name = site.signature->arguments[size_t(index - 1)].name;
            const Result<> encoded =
                lua_isnil(L, index) ? Result<>() : values.encode(L, index, arguments->key(name), name);
            if (!encoded)
                failCall(L, encoded.error());
        }
        arguments->close(opened);
    });
    const LuaVm::Scratch result(caller.vm());
    if (const Result<> called = caller.host().call(fullName(L), arguments->view(), *result); !called)
        fail(L, called.error());
    if (site.signature->results.size() < 2) {
        values.push(L, result->view());
        return 1;
    }
    for (const ValueView::Entry one : result->view()) {
        luaL_checkstack(L, LUA_MINSTACK, nullptr);
        values.push(L, one.value);
    }
    return int(result->view().count());
}

[[gnu::noinline]] int callSlowly(lua_State* L, CallSite& site)
{
    LuaMod& caller = modOf(L);
    Bus& bus = *site.bus;
    if (site.epoch != bus.epoch()) {
        site = {&bus};
        const Result<Services::Route> route =
            bus.services().route(&caller.member(), fullName(L), Services::Reach::OnlyContracts);
        if (!route) {
            site.signature = bus.services().signature(fullName(L));
            recordedOnFailure(L, caller, site, [&] { failCall(L, route.error()); });
        }
        const auto* implementation = dynamic_cast<const Implementation*>(route->endpoint->handler.get());
        site = {&bus, bus.epoch(), route->endpoint, route->signature,
                implementation ? implementation->table() : LUA_NOREF};
    }
    const CallSite now = site;
    if (now.table == LUA_NOREF)
        return callByJson(L, caller, now);
    const auto call = [&] { return callLua(L, now); };
    return bus.recordsTraffic() ? recorded(L, caller, now, call) : call();
}

int callContract(lua_State* L)
{
    CallSite& site = *static_cast<CallSite*>(lua_touserdata(L, lua_upvalueindex(Site)));
    if (site.epoch != site.bus->epoch() || site.table == LUA_NOREF || site.bus->recordsTraffic())
        return callSlowly(L, site);
    return callLua(L, CallSite(site));
}

} // namespace

HandlerPtr implementationOf(LuaMod& mod, int table, const ContractFunction& function)
{
    return std::make_unique<Implementation>(mod, table, function);
}

int contractFunction(lua_State* L)
{
    Bus& bus = modOf(L).host().bus();
    const std::string name = std::string(textArgument(L, 1, "Services")) + '.' += textArgument(L, 2, "Services");
    lua_pushvalue(L, lua_upvalueindex(Handle));
    new (lua_newuserdatauv(L, sizeof(CallSite), 0)) CallSite{&bus};
    lua_pushvalue(L, 2);
    pushText(L, name);
    lua_pushcclosure(L, callContract, FullName);
    return 1;
}

} // namespace mortise::lua
