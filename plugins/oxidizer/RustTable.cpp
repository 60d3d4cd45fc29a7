#include "RustTable.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <forward_list>

namespace mortise::oxidizer {
namespace {

using Chars = RustApi::Chars;
using native::Bridge;
using native::toText;

thread_local RustTable::Running* running = nullptr;

/// The interface has no context pointer, so what a mod's own threads may ask about belongs to the process.
struct Registry {
    struct Table {
        std::string modId;
        RustApi api;
    };
    struct Subscription {
        const RustTable* owner;
        std::string topic;
    };

    /// Never freed, since those threads may outlast everything.
    static Registry& get()
    {
        static auto* registry = new Registry;
        return *registry;
    }

    std::recursive_mutex mutex;
    std::forward_list<Table> tables;
    std::vector<RustTable*> loaded;
    std::unordered_map<uint64_t, Subscription> subscriptions;
    uint64_t lastSubscription = 0;
};

size_t copyOut(std::string_view text, char* buffer, size_t capacity)
{
    text.copy(buffer, capacity);
    return text.size();
}

uint8_t failWith(const QString& message)
{
    Bridge::setLastText(message.toStdString());
    return 0;
}

uint8_t failOutsideCallback()
{
    return failWith(
        Tr::tr("In Mortise, a mod can do this only inside one of its callbacks, not on a thread of its own."));
}

template <class Result, class... Arguments>
Result giveNothing(Arguments...)
{
    return Result();
}

template <class Result, class... Arguments>
void setToNothing(Result (*&function)(Arguments...))
{
    function = giveNothing<Result, Arguments...>;
}

template <size_t size>
struct Name {
    constexpr Name(const char (&name)[size]) { std::copy_n(name, size, text); }
    char text[size];
};

template <Name name, class Result, class... Arguments>
void needsGame(Result (*&function)(Arguments...))
{
    function = [](Arguments...) {
        if (ModHost* host = running ? running->table.bridge.host() : nullptr)
            running->table.game.reportMissing(*host, name.text);
        failWith(Tr::tr("'%1' needs the game.").arg(QLatin1StringView(name.text)));
        return Result();
    };
}

void fillInGame(RustApi& api)
{
    needsGame<"get">(api.get);
    needsGame<"set">(api.set);
    needsGame<"call">(api.call);
    needsGame<"patch">(api.patch);
    needsGame<"result_get">(api.resultGet);
    needsGame<"result_set">(api.resultSet);
    needsGame<"invoke">(api.invoke);
    needsGame<"field_get">(api.fieldGet);
    needsGame<"field_set">(api.fieldSet);
    needsGame<"ksa_version">(api.ksaVersion);
    needsGame<"log_next">(api.logNext);
    needsGame<"log_read">(api.logRead);
    needsGame<"mod_status">(api.modStatus);
    needsGame<"rhai_eval">(api.rhaiEval);
    needsGame<"force_register">(api.forceRegister);
    needsGame<"starmap_subscribe">(api.starmapSubscribe);
    needsGame<"starmap_publish">(api.starmapPublish);
    needsGame<"starmap_forward">(api.starmapForward);
    needsGame<"ksa_ui">(api.ksaUi);

    // Every handle is null, and these answer as the game does for null.
    [](auto&... functions) { (setToNothing(functions), ...); }(api.free, api.boxF64, api.boxStr, api.boxI64, api.asF64,
                                                               api.asI64, api.index, api.vehicleKey, api.keyPressed,
                                                               api.keyDown, api.starmapUnsubscribe);
    api.len = [](RustApi::Handle) { return int64_t(-1); };
    api.asStr = [](RustApi::Handle, char* buffer, size_t capacity) { return copyOut("null", buffer, capacity); };
}

/// One of the mod's functions, as a handler of the native interface. The bus forgets it before its table goes.
template <class Function>
struct Closure {
    RustTable& table;
    Function function;
    size_t user;
    uint64_t subscription = 0;

