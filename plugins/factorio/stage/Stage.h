#pragma once

#include "References.h"
#include "StageContext.h"

namespace mortise::factorio {

/// Why the game would not start.
struct StageFault {
    struct Frame {
        Place place;
        std::string function;
    };

    const StageMod* mod = nullptr;
    std::string message;
    /// Innermost first.
    std::vector<Frame> stack;
};

/// One Lua state with the game's library, in which the mods' files run: that of the settings stage or the data stage.
/// The functions that run code throw a StageFault.
class Stage final : public VmHost {
public:
    struct Saved {
        Heap::Saved heap;
        std::optional<History> history;
    };

    explicit Stage(StageContext& context) : m_context(context), m_heap(context.setup.memoryBytes, this) {}

    static Stage& of(lua_State* state) { return *static_cast<Stage*>(Heap::hostOf(state)); }
    static void hook(lua_State* state, lua_Debug* event);

    /// Starts afresh. `game` is the argument of lua/environment.lua.
    void open(ValueView game);
    /// Calls a function that lua/environment.lua has returned, and gives its result, which is valid until the next code
    /// runs. If it also returns a message and a table, that is a fault of whoever made the table.
    TValue callEnvironment(const char* function, ValueView argument = {});
    void runEntry(const SourceFile& file);
    /// An expression or statements, as a part of `mod`, which may be null.
    Value evaluate(const StageMod* mod, std::string_view code);

    std::vector<BrokenReference> brokenReferences();

    Saved save() const { return {m_heap.save(), m_history}; }
    void restore(const Saved& saved);
    const History& history() const { return *m_history; }

    // For the library's functions.
    StageContext& context() const { return m_context; }
    /// The files whose main chunks are running, outermost first.
    std::vector<const SourceFile*>& openFiles() { return m_openFiles; }
    /// Pushes its function, or raises the error that keeps it from compiling.
    void pushFile(const SourceFile& file);
    void collect();
    /// Ends the running code with this fault, which `pcall` cannot stop.
    void abandon(const QString& message);

    Place currentPlace() const override;
    void willWrite(Table& table, const TValue& key) override;
    void collectSoon() override;
    void ranOutOfMemory() override;

private:
    void protect(const SourceFile& entry, const std::function<void()>& work);
    StageFault faultHere(std::string message) const;
    void setHook(int mask) const;

    StageContext& m_context;
    Heap m_heap;
    std::optional<History> m_history;
    const SourceFile* m_entry = nullptr;
    std::vector<const SourceFile*> m_openFiles;
    std::optional<StageFault> m_fault;
    /// Of the last file that did not compile.
    std::string m_compilerMessage;
    Place m_notCompiled;
    bool m_isAbandoned = false;
    bool m_isTracing = false;
};

} // namespace mortise::factorio
