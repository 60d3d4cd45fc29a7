#pragma once

#include "manage/Manager.h"

#include <QDateTime>

namespace mortise::studio {

/// Explains the last crash in the game's log, or says that there is none.
void showLastCrash(Manager& manager);

/// For a game that has just ended: explains a crash since it `began`. Without one it speaks only if it `endedBadly`.
void reportOnSession(Manager& manager, const QDateTime& began, bool endedBadly);

} // namespace mortise::studio
