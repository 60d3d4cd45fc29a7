#pragma once

#include "semantics/FactReader.h"
#include "semantics/Index.h"

namespace mortise::semantics {

/// A ModFormat implements this too when its mods are written against their own engine, and not Mortise's runtime.
/// Its files are then read by it alone, and the rules about declared services, the bus and `foreign-global` rest.
class EngineChecks {
public:
    virtual ~EngineChecks() = default;

    /// Called from several threads. `Walker` does most of the work for Lua.
    virtual FileFacts readFacts(const SourceText& source) const = 0;

    /// Where the code of `mods`, which are all those of this format, meets other mods: a list for each of them.
    /// The checker holds the links against the manifests, which may set `declared`, and gives `undeclared-dependency`,
    /// `transitive-dependency` and `unguarded-optional`.
    virtual std::vector<std::vector<Link>> findLinks(const Index& index, const std::vector<ModIndex>& mods) const = 0;

    /// The engine's own rules, for one of its mods.
    virtual void checkMod(const Index&, ModIndex, std::vector<Diagnostic>&) const {}
};

/// Null for a mod that is written against Mortise's runtime.
inline const EngineChecks* engineOf(const Mod& mod)
{
    return dynamic_cast<const EngineChecks*>(mod.format);
}

} // namespace mortise::semantics
