#pragma once

#include "runtime/RunContext.h"

namespace mortise {

/// Takes one mod of the load order through its life: starting, callbacks, reloads and unloading.
class LoadedMod {
public:
    LoadedMod(RunContext& run, ModPtr mod);

    /// The snapshot that its code came from.
    const ModPtr& mod() const { return m_mod; }
    Member& member() const { return m_member; }
    const std::vector<std::unique_ptr<HostedCode>>& codes() const { return m_codes; }
    bool isRunning() const { return m_member.state == Member::State::Running; }
    /// Then those that require it cannot start.
    bool failedToStart() const;

    /// Runs its files, binds its contracts and calls `init`.
    void start();
    void call(Callback callback);
    void call(HostedCode& host, Callback callback);
    /// Gives its code the last callbacks.
    void unload();
    /// Unloads it, destroys its code, and takes all of it off the bus.
    void remove();

    /// Whether one of these files or folders matters to its code, in the snapshot that it runs or in `next`.
    bool isTouchedBy(const QStringList& paths, const Mod& next) const;
    /// Reloads the kinds of code that `paths` touch. A mod that must start anew is left waiting.
    /// Fails when the new code does not compile, and then nothing has changed.
    Result<> reload(const ModPtr& next, const QStringList& paths, bool cold);

private:
    using Codes = std::vector<std::unique_ptr<HostedCode>>;

    MaybeFault compileAnew(const ModPtr& mod, Codes& codes);
    MaybeFault whyUnrunnable(const Mod& mod) const;
    bool canReloadHot(const Mod& next) const;
    Result<> reloadHot(const ModPtr& next, const QStringList& paths);
    Result<> reloadCold(const ModPtr& next);
    Failure keepOldCode(const Fault& fault);
    void adopt(const ModPtr& next);
    void load(const std::vector<HostedCode*>& hosts, Callback last);
    void step(HostedCode& host, const std::function<MaybeFault(ModCode&)>& work);
    void announce(Record::Kind kind);
    std::vector<HostedCode*> allHosts() const;

    RunContext& m_run;
    ModPtr m_mod;
    Member& m_member;
    Codes m_codes;
    bool m_hasStarted = false;
    /// The last reload failed, so the next must not skip any kind of code.
    bool m_isBehind = false;
};

} // namespace mortise
