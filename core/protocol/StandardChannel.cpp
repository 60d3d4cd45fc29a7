#include "protocol/StandardChannel.h"

#include "base/Text.h"

namespace mortise::protocol {

void StandardChannel::listen(Receiver receiver)
{
    m_streams.listen([this, receiver = std::move(receiver)](std::string_view bytes) {
        m_reader.add(bytes);
        std::vector<Result<QJsonObject>> messages;
        while (std::optional<Result<QJsonObject>> message = m_reader.next())
            messages.push_back(std::move(*message));
        receiver(messages, bytes.empty());
    });
}

void StandardChannel::send(const QJsonObject& message) const
{
    platform::writeDirectly(m_streams.output(), toView(framed(message)));
}

} // namespace mortise::protocol
