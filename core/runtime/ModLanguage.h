#pragma once

#include "runtime/ModHost.h"

#include <QtPlugin>

namespace mortise {

class ScriptDebugger;

enum class Callback : uint8_t { Init, Loaded, Frame, Reload, Unload };

/// Such as "init".
const char* callbackName(Callback callback);

/// One kind of code of one mod. The runtime decides when each step happens, times it, and acts on its fault.
///
///   start        compile, run, bind, Init; later Loaded
///   hot reload   compile, cleanUp, run, bind, Reload (or Init and Loaded, if it never finished starting)
///   end          cleanUp, Unload, its handlers are destroyed, and then it is
///   cold reload  a new ModCode compiles, the old one ends, the new one starts
///
/// Everything is called on one thread, and nothing may throw.
class ModCode {
public:
    virtual ~ModCode() = default;

    /// Reads and prepares the files of `mod`, which becomes `ModHost::mod()` if every kind of its code succeeds.
    /// The code in use must stay as it is until `run`.
    virtual MaybeFault compile(const Mod& mod) = 0;
    /// Puts the compiled code in place of the old, and runs its top level.
    virtual MaybeFault run() = 0;
    /// For a language in which a contract's `impl` means something. Others render contracts with `provide`.
    virtual MaybeFault bind(const Contract&) { return {}; }
    /// A callback that the code lacks is no fault. `ModHost::clock()` has a frame's arguments.
    virtual MaybeFault call(Callback callback) = 0;
    /// The code in use is about to be replaced or unloaded. A mod that has stopped gets this only before a hot reload.
    virtual MaybeFault cleanUp() { return {}; }
    /// True when its state is gone, so that it can only start anew.
    virtual bool needsColdReload() const { return false; }

    /// For the console. A fault stops nothing.
    virtual MaybeFault evaluate(std::string_view code, ValueBuilder& result);
    /// The line that is running now.
    virtual SourceLine currentLine() { return {}; }

    /// Lists of objects, for `inspect`; docs/records.md has their fields. They are asked for at any moment, also in the
    /// middle of a callback, and must leave no trace in the run.
    virtual Value systems() { return {}; }
    virtual Value scenes() { return {}; }
    /// False when it has no such system.
    virtual bool pauseSystem(std::string_view /*key*/, bool /*paused*/) { return false; }
    /// Only for an id that `scenes` lists.
    virtual MaybeFault playScene(std::string_view /*id*/, ValueView /*cast*/) { return {}; }
};

/// What one language's mods share during one run. It outlives their code.
class LanguageState {
public:
    virtual ~LanguageState() = default;

    /// `host` outlives the result.
    virtual std::unique_ptr<ModCode> createCode(ModHost& host) = 0;

    /// Each frame, before and after the mods' `frame` callbacks.
    virtual void renderStep() {}
    virtual void heartbeat() {}

    /// The callback is out of time, or `RunObserver::isAttentionDue`. This is called from a signal handler on the run's
    /// own thread. A language that polls `ModHost::mustUnwind()` needs nothing here.
    virtual void interrupt() noexcept {}

    /// Null for a language that cannot be debugged.
    virtual ScriptDebugger* debugger() { return nullptr; }
};

struct LanguageTraits {
    /// A script is `busy` while it runs, and stops when an event handler fails. Native code is entered again, and
    /// its handler's fault is only logged.
    bool isScript = true;
    /// Its mods get `frame` before those of other languages.
    bool framesFirst = false;
};

/// Runs one kind of code. A mod may have several kinds, which take each step in the order of the languages.
/// To give a file's facts to the checks, the same object implements FactReader of core/check.
class ModLanguage {
public:
    virtual ~ModLanguage() = default;

    virtual LanguageTraits languageTraits() const = 0;
    /// The mod's files that are this language's to run; none when it has no such code. A change to one reloads this
    /// kind of code. A mod with a script or library that no language claims is refused.
    virtual QStringList filesOf(const Mod& mod) const = 0;
    /// Called once a run, when a mod first needs it. A failure refuses those mods, with its message.
    virtual Result<std::unique_ptr<LanguageState>> createState(const RunOptions& options) const = 0;
    /// The line at which a breakpoint on `line` stops, or 0 for none, as in another language's file.
    virtual int breakpointLine(const SourceText& /*source*/, int /*line*/) const { return 0; }
};

/// Marks a ModFormat whose mods the languages can run without their game. The runtime refuses all others.
struct RunsEmbedded {
    virtual ~RunsEmbedded() = default;
};

} // namespace mortise

Q_DECLARE_INTERFACE(mortise::ModLanguage, "org.mortise.ModLanguage")
