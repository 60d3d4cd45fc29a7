#pragma once

#include "bus/Handler.h"
#include "model/ModFormat.h"

#include <chrono>
#include <unordered_map>

namespace mortise {

struct NameHash {
    using is_transparent = void;
    size_t operator()(std::string_view name) const { return std::hash<std::string_view>()(name); }
};

/// Can be searched with a string_view.
template <class T>
using NameMap = std::unordered_map<std::string, T, NameHash, std::equal_to<>>;

/// The time spent in a mod's own code, without the calls that it made to other mods.
struct Cost {
    std::chrono::nanoseconds thisFrame{};
    std::chrono::nanoseconds total{};
    std::chrono::nanoseconds worst{};
    int64_t frames = 0;

    void endFrame()
    {
        total += thisFrame;
        worst = std::max(worst, thisFrame);
        ++frames;
    }
};

/// A mod, as the bus sees it. It lasts as long as the bus.
struct Member {
    enum class State : uint8_t {
        /// Not started yet, or unloaded.
        Waiting,
        /// Its files are running, and its contracts are not bound yet.
        Starting,
        Running,
        Stopped,
        Refused,
    };
    enum class Declaration : uint8_t {
        Uses,
        /// Declared, but there is no provider within its bounds.
        Absent,
        Provides,
    };

    bool isAlive() const { return state == State::Running || state == State::Starting; }

    std::string id;
    /// Changed only by the bus.
    State state = State::Waiting;
    /// Why it stopped or was refused.
    QString reason;
    /// While it starts or reloads, retained values wait.
    bool holdsRetained = false;
    BusPolicy policy;
    NameMap<Declaration> services;
    Cost cost;
};

/// One kind of a member's code.
struct Party {
    Party(Member& owner, bool script) : member(owner), isScript(script) {}
    virtual ~Party() = default;

    virtual SourceLine currentLine() { return {}; }

    Member& member;
    const bool isScript;
};

} // namespace mortise
