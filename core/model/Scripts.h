#pragma once

#include "base/Result.h"
#include "model/Mod.h"

namespace mortise {

/// The one of `mod.sources` that a manifest means. One written on Windows may differ in slashes and letter case.
Result<QString> findScript(const Mod& mod, const QString& written);

} // namespace mortise
