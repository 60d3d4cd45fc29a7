#pragma once

#include "check/Link.h"

#include <mutex>

namespace mortise::check {

class ModFacts;
using ModFactsPtr = std::shared_ptr<const ModFacts>;

/// A contract and the mod that holds it. Both are unset when there is none.
struct HeldContract {
    ModIndex mod = -1;
    const Contract* contract = nullptr;
};

/// What the code of a whole workspace shows. It is immutable, and safe to ask from several threads.
class Index {
public:
    /// `facts` has one entry for each of the workspace's mods.
    Index(ResolutionPtr resolution, std::vector<ModFactsPtr> facts, FileFactsPtr gameStubs);

    const Resolution& resolution() const { return *m_resolution; }
    const Workspace& workspace() const { return *m_resolution->workspace; }
    ModIndex modCount() const { return ModIndex(m_facts.size()); }
    const Mod& mod(ModIndex index) const { return m_resolution->mod(index); }

    const ModFacts& facts(ModIndex index) const { return *m_facts[size_t(index)]; }
    const std::vector<ModFactsPtr>& allFacts() const { return m_facts; }
    /// Null for a file that is no mod's source.
    const FileFacts* fileFacts(const QString& path) const;
    /// Null when the workspace has no `game-stubs.lua`.
    const FileFactsPtr& gameStubs() const { return m_gameStubs; }

    /// Every link of every copy of every mod, enabled or not, by mod. Built at the first call.
    const std::vector<Link>& links() const;
    /// The links to one topic, service or mod; with `member`, only those to that function or global.
    std::vector<const Link*> linksTo(Link::Target target, const QString& name, const QString& member = {}) const;
    /// The services that mods make in code, such as a game's remote interfaces, by mod.
    const std::vector<ProvidedInCode>& codeServices() const { return m_codeServices; }

    /// The contract that calls are held against: the bound provider's, or else that of one that does not load.
    HeldContract contract(const QString& service) const;
    /// Every service that `contract` knows, sorted.
    QStringList serviceNames() const;
    /// The mod that owns a topic or a named service, or -1.
    ModIndex ownerOf(const QString& name) const;
    /// Where `provider` defines a function of its contract, in the `impl` table or by `provide`.
    std::optional<Location> implementation(ModIndex provider, const Contract& contract, const QString& function) const;
    /// The mods, each the copy in use, whose code sets this global.
    std::vector<ModIndex> modsDefining(const QString& global) const;

private:
    ResolutionPtr m_resolution;
    std::vector<ModFactsPtr> m_facts;
    FileFactsPtr m_gameStubs;
    QHash<QString, HeldContract> m_contracts;
    QMultiHash<QString, ModIndex> m_globals;
    std::vector<ProvidedInCode> m_codeServices;
    mutable std::once_flag m_linksBuilt;
    mutable std::vector<Link> m_links;
};

} // namespace mortise::check
