#pragma once

#include "Setup.h"
#include "base/Files.h"
#include "vm/Heap.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <unordered_map>

namespace mortise::factorio {

struct SourceFile {
    /// As in `Place`.
    uint32_t number = 0;
    const StageMod* mod = nullptr;
    /// Below the mod's folder.
    std::string path;
    /// What the game calls it: "__mod__/path".
    std::string name;
    /// What records call it.
    std::string shown;
};

/// The mods' Lua files. Each is compiled once, on another core and ahead of its turn where that can be foreseen.
class Sources {
public:
    explicit Sources(const Setup& setup);

    /// Number 0 gives a file with no mod.
    const SourceFile& file(uint32_t number) const { return m_files[number]; }
    const SourceFile* find(const StageMod& mod, std::string_view path) const;
    /// What `require(name)` means in the file `from`, or null.
    const SourceFile* resolve(std::string_view name, const SourceFile& from) const;
    /// The mod in a name such as "__mod__/file", if the setup has it.
    const StageMod* modNamedIn(std::string_view name) const;

    /// These will be needed in this order, and so will the files that they require.
    void expect(const std::vector<const SourceFile*>& files);
    /// Pushes the file's function, or else gives false and pushes the message.
    bool load(lua_State* state, const SourceFile& file);

private:
    struct Compiled {
        enum class State : uint8_t { Waiting, Begun, Done, Failed };

        State state = State::Waiting;
        /// The bytecode, or why there is none.
        std::string bytes;
    };

    const SourceFile* takeNext();
    void compile(const SourceFile& file, Heap& heap, std::unique_lock<std::mutex>& lock);
    std::vector<const SourceFile*> requiredBy(const SourceFile& file, std::string_view code) const;
    void work(const std::stop_token& stop);

    FilesPtr m_disk;
    size_t m_memoryBytes;
    std::deque<SourceFile> m_files;
    std::unordered_map<std::string_view, const SourceFile*> m_byName;
    std::unordered_map<std::string_view, const StageMod*> m_mods;
    Heap m_scratch;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<Compiled> m_compiled;
    std::deque<const SourceFile*> m_queue;
    std::jthread m_worker;
};

/// Loads text or bytecode as `lua_load` does, and marks its functions as those of that file.
bool loadChunk(lua_State* state, std::string_view code, const char* name, const char* mode, uint32_t file = 0);

} // namespace mortise::factorio
