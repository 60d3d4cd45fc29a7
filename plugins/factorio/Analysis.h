#pragma once

#include "check/EngineChecks.h"

namespace mortise::factorio {

/// Factorio mods meet in the globals of the settings and data stages, through `remote` in the control stage, and by
/// paths into each other's folders.
class Analysis : public check::EngineChecks {
public:
    check::FileFacts readFacts(const SourceText& source) const override;
    std::vector<std::vector<check::Link>> findLinks(const check::Index& index,
                                                    const std::vector<ModIndex>& mods) const override;
    void checkMod(const check::Index& index, ModIndex mod, std::vector<Diagnostic>& findings) const override;
};

} // namespace mortise::factorio
