#pragma once

#include "bus/Bus.h"
#include "resolve/Resolution.h"
#include "runtime/ModLanguage.h"

namespace mortise {

/// What all the mods of one run share.
struct RunContext {
    struct Language {
        const ModLanguage* language = nullptr;
        LanguageTraits traits;
        /// Made when a mod first needs it.
        std::unique_ptr<LanguageState> state;
    };

    RunContext(const std::vector<const ModLanguage*>& all, RunOptions runOptions, RecordSink& sink,
               RunObserver* observer);

    const Workspace& workspace() const { return *resolution->workspace; }
    Fault faultAt(const QString& message, const Location& location) const;

    ResolutionPtr resolution;
    RunOptions options;
    RunClock clock;
    NameMap<int> loadPositions;
    Bus bus;
    std::vector<Language> languages;
};

/// One kind of one mod's code, and its way to the run.
class HostedCode final : public ModHost, public Party {
public:
    /// The language's state must exist.
    HostedCode(RunContext& run, const RunContext::Language& language, Member& member, ModPtr mod);

    ModCode& code() { return *m_code; }
    const RunContext::Language& language() const { return m_language; }
    void adopt(ModPtr mod) { m_mod = std::move(mod); }

    const Mod& mod() const override { return *m_mod; }
    const Workspace& workspace() const override { return m_run.workspace(); }
    const RunOptions& options() const override { return m_run.options; }
    const RunClock& clock() const override { return m_run.clock; }
    int loadPosition(std::string_view mod) const override;

    Result<> publish(std::string_view topic, ValueView value, bool retained) override;
    void subscribe(std::string_view topic, HandlerPtr handler) override;
    void unsubscribe(std::string_view topic, std::string_view handlerName) override;
    Result<> provide(std::string_view name, HandlerPtr handler) override;
    Result<> call(std::string_view name, ValueView argument, ValueBuilder& result) override;
    void forgetHandlers() override { m_run.bus.forget(*this); }

    void print(std::string_view text) override { m_run.bus.print(member, text); }
    void report(const Fault& fault) override { m_run.bus.report(member, fault); }
    void stop(const Fault& fault) override { m_run.bus.stop(member, fault); }
    bool mustUnwind() const override { return m_run.bus.stack().mustUnwind(); }

    Bus& bus() override { return m_run.bus; }
    Party& party() override { return *this; }
    SourceLine currentLine() override { return m_code ? m_code->currentLine() : SourceLine(); }

private:
    RunContext& m_run;
    const RunContext::Language& m_language;
    ModPtr m_mod;
    std::unique_ptr<ModCode> m_code;
};

} // namespace mortise
