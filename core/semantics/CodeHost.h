#pragma once

#include "semantics/FactReader.h"
#include "semantics/Index.h"
#include "semantics/lua/Environment.h"

namespace mortise::semantics {

struct HostTraits {
    /// Mods see each other's globals. Otherwise each has its own, and using another's is a fault.
    bool sharesGlobals = true;
    /// Calls of services are held against contracts and manifests.
    bool hasContracts = false;
    /// Besides the mod's scripts, a file runs only when another loads it, so the loader's guards hold in it.
    bool runsOnlyLoadedFiles = true;
    /// The game expects one global table of each mod, and logs a warning when a function makes a new global.
    bool warnsOfNewGlobals = false;
};

/// The argument of `require` or `dofile`, with `*` for each computed part.
struct ModulePath {
    /// The id of the mod that it names, if any.
    QString mod;
    std::string path;
};

/// The program that runs a mod's code: a game, or Mortise's own runtime. It says what that code means.
/// It is called from several threads.
class CodeHost {
public:
    virtual ~CodeHost() = default;

    virtual HostTraits hostTraits() const { return {}; }
    /// What a Lua file of the mod can use without defining it.
    virtual const Environment& environment(const Mod& mod, const QString& file) const = 0;
    /// The facts of a Lua file. `Walker` does most of the work.
    virtual FileFacts readFacts(const SourceText& source, const ServiceAliases& aliases) const = 0;
    virtual ModulePath splitModulePath(std::string written) const { return {{}, std::move(written)}; }
    /// Where mods share globals: the files of one that still run in a Lua state of their own.
    virtual std::vector<const FileFacts*> filesWithOwnGlobals(const Index&, ModIndex) const { return {}; }

    /// How `mods`, which are all those of this host, meet: one entry for each of them.
    /// The checker holds the links against the manifests, which may set `declared`, and gives `undeclared-dependency`,
    /// `transitive-dependency` and `unguarded-optional`.
    virtual std::vector<HostedMod> placeMods(const Index&, const std::vector<ModIndex>&) const { return {}; }
    /// The host's own rules, for one of its mods.
    virtual void checkMod(const Index&, ModIndex, std::vector<Diagnostic>&) const {}
};

/// A game's ModFormat is a CodeHost too. The mods of every other format run in Mortise's runtime.
const CodeHost& hostOf(const Mod& mod);

/// All that Mortise's runtime gives to Lua code, including what only tests get.
const Environment& runtimeEnvironment();

} // namespace mortise::semantics
