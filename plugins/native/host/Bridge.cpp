#include "host/Bridge.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "bus/Bus.h"

namespace mortise::native {
namespace {

thread_local std::string threadsLastText;

bool succeeded(const Result<>& result)
{
    if (!result)
        Bridge::setLastText(result.error().toStdString());
    return bool(result);
}

bool isDeeperThan(ValueView value, int levels)
{
    // Each level takes some bytes, so most values are too small to need a look.
    constexpr size_t bytesPerLevel = 9;
    if (!value.isContainer() || value.bytes().size() <= size_t(levels) * bytesPerLevel)
        return false;
    for (const ValueView::Entry entry : value) {
        if (levels > 0 && isDeeperThan(entry.value, levels - 1))
            return true;
    }
    return levels == 0;
}

} // namespace

Fault toFault(const mortise_fault& fault)
{
    return {toQString(toView(fault.message)), toQString(toView(fault.file)), int(fault.line),
            toQString(toView(fault.traceback))};
}

class Bridge::Lease {
public:
    explicit Lease(Bridge& bridge) : m_depth(bridge.m_depth)
    {
        if (m_depth == bridge.m_scratch.size())
            bridge.m_scratch.emplace_back();
        m_scratch = &bridge.m_scratch[m_depth++];
    }
    ~Lease() { --m_depth; }
    Q_DISABLE_COPY_MOVE(Lease)

    Scratch* operator->() const { return m_scratch; }

private:
    size_t& m_depth;
    Scratch* m_scratch;
};

class Bridge::ForeignHandler : public Handler {
public:
    ForeignHandler(Bridge& bridge, const mortise_handler& handler)
        : Handler(std::string(toView(handler.name))), m_bridge(bridge.shared_from_this()), m_handler(handler)
    {
    }
    ~ForeignHandler() override
    {
        if (m_handler.release)
            m_handler.release(m_handler.user);
    }

    MaybeFault invoke(ValueView argument, ValueBuilder* result) override
    {
        const Lease scratch(*m_bridge);
        m_bridge->encode(argument, scratch->text);
        return m_bridge->enter([&] { m_handler.invoke(m_handler.user, toText(scratch->text)); }, result);
    }

private:
    std::shared_ptr<Bridge> m_bridge;
    mortise_handler m_handler;
};

Bridge::Bridge(ModHost& host, std::shared_ptr<void> code, Encoding encoding)
    : mortise_host{},
      m_host(&host),
      m_modId(host.mod().id.toStdString()),
      m_limits(host.options().limits),
      m_encoding(encoding),
      m_code(std::move(code))
{
    using Table = const mortise_host*;
    using Text = mortise_text;
    abi_version = MORTISE_ABI_VERSION;
    mod_id = toText(m_modId);
    last_text = [](Table) { return toText(lastText()); };
    print = [](Table table, Text text) { of(table).doPrint(toView(text)); };
    report = [](Table table, const mortise_fault* fault) {
        if (ModHost* run = of(table).host())
            run->report(toFault(*fault));
    };
    publish = [](Table table, Text topic, Text json, bool retained) {
        return of(table).doPublish(toView(topic), json, retained);
    };
    subscribe = [](Table table, Text topic, const mortise_handler* handler) {
        return of(table).doSubscribe(toView(topic), *handler);
    };
    unsubscribe = [](Table table, Text topic, Text name) {
        return of(table).doUnsubscribe(toView(topic), toView(name));
    };
    provide = [](Table table, Text name, const mortise_handler* handler) {
        return of(table).doProvide(toView(name), *handler);
    };
    call = [](Table table, Text name, Text json) { return of(table).doCall(toView(name), json); };
    reply = [](Table table, Text json) { of(table).doReply(json); };
    fail = [](Table table, const mortise_fault* fault) {
        if (of(table).host() && of(table).m_entry)
            of(table).m_entry->fault = toFault(*fault);
    };
    has_service = [](Table table, Text service) { return of(table).doHasService(toView(service)); };
    must_return = [](Table table) { return of(table).host() && of(table).host()->mustUnwind(); };
}

std::string_view Bridge::lastText()
{
    return threadsLastText;
}

void Bridge::setLastText(std::string_view text)
{
    threadsLastText = text;
}

void Bridge::catchUp()
{
    std::vector<std::function<void()>> waiting;
    {
        const std::scoped_lock lock(m_mutex);
        waiting.swap(m_waiting);
    }
    for (const auto& work : waiting)
        work();
}

void Bridge::close()
{
    const std::scoped_lock lock(m_mutex);
    m_host = nullptr;
    m_waiting.clear();
}

bool Bridge::later(std::function<void()> work)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_host)
        return failOutsideRun();
    if (m_waiting.size() >= m_limits.waitingEvents)
        return succeeded(Failure{Tr::tr("Too many events from other threads wait for the next frame.")});
    m_waiting.push_back(std::move(work));
    return true;
}

