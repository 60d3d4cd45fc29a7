#pragma once

#include "runtime/lua/debug/Looker.h"

namespace mortise::lua {

class LuaDebugger final : public ScriptDebugger {
public:
    explicit LuaDebugger(LuaVm& vm) : m_vm(vm) {}

    void followWatch() override;
    std::vector<ScriptFrame> frames() override;
    CallDepth depth() override;
    Result<Variable> look(const VariablePath& path) override;
    Result<std::vector<Variable>> children(const VariablePath& path, size_t start, size_t count) override;
    Result<> checkSyntax(std::string_view code) override { return looker().checkSyntax(code); }
    Result<Variable> execute(int frame, std::string_view code) override;
    Result<Variable> assign(const VariablePath& path, std::string_view code) override;

    /// Tells the observer of an error that has not unwound `L` yet.
    void reportError(lua_State* L, std::string_view message);
    /// `thread` has just given control back to `resumer`, on whose stack is an error that ended it.
    void reportReturn(lua_State* resumer, lua_State* thread);

private:
    Looker& looker();
    Result<Frame> frameOf(const VariablePath& path) const;
    /// Pushes the value that the first `steps` names lead to, or nothing where that is a scope.
    Result<> pushValue(const Frame& frame, const VariablePath& path, size_t steps);
    /// Runs the code in the frame, and then `use` with its first result on top of the stack.
    Result<Variable> change(const Frame& frame, std::string_view code, const std::function<Result<>()>& use);
    Result<> store(const Frame& frame, const VariablePath& path);
    static void pushFrameNames(lua_State* L, const Frame& frame);

    LuaVm& m_vm;
    std::optional<Looker> m_looker;
    /// The frame in which the console's code is running.
    const Frame* m_console = nullptr;
};

} // namespace mortise::lua
