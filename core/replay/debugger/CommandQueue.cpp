#include "replay/debugger/CommandQueue.h"

#include "base/Text.h"
#include "runtime/RunCommands.h"

namespace mortise::replay {

CommandQueue::CommandQueue(platform::PrivateStreams& streams, const RunOptions& options,
                           Urgency (*urgencyOf)(std::string_view), std::atomic_bool& hasUrgent)
    : m_hasUrgent(hasUrgent), m_reader([this, &streams, options, urgencyOf] {
          for (std::string line; streams.readLine(line, longestCommand(options));) {
              if (trimmed(line).empty())
                  continue;
              const Result<Value> json = readCommand(line, options);
              const Urgency urgency = urgencyOf(json ? json->view()["do"].toString() : "");
              const std::scoped_lock lock(m_mutex);
              m_commands.push_back({line, json ? *json : Value(), urgency});
              m_hasUrgent = m_hasUrgent || urgency == Urgency::AtOnce;
              m_arrived.notify_one();
          }
          const std::scoped_lock lock(m_mutex);
          m_hasEnded = true;
          m_arrived.notify_one();
      })
{
}

std::optional<CommandQueue::Command> CommandQueue::take(Urgency least)
{
    const auto found = std::ranges::find_if(m_commands, [&](const Command& one) { return one.urgency >= least; });
    if (found == m_commands.end())
        return {};
    Command command = std::move(*found);
    m_commands.erase(found);
    if (command.urgency == Urgency::AtOnce)
        m_hasUrgent = std::ranges::find(m_commands, Urgency::AtOnce, &Command::urgency) != m_commands.end();
    return command;
}

std::optional<CommandQueue::Command> CommandQueue::wait(Urgency least)
{
    std::unique_lock lock(m_mutex);
    std::optional<Command> command;
    m_arrived.wait(lock, [&] { return (command = take(least)) || m_hasEnded; });
    return command;
}

std::optional<CommandQueue::Command> CommandQueue::takeUrgent()
{
    const std::scoped_lock lock(m_mutex);
    return take(Urgency::AtOnce);
}

} // namespace mortise::replay
