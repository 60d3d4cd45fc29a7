#include "runtime/RunContext.h"

namespace mortise {

RunContext::RunContext(const std::vector<const ModLanguage*>& all, RunOptions runOptions, RecordSink& sink,
                       RunObserver* observer)
    : options(std::move(runOptions)),
      clock{.dt = options.dt},
      bus(sink, {options.limits.callbackSeconds, options.limits.waitingEvents, options.limits.memoryBytes},
          !options.quiet, observer)
{
    for (const ModLanguage* language : all)
        languages.push_back({language, language->languageTraits()});
    if (options.measureCosts)
        bus.stack().startMeasuring();
}

Fault RunContext::faultAt(const QString& message, const Location& location) const
{
    if (location.file.isEmpty())
        return {message};
    return {message, workspace().relativePath(location.file), location.range.start.line};
}

HostedCode::HostedCode(RunContext& run, const RunContext::Language& language, Member& member, ModPtr mod)
    : Party(member, language.traits.isScript), m_run(run), m_language(language), m_mod(std::move(mod))
{
    m_code = language.state->createCode(*this);
}

int HostedCode::loadPosition(std::string_view mod) const
{
    const auto found = m_run.loadPositions.find(mod);
    return found == m_run.loadPositions.end() ? -1 : found->second;
}

Result<> HostedCode::publish(std::string_view topic, ValueView value, bool retained)
{
    return m_run.bus.events().publish(member, topic, value, retained);
}

void HostedCode::subscribe(std::string_view topic, HandlerPtr handler)
{
    m_run.bus.events().subscribe(*this, topic, std::move(handler));
}

void HostedCode::unsubscribe(std::string_view topic, std::string_view handlerName)
{
    m_run.bus.events().unsubscribe(*this, topic, handlerName);
}

Result<> HostedCode::provide(std::string_view name, HandlerPtr handler)
{
    return m_run.bus.services().provide(*this, name, std::move(handler));
}

Result<> HostedCode::call(std::string_view name, ValueView argument, ValueBuilder& result)
{
    return m_run.bus.services().call(&member, name, argument, result);
}

} // namespace mortise
