#include "run/Running.h"

#include "platform/Servers.h"
#include "run/ContentLoad.h"
#include "run/ServerRun.h"

namespace mortise::luanti {

Result<std::unique_ptr<ActiveRun>> Running::createRun(const RunRequest& request) const
{
    const Result<Engine> engine = findEngine(*gameOf(&m_format), *request.resolution->workspace);
    const Result<int> port = engine ? platform::freeLoopbackPort() : engine.failure();
    if (!port)
        return port.failure();
    return std::unique_ptr<ActiveRun>(std::make_unique<ServerRun>(request, m_format, *engine, *port));
}

Result<std::vector<content::LoadReport>> Running::loadContent(const content::LoadRequest& request) const
{
    const Result<Engine> engine = findEngine(*gameOf(&m_format), *request.setups.front()->workspace);
    return engine ? loadInServer(request, m_format, *engine) : engine.failure();
}

} // namespace mortise::luanti
