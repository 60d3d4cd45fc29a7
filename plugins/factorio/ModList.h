#pragma once

#include "model/ModFormat.h"

namespace mortise::factorio {

/// The text of mod-list.json with these mods set. Other entries, other fields and the layout stay as they were.
Result<QByteArray> writeModList(const SourceText& list, const std::vector<ListedMod>& mods);

} // namespace mortise::factorio
