#pragma once

#include <QStringList>

namespace mortise::refactor {

/// A ModFormat implements this too when its game builds other names from a mod's id. Renaming a mod asks it.
class ModNaming {
public:
    struct Rules {
        /// A regular expression that matches the id, written `%1`, where it is part of a longer string.
        QString idInStrings;
        /// The dotted paths of the game's tables whose keys are ids of mods.
        QStringList tablesOfMods;
        /// The function or field that gives code its own mod's id; empty when there is none.
        QString ownIdFunction;
        /// What players have stored under the old id `%1`, and how to carry it over to `%2`.
        QString storedData;
    };

    virtual ~ModNaming() = default;
    virtual Rules modNaming() const = 0;
};

} // namespace mortise::refactor
