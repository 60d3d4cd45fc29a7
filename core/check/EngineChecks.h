#pragma once

#include "check/FactReader.h"
#include "check/Index.h"

namespace mortise::check {

/// What an engine's analysis finds in its mods.
struct EngineFindings {
    /// By mod, and within a mod by file and position. Where a link has an `owner`, the checker holds it against the
    /// manifests, for `undeclared-dependency`, `transitive-dependency` and `unguarded-optional`.
    std::vector<Link> links;
    /// From the engine's own rules.
    std::vector<Diagnostic> diagnostics;
};

/// A ModFormat implements this too when its mods are written against their own engine, and not Mortise's runtime.
/// Its files are then read by it alone, and its findings stand in for the rules about services, the bus and globals.
class EngineChecks : public FactReader {
public:
    /// `mods` are all those of this format.
    virtual EngineFindings study(const Index& index, const std::vector<ModIndex>& mods) const = 0;
};

/// Null for a mod that is written against Mortise's runtime.
inline const EngineChecks* engineOf(const Mod& mod)
{
    return dynamic_cast<const EngineChecks*>(mod.format);
}

} // namespace mortise::check
