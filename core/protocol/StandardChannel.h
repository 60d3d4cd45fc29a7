#pragma once

#include "platform/Streams.h"
#include "protocol/Framing.h"

namespace mortise::protocol {

/// Messages on standard input and output, which it takes away from the rest of the process. It needs an event loop.
class StandardChannel {
public:
    /// Gets the messages that came together. `isLast` says that the input has ended.
    using Receiver = std::function<void(const std::vector<Result<QJsonObject>>& messages, bool isLast)>;

    void listen(Receiver receiver);
    void send(const QJsonObject& message) const;

private:
    platform::PrivateStreams m_streams;
    MessageReader m_reader;
};

} // namespace mortise::protocol
