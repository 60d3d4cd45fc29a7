#pragma once

#include "change/Change.h"
#include "manage/profiles/Setup.h"
#include "manage/proposals/Effects.h"

#include <deque>

namespace mortise {

/// What it takes for the game to load what a resolution loads.
struct Application {
    /// How the game will compare with the profile once the change is made. Anything but Same is a failure to report.
    enum class Match : uint8_t { Same, OtherFiles, OtherMods };

    Change change;
    std::vector<Effect> effects;
    /// The diff of the game's own list, where it has one.
    QString listDiff;
    /// What the game changed in that list since Mortise last wrote it, as a diff. Ask before applying over it.
    QString drift;
    Match match = Match::Same;

    void addDifference(Match kind, const QString& subject, const QString& detail);
    /// Success for Same, and otherwise the sentences that say what differs.
    Result<> checkMatch() const;
};

/// `targetPath` is the game's list or the folder that holds it; for mods whose game has no list, its mods folder.
/// From a plain folder, a list gets only the mods that the player chose or disabled, and what those need.
Result<Application> applying(const Setup& setup, const QString& targetPath);

/// What a list must say of each of a format's mods, for the game to load what a resolution loads.
/// `builtIns` keeps the entries' mods that no folder supplies.
std::vector<ListedMod> listedMods(const Resolution& resolution, const ModFormat& format, std::deque<Mod>& builtIns);

/// Release 0.1.0 kept whole copies of games' lists, which may hold passwords. This takes them out of its records.
Result<> dropStoredLists(const QString& root);

/// The target that was last applied to, or an empty string.
QString lastApplyTarget(const QString& root);

} // namespace mortise
