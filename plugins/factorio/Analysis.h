#pragma once

#include "semantics/CodeHost.h"

namespace mortise::factorio {

/// Factorio mods meet in the globals of the settings and data stages, through `remote` in the control stage, and by
/// paths into each other's folders.
class Analysis : public semantics::CodeHost {
public:
    const semantics::Environment& environment(const Mod&, const QString&) const override;
    semantics::FileFacts readFacts(const SourceText& source, const semantics::ServiceAliases&) const override;
    std::vector<semantics::HostedMod> placeMods(const semantics::Index& index,
                                                const std::vector<ModIndex>& mods) const override;
    std::vector<const semantics::FileFacts*> filesWithOwnGlobals(const semantics::Index& index,
                                                                 ModIndex mod) const override;
    semantics::ModulePath splitModulePath(std::string written) const override;
    void checkMod(const semantics::Index& index, ModIndex mod, std::vector<Diagnostic>& findings) const override;
};

} // namespace mortise::factorio
