#pragma once

#include "content/ContentLoader.h"
#include "games/Game.h"
#include "runner/RunBackend.h"

namespace mortise::luanti {

/// Runs and loads mods in the installed server.
class Running : public RunBackend, public content::ContentLoader {
public:
    explicit Running(const ModFormat& luanti) : m_format(luanti) {}

    Result<std::unique_ptr<ActiveRun>> createRun(const RunRequest& request) const override;
    RunTraits runTraits() const override { return {.keepsOwnPace = true}; }
    Result<std::vector<content::LoadReport>> loadContent(const content::LoadRequest& request) const override;

private:
    const ModFormat& m_format;
};

} // namespace mortise::luanti
