#pragma once

#include "manage/Manager.h"

namespace mortise::studio {

/// The Mods menu, and the entries of a mod's or a service's context menu.
void addModCommands(Manager& manager, const std::function<void()>& beginBisect);

/// Such as "*.zip".
QStringList archivePatterns();

/// The first few answers to "Who needs this?", as one text.
QString whoNeedsItInBrief(const Resolution& resolution, ModIndex mod, int most);

} // namespace mortise::studio
