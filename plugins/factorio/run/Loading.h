#pragma once

#include "content/ContentLoader.h"
#include "games/Game.h"
#include "runner/RunBackend.h"

namespace mortise::factorio {

/// Runs the settings and data stages, for a run and for a report on the content.
class Loading : public RunBackend, public content::ContentLoader {
public:
    explicit Loading(const Game& game) : m_game(game) {}

    Result<std::unique_ptr<ActiveRun>> createRun(const RunRequest& request) const override;
    RunTraits runTraits() const override { return {.hasFrames = false}; }

    Result<std::vector<content::LoadReport>> loadContent(const content::LoadRequest& request) const override;
    bool startsWithout(const Mod& mod) const override;
    QString caveat() const override;

private:
    std::function<QString()> gameData() const;

    const Game& m_game;
};

} // namespace mortise::factorio
