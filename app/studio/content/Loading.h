#pragma once

#include "content/Survey.h"
#include "manage/Manager.h"

namespace mortise::studio {

/// Loads the mods as their files are saved, and keeps what that showed, which the session then finds.
/// It is for a task of the Manager.
Result<content::SurveyPtr> loadAndKeep(const Setup& setup, Progress& progress, bool loadsEach = false);

/// Has the session take up the kept survey now, without waiting for its watcher.
void recallLoad(Session& session);

} // namespace mortise::studio
