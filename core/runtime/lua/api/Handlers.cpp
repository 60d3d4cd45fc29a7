#include "runtime/lua/api/Handlers.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::lua {
namespace {

class NamedHandler final : public LuaHandler {
public:
    NamedHandler(LuaMod& mod, std::string_view name) : LuaHandler(mod, std::string(name)), m_path(name) {}

    int pushFunction(lua_State* L) const override { return m_mod.pushGlobal(L, m_path); }

    SourceLine definition() override
    {
        // Functions are seldom replaced but by a reload, and every reload changes the epoch.
        if (std::exchange(m_epoch, m_mod.host().bus().epoch()) == m_mod.host().bus().epoch())
            return {m_file, m_line};
        m_mod.vm().protect([&](lua_State* L) {
            const bool exists = m_mod.pushGlobal(L, m_path, GlobalPath::Access::Raw) == LUA_TFUNCTION;
            const SourceLine where = exists ? popDefinition(L) : SourceLine();
            m_file = where.file;
            m_line = where.line;
        });
        return {m_file, m_line};
    }

private:
    GlobalPath m_path;
    uint64_t m_epoch = 0;
    std::string m_file;
    int m_line = 0;
};

/// Takes a NamedHandler and its argument.
int answerWithCopy(lua_State* L)
{
    const auto& handler = *static_cast<const NamedHandler*>(lua_touserdata(L, 1));
    if (handler.pushFunction(L) != LUA_TFUNCTION)
        raiseText(L, handler.missingMessage());
    lua_pushvalue(L, 2);
    lua_call(L, 1, 1);
    if (const Result<> copied = LuaVm::of(L).values().pushCopy(L, 3, "result"); !copied)
        raiseText(L, copied.error());
    return 1;
}

class QueueingHandler final : public Handler {
public:
    QueueingHandler(LuaMod& mod, std::string_view name, int queue)
        : Handler(std::string(name)), m_mod(mod), m_queue(queue)
    {
    }
    ~QueueingHandler() override { m_mod.release(m_queue); }
    Q_DISABLE_COPY_MOVE(QueueingHandler)

    MaybeFault invoke(ValueView argument, ValueBuilder*) override
    {
        return m_mod.vm().protect([&](lua_State* L) {
            pushRef(L, m_queue);
            lua_getfield(L, 1, "n");
            const lua_Integer count = lua_tointeger(L, -1) + 1;
            m_mod.vm().values().push(L, argument);
            lua_rawseti(L, 1, count);
            lua_pushinteger(L, count);
            lua_setfield(L, 1, "n");
        });
    }

private:
    LuaMod& m_mod;
    int m_queue;
};

} // namespace

MaybeFault LuaHandler::invoke(ValueView argument, ValueBuilder* result)
{
    bool isMissing = false;
    MaybeFault fault = m_mod.vm().protect([&](lua_State* L) {
        isMissing = pushFunction(L) != LUA_TFUNCTION;
        if (isMissing)
            return;
        if (result)
            callForResult(L, pushArguments(L, argument), *result);
        else
            lua_call(L, pushArguments(L, argument), 0);
    });
    if (isMissing)
        fault = Fault{.message = missingMessage(), .effect = Fault::Effect::Report};
    return fault;
}

void LuaHandler::callForResult(lua_State* L, int argumentCount, ValueBuilder& result) const
{
    lua_call(L, argumentCount, 1);
    addResult(L, 1, result);
}

void LuaHandler::addResult(lua_State* L, int index, ValueBuilder& result) const
{
    if (const Result<> encoded = m_mod.vm().values().encode(L, index, result, "result"); !encoded)
        raiseText(L, encoded.error());
}

QString LuaHandler::missingMessage() const
{
    return Tr::tr("There is no function '%1'.").arg(toQString(name()));
}

int LuaHandler::pushArguments(lua_State* L, ValueView argument) const
{
    m_mod.vm().values().push(L, argument);
    return 1;
}

HandlerPtr namedHandler(LuaMod& mod, std::string_view name)
{
    return std::make_unique<NamedHandler>(mod, name);
}

bool callBetweenLuaMods(lua_State* L, LuaMod& caller, std::string_view name)
{
    LuaVm& vm = caller.vm();
    Services& services = vm.bus()->services();
    if (vm.bus()->recordsTraffic())
        return false;
    const Result<Services::Route> route = services.route(&caller.member(), name, Services::Reach::AnyName);
    Handler* handler = route && !route->signature ? route->endpoint->handler.get() : nullptr;
    if (!handler || typeid(*handler) != typeid(NamedHandler) || !services.admit(*route->endpoint))
        return false;
    LuaVm::pushErrorHandler(L);
    lua_pushcfunction(L, answerWithCopy);
    lua_pushlightuserdata(L, static_cast<NamedHandler*>(handler));
    Result<> outcome = vm.values().pushCopy(L, 2);
    if (outcome)
        outcome = services.run(*route->endpoint, [&] { return vm.callWithHandler(L, 3, 2, 1); });
    if (!outcome)
        fail(L, services.callFailure(&caller.member(), name, outcome.error()).message);
    return true;
}

HandlerPtr queueingHandler(lua_State* L, LuaMod& mod, std::string_view name)
{
    return std::make_unique<QueueingHandler>(mod, name, mod.keep(L));
}

} // namespace mortise::lua
