#pragma once

#include "catalogue/Transport.h"

#include <QSemaphore>

#include <mutex>

namespace mortise::catalogue {

/// A Transport that is loaded on first use, and whose callers take turns.
class Network {
public:
    /// With null, the module's is used.
    explicit Network(std::shared_ptr<Transport> transport) : m_transport(std::move(transport)) {}

    /// A failure of `whileWaiting` gives up the place in the queue.
    Result<> get(const QUrl& address, const Transport::Receiver& receiver,
                 const std::function<Result<>()>& whileWaiting);

private:
    std::once_flag m_loaded;
    std::shared_ptr<Transport> m_transport;
    QString m_fault;
    QSemaphore m_turns{Transport::mostAtOnce};
};

} // namespace mortise::catalogue
