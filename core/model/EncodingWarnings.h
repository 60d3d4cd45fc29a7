#pragma once

#include "model/ModFormat.h"

/// Warnings for text that was saved in a way that changes what is read.
namespace mortise::encoding {

/// A `misread-text` warning.
Diagnostic warning(Location location, const QString& message);
Diagnostic notUtf8(Location location);

/// Warns if the mod's names or descriptions were not saved as UTF-8.
void checkEncoding(Mod& mod);

} // namespace mortise::encoding
