#pragma once

#include "content/LoadReport.h"

#include <chrono>

namespace mortise::content {

struct LoadRequest {
    /// One load for each, of exactly the mods in its `order`, even if the game would add others. All share one
    /// workspace, so a backend may share work between them.
    std::vector<ResolutionPtr> setups;
    Tracking tracking = Tracking::Names;
    /// For each load. One that takes longer ends with a `LoadError`, which names the mod that was loading.
    std::chrono::seconds timeLimit{120};
    /// Never null. Takes the number of finished loads, and the mod that now loads or an empty string. It may be called
    /// on any thread, but not on two at once.
    std::function<void(int finished, const QString& mod)> progress = [](int, const QString&) {};
    Cancellation cancellation;
};

/// A ModFormat implements this if it can load its mods as its game does at the start.
class ContentLoader {
public:
    virtual ~ContentLoader() = default;

    /// Blocks, on any thread, and gives a report for each setup. The mods' code runs in a child process, and changes
    /// no file of the user's. It fails when it is cancelled or cannot load at all, such as with no game installed; then
    /// the message says what to do. A fault of the mods is no failure, but part of a report.
    virtual Result<std::vector<LoadReport>> loadContent(const LoadRequest& request) const = 0;

    /// Whether the game can start without this mod of its own, as it can without an expansion. A load of one mod with
    /// only what it requires leaves these out. It keeps the other mods that are `isAlwaysOn`.
    virtual bool startsWithout(const Mod& mod) const { return !mod.isAlwaysOn; }

    /// A sentence on what a load that passes here does not prove, or an empty string.
    virtual QString caveat() const { return {}; }
};

/// Loads with the workspace's game, and finds the file of each frame in the reports.
Result<std::vector<LoadReport>> load(const LoadRequest& request);

} // namespace mortise::content
