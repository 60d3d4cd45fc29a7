#pragma once

#include "semantics/CodeHost.h"

namespace mortise::luanti {

/// All Luanti mods share one Lua state, in which each runs its `init.lua` and whatever that loads.
class Analysis : public semantics::CodeHost {
public:
    semantics::HostTraits hostTraits() const override { return {.warnsOfNewGlobals = true}; }
    const semantics::Environment& environment(const Mod&, const QString&) const override;
    semantics::FileFacts readFacts(const SourceText& source, const semantics::ServiceAliases&) const override;
    std::vector<semantics::HostedMod> placeMods(const semantics::Index& index,
                                                const std::vector<ModIndex>& mods) const override;
};

} // namespace mortise::luanti
