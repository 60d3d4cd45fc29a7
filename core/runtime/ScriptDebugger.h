#pragma once

#include "bus/Handler.h"

#include <vector>

namespace mortise {

enum class VariableScope : uint8_t { Locals, Upvalues, Globals, Hooks };

struct ScriptFrame {
    std::string name;
    /// Relative to the workspace.
    std::string file;
    int line = 0;
    /// The `CallStack::depth` at which its language was entered, which orders the frames of several languages.
    int entryDepth = 0;
    /// None when its variables cannot be seen.
    std::vector<VariableScope> scopes;
};

/// How deep the running line lies.
struct CallDepth {
    /// The same in each repeat of a run, and 0 outside a coroutine.
    uint32_t coroutine = 0;
    int calls = 0;
};

/// The way to a value. It holds no pointer, so it also leads there when the run is repeated.
struct VariablePath {
    /// An index into `ScriptDebugger::frames`, or -1 for the globals of `mod` alone.
    int frame = -1;
    std::string mod;
    /// It starts at the value of `expression` if there is one, and else at the scope.
    VariableScope scope = VariableScope::Locals;
    std::string expression;
    /// Each is the name of a child.
    std::vector<std::string> names;
};

struct Variable {
    std::string name;
    /// On one line, and cut short.
    std::string value;
    std::string type;
    size_t childCount = 0;
    /// Whether it would pass as a condition.
    bool isTrue = false;
};

/// A language's side of the debugger. Only `execute` and `assign` may leave any trace in the run.
class ScriptDebugger {
public:
    virtual ~ScriptDebugger() = default;

    /// `RunObserver::watch` or the breakpoints may have changed.
    virtual void followWatch() {}
    /// Innermost first.
    virtual std::vector<ScriptFrame> frames() = 0;
    virtual CallDepth depth() = 0;

    /// The value of the path's expression.
    virtual Result<Variable> look(const VariablePath& path) = 0;
    /// In the order in which they are shown.
    virtual Result<std::vector<Variable>> children(const VariablePath& path, size_t start, size_t count) = 0;

    /// Fails if the code does not compile.
    virtual Result<> checkSyntax(std::string_view code) = 0;
    /// Runs an expression or statements in a frame.
    virtual Result<Variable> execute(int frame, std::string_view code) = 0;
    /// Gives the variable at `path` the value of an expression.
    virtual Result<Variable> assign(const VariablePath& path, std::string_view code) = 0;
};

} // namespace mortise
