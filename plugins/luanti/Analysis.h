#pragma once

#include "check/EngineChecks.h"

namespace mortise::luanti {

/// All Luanti mods share one Lua state, in which each runs its `init.lua` and whatever that loads.
class Analysis : public check::EngineChecks {
public:
    check::FileFacts readFacts(const SourceText& source) const override;
    std::vector<std::vector<check::Link>> findLinks(const check::Index& index,
                                                    const std::vector<ModIndex>& mods) const override;
};

} // namespace mortise::luanti
