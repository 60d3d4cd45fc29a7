#pragma once

#include "Command.h"
#include "check/Analysis.h"
#include "session/ProfileInForce.h"

namespace mortise::cli {

/// The options of every command that resolves a workspace for one run, such as `--with` and `--disable`.
QList<QCommandLineOption> workspaceOptions();
QCommandLineOption withOption();
QCommandLineOption gameOption();
QCommandLineOption profileOption();

/// The folders of `--with` and `--game`.
QStringList givenLibraries(const Invocation& call);

/// Opens `path` with those. Throws Abort when it cannot be read.
WorkspacePtr readWorkspace(const Invocation& call, const QString& path);

/// The profile that `--profile` names, or else the active one. Throws Abort when it cannot be used.
StoredProfile readStoredProfile(const Invocation& call, const Workspace& workspace);

/// Says so if the profile is damaged, or a trial stands in for it.
void reportOnProfile(const Invocation& call, const ProfileInForce& profile);

/// `profile`, or its trial while a search for a faulty mod is under way.
Profile withBisect(const Invocation& call, const Workspace& workspace, Profile profile);

/// The service and the mod of a `--prefer` value. Throws Abort when that mod does not provide it.
std::pair<QString, QString> readChoice(const Workspace& workspace, const QString& choice);

/// `--disable` and `--prefer`. Throws Abort when they name something unknown.
Profile readOverrides(const Invocation& call, const Workspace& workspace);

/// The workspace's profile with the overrides on top.
Profile readProfile(const Invocation& call, const Workspace& workspace);

/// Opens and resolves the workspace that the first argument names, by default the current folder.
ResolutionPtr resolveWorkspace(const Invocation& call);

/// Checks it in every language that is installed.
check::AnalysisPtr analyse(const Invocation& call, ResolutionPtr resolution);
/// The same without the rules, for commands that need no findings.
check::AnalysisPtr readCode(const Invocation& call, ResolutionPtr resolution);

/// The message for a name that is none of `ids`.
QString noSuchMod(const QString& name, const QStringList& ids);

} // namespace mortise::cli
