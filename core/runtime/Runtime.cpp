#include "runtime/Runtime.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runtime/Inspection.h"
#include "runtime/ScriptDebugger.h"
#include "runtime/Watchdog.h"

namespace mortise {

struct Runtime::State {
    State(ResolutionPtr resolution, const std::vector<const ModLanguage*>& languages, RunOptions options,
          RecordSink& sink, RunObserver* observer)
        : run(languages, std::move(options), sink, observer),
          watchdog(run.bus, run.options.limits, [this] { eachLanguage(&LanguageState::interrupt); })
    {
        run.resolution = std::move(resolution);
    }

    void eachLanguage(auto work)
    {
        for (const RunContext::Language& language : run.languages) {
            if (language.state)
                (language.state.get()->*work)();
        }
    }

    Failure unknownMod(const QString& id) const
    {
        if (run.resolution->find(id) >= 0)
            return {Tr::tr("Mod '%1' is not loaded.").arg(id)};
        return {Tr::tr("There is no mod '%1'.").arg(id) + didYouMean(nearMatch(id, run.resolution->copyInUse.keys()))};
    }

    /// Runs a command in a mod's code. Its fault stops nothing.
    Result<> command(HostedCode& host, auto work)
    {
        const MaybeFault fault = run.bus.attempt(host, work);
        run.bus.settle();
        return fault ? Failure{fault->message} : Result<>();
    }