bool Bridge::failOutsideRun() const
{
    return succeeded(Failure{Tr::tr("'%1' can do this only while it is loaded, on the thread that runs its callbacks.")
                                 .arg(toQString(m_modId))});
}

void Bridge::encode(ValueView value, std::string& text) const
{
    text.clear();
    if (m_encoding == Encoding::Json)
        value.appendJson(text);
    else
        text += value.bytes();
}

Result<> Bridge::decode(mortise_text text, ValueBuilder& value) const
{
    value.clear();
    if (m_encoding == Encoding::Json)
        return value.addJson(toView(text), m_limits.value);
    const ValueView flat(text.data);
    if (text.size > m_limits.value.bytes)
        return Failure{Tr::tr("The JSON value is larger than %1 bytes.").arg(m_limits.value.bytes)};
    if (isDeeperThan(flat, m_limits.value.depth))
        return Failure{Tr::tr("The JSON value is deeper than %n level(s).", nullptr, m_limits.value.depth)};
    value.add(flat);
    return {};
}

Result<> Bridge::decodeArgument(std::string_view name, mortise_text text, ValueBuilder& value) const
{
    const Result<> added = decode(text, value);
    if (!added)
        return Failure{
            Tr::tr("'%1' cannot send this value to '%2': %3").arg(toQString(m_modId), toQString(name), added.error())};
    return {};
}

void Bridge::doPrint(std::string_view text)
{
    if (host())
        host()->print(text);
    else
        later([this, copy = std::string(text)] { doPrint(copy); });
}

bool Bridge::doPublish(std::string_view topic, mortise_text json, bool retained)
{
    if (!host()) {
        return later([this, name = std::string(topic), copy = std::string(toView(json)), retained] {
            if (!doPublish(name, toText(copy), retained))
                m_host->report({toQString(lastText())});
        });
    }
    const Lease scratch(*this);
    return succeeded(decodeArgument(topic, json, scratch->argument)) &&
           succeeded(m_host->publish(topic, scratch->argument.view(), retained));
}

bool Bridge::doSubscribe(std::string_view topic, const mortise_handler& handler)
{
    auto owned = std::make_unique<ForeignHandler>(*this, handler);
    if (!host())
        return failOutsideRun();
    m_host->subscribe(topic, std::move(owned));
    return true;
}

bool Bridge::doUnsubscribe(std::string_view topic, std::string_view handlerName)
{
    if (!host())
        return failOutsideRun();
    m_host->unsubscribe(topic, handlerName);
    return true;
}

bool Bridge::doProvide(std::string_view name, const mortise_handler& handler)
{
    auto owned = std::make_unique<ForeignHandler>(*this, handler);
    return host() ? succeeded(m_host->provide(name, std::move(owned))) : failOutsideRun();
}

bool Bridge::doCall(std::string_view name, mortise_text json)
{
    if (!host())
        return failOutsideRun();
    const Lease scratch(*this);
    if (!succeeded(decodeArgument(name, json, scratch->argument)) ||
        !succeeded(m_host->call(name, scratch->argument.view(), scratch->result)))
        return false;
    encode(scratch->result.view(), threadsLastText);
    return true;
}

bool Bridge::doHasService(std::string_view service) const
{
    if (!host())
        return failOutsideRun();
    const Member* provider = m_host->bus().services().runningProvider(m_host->party().member, service);
    setLastText(provider ? std::string_view(provider->id) : "");
    return provider != nullptr;
}

void Bridge::doReply(mortise_text json)
{
    if (!host() || !m_entry || !m_entry->result)
        return;
    if (const Result<> added = decode(json, *m_entry->result); !added)
        m_entry->fault = Fault{Tr::tr("Its result cannot be sent: %1").arg(added.error())};
}

} // namespace mortise::native
