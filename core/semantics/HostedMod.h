#pragma once

#include "semantics/Link.h"

namespace mortise::semantics {

class MediaNames;
class SharedGlobals;

/// A Lua state in which some of a mod's files run.
struct LuaState {
    /// As a definitions file's `@stage` names it. Empty where the game has only one state.
    QString stage;
    std::shared_ptr<const SharedGlobals> globals;
    /// The mod's own, by path.
    std::vector<const FileFacts*> files;
};

/// What a game makes of one mod among the others.
struct HostedMod {
    /// Where its code uses other mods directly.
    std::vector<Link> links;
    std::vector<LuaState> states;
    /// What all mods set in files that no known load leads to, and that may run all the same. The index fills it in.
    std::shared_ptr<const SharedGlobals> strayGlobals;
    /// Null where the game finds no files by their bare names.
    std::shared_ptr<const MediaNames> media;
};

} // namespace mortise::semantics
