#pragma once

#include "RhaiShim.h"
#include "runtime/ModLanguage.h"

namespace mortise::oxidizer {

std::unique_ptr<LanguageState> makeRhaiVm(const RhaiShim& shim, std::shared_ptr<Game> game);

} // namespace mortise::oxidizer
