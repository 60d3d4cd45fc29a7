#pragma once

#include "base/Value.h"
#include "platform/Streams.h"
#include "runtime/RunOptions.h"

#include <condition_variable>
#include <thread>

namespace mortise::replay {

/// Reads commands on a thread of its own, so that they are heard while a mod's code runs.
class CommandQueue {
public:
    /// How soon a command can be obeyed.
    enum class Urgency : uint8_t { BetweenFrames, WhenHeld, AtOnce };
    struct Command {
        std::string line;
        /// Null when the line is not JSON.
        Value json;
        Urgency urgency = Urgency::BetweenFrames;
    };

    /// `hasUrgent` is set when a command has come that is obeyed at once. Take all commands before destroying this.
    CommandQueue(platform::PrivateStreams& streams, const RunOptions& options,
                 Urgency (*urgencyOf)(std::string_view verb), std::atomic_bool& hasUrgent);

    /// Waits for the oldest command that is at least so urgent. Nothing at the end of the input.
    std::optional<Command> wait(Urgency least);
    std::optional<Command> takeUrgent();

private:
    std::optional<Command> take(Urgency least);

    std::atomic_bool& m_hasUrgent;
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<Command> m_commands;
    bool m_hasEnded = false;
    std::jthread m_reader;
};

} // namespace mortise::replay
