#include "catalogue/Network.h"

#include "base/Installation.h"
#include "base/Text.h"

#include <QPluginLoader>

namespace mortise::catalogue {

Result<> Network::get(const QUrl& address, const Transport::Receiver& receiver,
                      const std::function<Result<>()>& whileWaiting)
{
    std::call_once(m_loaded, [this] {
        if (m_transport)
            return;
        QPluginLoader loader(installation::pluginFolder() + u"/network/http"_s);
        if (const auto* module = qobject_cast<TransportModule*>(loader.instance()))
            m_transport = module->createTransport();
        else
            m_fault = loader.errorString();
    });
    if (!m_transport)
        return Failure{m_fault};
    do {
        if (auto mayWait = whileWaiting(); !mayWait)
            return mayWait;
    } while (!m_turns.tryAcquire(1, 50));
    const QSemaphoreReleaser turn(m_turns);
    return m_transport->get(address, receiver);
}

} // namespace mortise::catalogue
