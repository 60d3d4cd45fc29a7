#pragma once

#include "manage/bisect/Bisect.h"

namespace mortise {

struct LoadSearch {
    /// It is done.
    Bisect bisect;
    /// What stops the game with all of the mods, as a sentence; empty when it starts.
    QString fault;
};

/// A whole search for the mods that stop a game from loading. It stores nothing, and touches no world and no list.
/// `judged` gets each trial with its verdict.
Result<LoadSearch> bisectByLoading(const Resolution& resolution,
                                   const std::function<void(const Bisect&, Bisect::Verdict)>& judged,
                                   const Cancellation& cancellation = {});

} // namespace mortise
