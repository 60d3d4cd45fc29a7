#pragma once

#include "catalogue/Getting.h"
#include "manage/proposals/Providers.h"

namespace mortise::catalogue {

struct Rival {
    Summary package;
    /// Why it cannot be taken, as sentences. Then the rest is empty.
    QStringList faults;
    /// For each of the called functions, whether it has it.
    std::vector<bool> has;
    /// The other packages that would be installed with it, but for those that come with every rival.
    QStringList brings;
};

struct RivalComparison {
    QString mod;
    /// What the player's mods, and those of the order, call of the mod. Sorted.
    std::vector<CalledFunction> functions;
    /// In the order of the choice.
    std::vector<Rival> rivals;
};

/// Fetches each package of a choice that `order` led to, and reads its code. It runs none of it.
Result<RivalComparison> compareRivals(const Client& client, const Setup& setup, const Order& order,
                                      const Choice& choice, const Work& work = {});

} // namespace mortise::catalogue
