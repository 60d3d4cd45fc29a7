#pragma once

#include "resolve/Resolution.h"

namespace mortise::luanti {

/// Where a scratch world has the game and the mods, so that the engine loads them in its usual order.
struct ModLayout {
    struct Link {
        const Mod* mod = nullptr;
        /// Below the world's folder.
        QString path;
        /// Its folder lies in a pack of its own, which has to be made.
        bool isInPack = false;
    };

    /// The real game's folder; empty for mods that come with none.
    QString game;
    /// All of the game's mods load, so the world's `game` is a link to it, and they are not among `links`.
    bool linksWholeGame = false;
    std::vector<Link> links;
};

/// The engine's order follows from the order in which it lists mods: the game's, then the world's, then add-ons, and
/// within each those of packs before loose ones. Of the mods that need no other, the last one listed loads first.
ModLayout layOutMods(const Resolution& resolution, const ModFormat& luanti);

} // namespace mortise::luanti
