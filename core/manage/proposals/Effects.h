#pragma once

#include "resolve/plan/Plan.h"

namespace mortise {

/// One line of a preview.
struct Effect {
    enum class Kind : uint8_t {
        Install,
        Update,
        Remove,
        Enable,
        Disable,
        /// `subject` is the service.
        Bind,
        UseCopy,
        /// An enabled mod that was refused will load.
        Mend,
        /// It will be enabled, but refused.
        Stuck,
        Note,
        Warning,
        /// The game will not match the profile.
        Differs,
    };

    /// For its colour.
    enum class Mood : uint8_t { Neutral, Good, Wary, Bad };

    Kind kind = Kind::Note;
    QString subject;
    /// Sentences; may be empty.
    QString detail;
    /// The player did not ask for it, so should see it first.
    bool isSideEffect = false;

    /// Such as "Turns on".
    QString verb() const;
    Mood mood() const;
};

/// What differs for the player between `before` and the plan, and why. The two may be of different workspaces.
std::vector<Effect> effectsOf(const Resolution& before, const Plan& plan, const PlanRequest& request);

/// The services whose provider the player could pick and has not, where `after` loads a new one.
QStringList newChoices(const Resolution& before, const Resolution& after);

/// The copies in use that provide a service, whatever their state, by id.
std::vector<ModIndex> providersOf(const Resolution& resolution, const QString& service);

} // namespace mortise
