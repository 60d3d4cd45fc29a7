#pragma once

#include "Command.h"
#include "content/Survey.h"

namespace mortise::cli {

/// Loads a game's mods, and keeps what that showed for the editors. Throws Abort when they cannot be loaded at all.
content::SurveyPtr loadMods(const Invocation& call, const ResolutionPtr& resolution,
                            const content::SurveyOptions& options);

/// How much was loaded, and what that does not prove.
void printLoadSummary(Terminal& out, const Workspace& workspace, const content::Survey& survey);

} // namespace mortise::cli
