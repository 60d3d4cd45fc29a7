#pragma once

#include "Changes.h"
#include "Questions.h"
#include "manage/apply/Apply.h"
#include "manage/proposals/Proposal.h"

namespace mortise::cli {

/// `--in`, `--with` and `--profile`.
QList<QCommandLineOption> setupOptions();
/// Those, and the options of every command that makes a plan.
QList<QCommandLineOption> planOptions();
QCommandLineOption forceOption();

/// Opens the workspace and its profile. A command that writes also restores a damaged profile.
Setup openSetup(const Invocation& call, bool willWrite);

/// The copy that an id or a folder names. Throws Abort when there is none.
ModIndex findMod(const Setup& setup, const QString& idOrFolder);

/// The mods of the pack that a name stands for. A pack comes before a mod of the same name, which its folder picks.
std::vector<ModIndex> findPack(const Setup& setup, const QString& name);

void printEffects(Terminal& out, const std::vector<Effect>& effects);

/// For a request that cannot be met.
Abort clashOf(const QStringList& facts);

/// Plans, lets the player pick providers and clear leftovers, previews, and applies as one undo step.
Exit carryOut(const Invocation& call, Intent intent);

/// Shows the candidates, and at a terminal asks for one. Gives `intent` with the pick, or nothing without one.
std::optional<Intent> offerProviders(const Invocation& call, const Intent& intent, const QString& service);

/// Previews and applies. Throws Abort if the game changed its list and the player does not agree to go on.
Application::Match applyToGame(const Invocation& call, const Setup& setup, const QString& target);

} // namespace mortise::cli
