#pragma once

#include "resolve/Resolution.h"

#include <chrono>

namespace mortise {

/// What a player asks for. Mods are named by id.
struct PlanRequest {
    QStringList load;
    QStringList disable;
    /// Service to the mod that must be bound to it.
    QMap<QString, QString> bind;
    /// Mod to the folder, relative to the workspace, of the copy that must load.
    QMap<QString, QString> copies;
    /// To load where possible, the most wanted first. They come before the mods that merely load now.
    QStringList wish;
    /// Where some loading mods must go, these go first.
    QSet<QString> expendable;
    bool mayEnable = true;
    std::chrono::milliseconds budget = std::chrono::seconds(10);
};

/// A wished-for mod that cannot load, and the facts that keep it out.
struct StuckMod {
    QString id;
    QStringList facts;
};

struct Plan {
    /// With the planned profile. Null when nothing meets the request.
    ResolutionPtr after;
    /// Then, the few facts that clash, as sentences.
    QStringList clash;
    std::vector<StuckMod> stuck;
};

/// Whether some engine brings a mod of this id, so that it can be enabled without being in any folder.
bool isBuiltIn(const Workspace& workspace, const QString& id);

/// A profile that meets the request, and refuses no mod that was not refused before. It keeps loading all that it can,
/// and no part of its change would do alone, but for the recommended mods of those that it enables.
/// Fails only when cancelled or out of budget.
Result<Plan> makePlan(const Resolution& before, const PlanRequest& request, const Cancellation& cancellation = {});

} // namespace mortise
