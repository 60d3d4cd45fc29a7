#pragma once

#include "content/ContentLoader.h"
#include "run/Engine.h"

namespace mortise::luanti {

/// Starts the server on each setup, a few at a time, and ends it after its first step.
Result<std::vector<content::LoadReport>> loadInServer(const content::LoadRequest& request, const ModFormat& luanti,
                                                      const Engine& engine);

} // namespace mortise::luanti