    RunContext run;
    Watchdog watchdog;
    RunningMods running{run};
    QStringList pendingPaths;
};

Runtime::Runtime(ResolutionPtr resolution, std::vector<const ModLanguage*> languages, RunOptions options,
                 RecordSink& sink, RunObserver* observer)
    : m_state(std::make_unique<State>(std::move(resolution), languages, std::move(options), sink, observer))
{
}

Runtime::~Runtime() = default;

void Runtime::captureOutput(platform::PrivateStreams& streams)
{
    m_state->run.bus.captureOutput(streams);
}

void Runtime::reportCrashes()
{
    m_state->watchdog.reportCrashes();
}

void Runtime::start()
{
    m_state->running.start(m_state->run.resolution);
}

void Runtime::step()
{
    RunContext& run = m_state->run;
    const RunningMods& running = m_state->running;
    run.bus.setFrame(++run.clock.frame);
    run.clock.t += run.clock.dt;
    if (!m_state->pendingPaths.isEmpty())
        refresh({});

    const bool measuring = run.bus.stack().isMeasuring();
    for (const LoadedMod* loaded : measuring ? std::span(running.order()) : std::span<LoadedMod* const>())
        loaded->member().cost.thisFrame = {};
    run.bus.events().deliverQueued();
    m_state->eachLanguage(&LanguageState::renderStep);
    for (const auto& [loaded, host] : running.frameOrder())
        loaded->call(*host, Callback::Frame);
    m_state->eachLanguage(&LanguageState::heartbeat);
    for (const LoadedMod* loaded : measuring ? std::span(running.order()) : std::span<LoadedMod* const>()) {
        if (Cost& cost = loaded->member().cost; loaded->isRunning() || cost.thisFrame.count())
            cost.endFrame();
    }
}

void Runtime::finish()
{
    const std::vector<LoadedMod*>& order = m_state->running.order();
    for (auto loaded = order.rbegin(); loaded != order.rend(); ++loaded)
        (*loaded)->unload();
}

void Runtime::abandon()
{
    m_state->run.bus.abandon();
    m_state->eachLanguage(&LanguageState::interrupt);
}

Result<> Runtime::reload(const QString& mod, Reload kind)
{
    const Resolution& resolution = *m_state->run.resolution;
    const LoadedMod* loaded = m_state->running.find(mod);
    const ModIndex index = resolution.find(mod);
    if (index < 0 && !loaded)
        return m_state->unknownMod(mod);
    const QString path = index >= 0 ? resolution.mod(index).folder : resolution.workspace->gameStubs;
    if (Result<> reloaded = m_state->running.refresh({path}, kind == Reload::Cold ? mod : QString()); !reloaded)
        return reloaded;
    const Member& member = m_state->run.bus.member(mod.toStdString());
    if (member.state == Member::State::Running)
        return {};
    return member.reason.isEmpty() ? m_state->unknownMod(mod) : Failure{member.reason};
}

void Runtime::refresh(const QStringList& paths)
{
    // Its faults are records already.
    (void)m_state->running.refresh(std::exchange(m_state->pendingPaths, {}) + paths);
}

void Runtime::refreshLater(const QStringList& paths)
{
    m_state->pendingPaths += paths;
    m_state->pendingPaths.removeDuplicates();
}

Result<Value> Runtime::evaluate(const QString& mod, std::string_view code)
{
    const LoadedMod* loaded = m_state->running.find(mod);
    if (!loaded)
        return m_state->unknownMod(mod);
    const auto script = std::ranges::find_if(loaded->codes(), [](const auto& host) { return host->isScript; });
    if (script == loaded->codes().end())
        return Failure{Tr::tr("Mod '%1' has no script that is loaded.").arg(mod)};
    ValueBuilder result;
    const Result<> ran = m_state->command(**script, [&] { return (*script)->code().evaluate(code, result); });
    return ran ? Result<Value>(result.value()) : ran.failure();
}

Result<Value> Runtime::call(std::string_view name, ValueView argument)
{
    ValueBuilder result;
    const Result<> called = m_state->run.bus.services().call(nullptr, name, argument, result);
    m_state->run.bus.settle();
    return called ? Result<Value>(result.value()) : called.failure();
}

Result<> Runtime::publish(std::string_view topic, ValueView value, bool retained)
{
    Bus& bus = m_state->run.bus;
    const Member* owner = bus.services().boundTo(ownerPart(topic));
    if (const LoadedMod* loaded = m_state->running.find(toQString(ownerPart(topic))); loaded && !owner)
        owner = &loaded->member();
    // The owner may be absent, as when its events are played to a mod that only listens.
    return bus.events().publish(owner ? *owner : bus.member(std::string(ownerPart(topic))), topic, value, retained);
}

Result<> Runtime::playScene(std::string_view id, ValueView cast)
{
    const std::vector<LoadedMod*>& order = m_state->running.order();
    for (auto loaded = order.rbegin(); loaded != order.rend(); ++loaded) {
        for (const auto& host : (*loaded)->codes()) {
            const Value scenes = host->code().scenes();
            for (const ValueView::Entry scene : scenes.view()) {
                if (scene.value["id"].toString() == id)
                    return m_state->command(*host, [&] { return host->code().playScene(id, cast); });
            }
        }
    }
    return Failure{Tr::tr("There is no scene '%1'.").arg(toQString(id))};
}

Result<> Runtime::pauseSystem(const QString& mod, std::string_view key, bool paused)
{
    const LoadedMod* loaded = m_state->running.find(mod);
    if (!loaded)
        return m_state->unknownMod(mod);
    for (const auto& host : loaded->codes()) {
        bool found = false;
        Result<> asked = m_state->command(*host, [&] {
            found = host->code().pauseSystem(key, paused);
            return MaybeFault();
        });
        if (found)
            return asked;
    }
    return Failure{Tr::tr("Mod '%1' has no system '%2'.").arg(mod, toQString(key))};
}

Value Runtime::inspect()
{
    m_state->run.bus.stack().startMeasuring();
    return inspectRun(m_state->run, m_state->running);
}

Bus& Runtime::bus()
{
    return m_state->run.bus;
}

const Resolution& Runtime::resolution() const
{
    return *m_state->run.resolution;
}

void Runtime::followWatch()
{
    for (const RunContext::Language& language : m_state->run.languages) {
        if (ScriptDebugger* debugger = language.state ? language.state->debugger() : nullptr)
            debugger->followWatch();
    }
}

std::vector<ScriptDebugger*> Runtime::scriptDebuggers() const
{
    std::vector<ScriptDebugger*> debuggers;
    for (const RunContext::Language& language : m_state->run.languages) {
        if (ScriptDebugger* debugger = language.state ? language.state->debugger() : nullptr)
            debuggers.push_back(debugger);
    }
    return debuggers;
}

ScriptDebugger* Runtime::scriptDebugger(const QString& mod) const
{
    const auto* host = mod.isEmpty() ? static_cast<HostedCode*>(m_state->run.bus.stack().current()) : nullptr;
    if (const LoadedMod* loaded = mod.isEmpty() ? nullptr : m_state->running.find(mod)) {
        for (const auto& code : loaded->codes())
            host = code->isScript ? code.get() : host;
    }
    return host ? host->language().state->debugger() : nullptr;
}

const RunClock& Runtime::clock() const
{
    return m_state->run.clock;
}

const RunOptions& Runtime::options() const
{
    return m_state->run.options;
}

bool Runtime::hadFailures() const
{
    return m_state->run.bus.hadFailures();
}

} // namespace mortise