    mortise_handler handler(std::string_view name, void (*invoke)(void*, mortise_text)) const
    {
        return {toText(name), invoke, [](void* self) { delete static_cast<Closure*>(self); }, new Closure(*this)};
    }
};

void deliver(void* user, mortise_text json)
{
    const auto& closure = *static_cast<Closure<RustApi::Subscriber>*>(user);
    {
        // Another thread may have dropped it, and freed what `user` points at.
        const std::scoped_lock lock(Registry::get().mutex);
        if (!Registry::get().subscriptions.contains(closure.subscription))
            return;
    }
    const RustTable::Running scope(closure.table);
    closure.function(closure.user, json.data, json.size);
}

void serve(void* user, mortise_text json)
{
    const auto& closure = *static_cast<Closure<RustApi::Provider>*>(user);
    const Bridge& bridge = closure.table.bridge;
    const RustTable::Running scope(closure.table);
    if (closure.function(closure.user, json.data, json.size) != 0)
        return bridge.reply(&bridge, toText(scope.reply));
    const mortise_fault fault{toText(scope.reply)};
    bridge.fail(&bridge, &fault);
}

uint8_t publish(Chars caller, size_t callerSize, Chars topic, size_t topicSize, Chars json, size_t size,
                uint8_t retained)
{
    const auto send = [&](const Bridge& bridge) {
        return uint8_t(bridge.publish(&bridge, {topic, topicSize}, {json, size}, retained != 0));
    };
    if (running)
        return send(running->table.bridge);
    const std::scoped_lock lock(Registry::get().mutex);
    for (const RustTable* table : Registry::get().loaded) {
        if (native::toView(table->bridge.mod_id) == std::string_view(caller, callerSize))
            return send(table->bridge);
    }
    return failWith(Tr::tr("The mod has been unloaded."));
}

uint64_t subscribe(Chars, size_t, Chars topic, size_t size, RustApi::Subscriber function, size_t user)
{
    if (!running)
        return failOutsideCallback();
    RustTable& table = running->table;
    const std::scoped_lock lock(Registry::get().mutex);
    const uint64_t id = ++Registry::get().lastSubscription;
    Registry::get().subscriptions[id] = {&table, {topic, size}};
    const std::string name = std::to_string(id);
    const mortise_handler handler = Closure<RustApi::Subscriber>{table, function, user, id}.handler(name, deliver);
    return table.bridge.subscribe(&table.bridge, {topic, size}, &handler) ? id : 0;
}

void unsubscribe(uint64_t id)
{
    const std::scoped_lock lock(Registry::get().mutex);
    if (const auto dropped = Registry::get().subscriptions.extract(id)) {
        const Bridge& bridge = dropped.mapped().owner->bridge;
        bridge.unsubscribe(&bridge, toText(dropped.mapped().topic), toText(std::to_string(id)));
    }
}

void fillInBus(RustApi& api)
{
    api.log = [](Chars text, size_t size) {
        if (running)
            return running->table.bridge.print(&running->table.bridge, {text, size});
        // Nothing tells which mod's thread this is. The run turns standard output into records.
        std::printf("%.*s\n", int(size), text);
        std::fflush(stdout);
    };
    api.lastText = [](char* buffer, size_t capacity) { return copyOut(Bridge::lastText(), buffer, capacity); };
    api.rhaiResult = api.lastText;
    api.busPublish = publish;
    api.busSubscribe = subscribe;
    api.busUnsubscribe = unsubscribe;
    api.serviceProvide = [](Chars, size_t, Chars name, size_t size, RustApi::Provider function, size_t user) {
        if (!running)
            return failOutsideCallback();
        const mortise_handler handler =
            Closure<RustApi::Provider>{running->table, function, user}.handler({name, size}, serve);
        return uint8_t(running->table.bridge.provide(&running->table.bridge, {name, size}, &handler));
    };
    api.serviceReply = [](Chars text, size_t size) {
        if (running)
            running->reply.assign(text, size);
    };
    api.serviceCall = [](Chars, size_t, Chars name, size_t nameSize, Chars json, size_t size) {
        return running ? uint8_t(running->table.bridge.call(&running->table.bridge, {name, nameSize}, {json, size}))
                       : failOutsideCallback();
    };
}

void fillInStorage(RustApi& api)
{
    api.docsPath = [](char* buffer, size_t capacity) {
        const std::scoped_lock lock(Registry::get().mutex);
        const std::vector<RustTable*>& loaded = Registry::get().loaded;
        RustTable* table = running ? &running->table : loaded.empty() ? nullptr : loaded.back();
        // An empty path would send the mod's files to the current folder.
        const QString folder = table ? table->game.documentsFolder() : QString();
        return copyOut((folder.isEmpty() ? QDir::tempPath() : folder).toStdString(), buffer, capacity);
    };
    api.saveGet = [](Chars mod, size_t modSize, Chars key, size_t keySize) {
        if (!running)
            return failOutsideCallback();
        const auto value = running->table.game.stored(toQString({mod, modSize}), Shelf::Save, {key, keySize});
        Bridge::setLastText(value ? value->toJson() : "");
        return uint8_t(value.has_value());
    };
    api.saveSet = [](Chars mod, size_t modSize, Chars key, size_t keySize, Chars json, size_t size) {
        if (!running)
            return failOutsideCallback();
        const Result<Value> value = Value::fromJson({json, size});
        if (!value)
            return failWith(value.error());
        running->table.game.store(toQString({mod, modSize}), Shelf::Save, {key, keySize}, *value);
        return uint8_t(1);
    };
}

} // namespace

RustTable::RustTable(Bridge& bridge, Game& game) : bridge(bridge), game(game)
{
    Registry& registry = Registry::get();
    const std::scoped_lock lock(registry.mutex);
    auto& [modId, api] = registry.tables.emplace_front(Registry::Table{std::string(native::toView(bridge.mod_id)), {}});
    api.modId = modId.data();
    api.modIdLength = modId.size();
    fillInGame(api);
    fillInBus(api);
    fillInStorage(api);
    m_api = &api;
    registry.loaded.push_back(this);
}

RustTable::~RustTable()
{
    Registry& registry = Registry::get();
    const std::scoped_lock lock(registry.mutex);
    std::erase(registry.loaded, this);
    std::erase_if(registry.subscriptions, [this](const auto& entry) { return entry.second.owner == this; });
}

RustTable::Running::Running(RustTable& table) : table(table), m_outer(std::exchange(running, this)) {}

RustTable::Running::~Running()
{
    running = m_outer;
}

} // namespace mortise::oxidizer
