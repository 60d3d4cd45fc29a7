#pragma once

#include "RhaiShim.h"
#include "runtime/ModHost.h"
#include "runtime/ScriptDebugger.h"

namespace mortise::oxidizer {

/// Rhai shows a function's variables only at the start of one of its lines, so only then has a frame any scope.
class RhaiDebugger final : public ScriptDebugger {
public:
    struct Script {
        ModHost* host = nullptr;
        RhaiKeeper* keeper = nullptr;
        RhaiScript* script = nullptr;
    };

    explicit RhaiDebugger(const RhaiShim& shim) : m_shim(shim) {}

    void add(const Script& script) { m_scripts.push_back(script); }
    void remove(const RhaiScript* script);
    /// For `RhaiKeeper::atLine`.
    void atLine(ModHost& host, SourceLine line, RhaiStop* stop);
    /// Has each script report its next line. Safe in a signal handler.
    void interrupt() { reportsLines = true; }

    void followWatch() override;
    std::vector<ScriptFrame> frames() override;
    CallDepth depth() override;
    Result<Variable> look(const VariablePath& path) override;
    Result<std::vector<Variable>> children(const VariablePath& path, size_t start, size_t count) override;
    Result<> checkSyntax(std::string_view code) override;
    Result<Variable> execute(int frame, std::string_view code) override;
    Result<Variable> assign(const VariablePath& path, std::string_view code) override;

    std::atomic_bool reportsLines = false;

private:
    const Script* scriptOf(const Party* party) const;
    Result<Value> ask(RhaiQuestion question, std::string_view code = {}) const;
    /// Where the path starts.
    Result<Value> rootOf(const VariablePath& path) const;

    const RhaiShim& m_shim;
    std::vector<Script> m_scripts;
    /// While a script stands at a line.
    RhaiStop* m_stop = nullptr;
    SourceLine m_line;
};

} // namespace mortise::oxidizer
