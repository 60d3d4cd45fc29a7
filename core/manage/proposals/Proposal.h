#pragma once

#include "change/Change.h"
#include "manage/profiles/Setup.h"
#include "manage/proposals/Effects.h"

namespace mortise {

/// Something that the player wants to do. The chooser and the preview refine its request, and propose it again.
struct Intent {
    /// What the player has now.
    ResolutionPtr before;
    /// What the plan starts from: after an install or an import, not what the player has now.
    Setup start;
    PlanRequest request;
    /// Disabled too, though the player did not ask for it.
    QStringList fallen;
    /// Those of the request's wishes that the player asked for, such as what is installed.
    QStringList picked;
    /// False where `start` is taken as it is.
    bool needsPlan = true;
    /// What it writes besides the profile. Its title is the intent's.
    Change files;
    std::vector<Effect> fileEffects;
    /// `start`'s profile is not the stored one, so it is written even if the plan changes nothing.
    bool alwaysSaves = false;

    Intent() = default;
    Intent(const QString& title, const Setup& setup) : before(setup.resolution), start(setup), files(title) {}
};

/// The first few, for an intent's title.
QString namesInTitle(const QStringList& ids);

/// An intent, worked out: a preview, and the one change that carries it out.
struct Proposal {
    /// Why it cannot be done, as the facts that clash. Then the rest is empty.
    QStringList clash;
    Setup after;
    std::vector<Effect> effects;
    /// Services for which the plan had several providers to pick from.
    QStringList choices;
    /// Dependencies that nothing will need any longer. Add them to the request's `disable` to clear them.
    QStringList leftovers;
    Change change;

    bool isPossible() const { return after.resolution != nullptr; }
    /// Whether it does or offers anything that the player did not ask for.
    bool needsALook() const;
};

/// Fails when cancelled, out of budget, or unable to read what it would write.
Result<Proposal> propose(const Intent& intent, const Cancellation& cancellation = {});

Intent enabling(const Setup& setup, const QStringList& ids);
/// Adds to an intent that as many of a pack's mods are enabled as can load.
void enablePack(Intent& intent, const std::vector<ModIndex>& members);
/// Mods that need them are disabled too. It enables nothing.
Intent disabling(const Setup& setup, const QStringList& ids);
Intent clearingLeftovers(const Setup& setup);
/// Enables one copy of a mod that has several.
Intent usingCopy(const Setup& setup, ModIndex copy);
Intent choosing(const Setup& setup, const QString& service, const QString& id);
/// Lets as many of the player's chosen mods load as can, without losing one that loads now.
Intent fixing(const Setup& setup);
/// Puts a saved profile in use. In a playable workspace, what would keep the game from starting is turned off.
Result<Intent> switching(const Setup& setup, const QString& name);
/// Adds an exported profile under `name`, mends it where it can, and switches to it.
/// `arrivals` installs mods for it in the same step.
Result<Intent> importing(const Setup& setup, const QString& name, const QString& file,
                         const Intent* arrivals = nullptr);

} // namespace mortise
