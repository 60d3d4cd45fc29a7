#pragma once

#include "semantics/HostedMod.h"

#include <QVarLengthArray>

#include <mutex>
#include <span>

namespace mortise::semantics {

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
    /// Where a mod uses other mods directly, as its host found it.
    const std::vector<Link>& hostLinks(ModIndex index) const { return hosted(index).links; }
    /// Empty for a mod of Mortise's own runtime.
    const HostedMod& hosted(ModIndex index) const { return m_hosted[size_t(index)]; }
    /// Whether a game's mod uses a global that starts with this name and is another mod's.
    bool isUsedAcrossMods(QStringView global) const;
    /// The id of the mod at a link's other end, which may be absent; empty when nobody knows.
    QString otherMod(const Link& link) const;
    /// The services that mods make in code, such as a game's remote interfaces, by mod.
    const std::vector<ProvidedInCode>& codeServices() const { return m_codeServices; }
    QList<ProvidedInCode> codeServicesNamed(const QString& id) const { return m_codeServicesById.value(id); }

    /// The contract that calls are held against: the bound provider's, or else that of one that does not load.
    HeldContract contract(const QString& service) const;
    /// The contracts of a service: the one that calls are held against, then its rivals, then any made in code.
    std::vector<HeldContract> contractsOf(const QString& service) const;
    /// The contracts with this id that mods provide, in the order of the mods.
    std::span<const HeldContract> contracts(const QString& service) const;
    /// The same without stand-ins, unusable ones, and those that only repeat an earlier one.
    std::vector<HeldContract> distinctContracts(const QString& service) const;
    /// The mod or service here whose name differs from this one by a slip of the hand, or empty.
    QString misspeltName(Dependency::Target target, const QString& name) const;
    /// Every service that `contract` knows, sorted.
    QStringList serviceNames() const;
    /// The mod that owns a topic or a named service, or -1.
    ModIndex ownerOf(const QString& name) const;
    /// Whether the mod may publish or provide the name.
    bool mayOffer(ModIndex offerer, const QString& name) const;
    /// Where `provider` defines a function of its contract, in the `impl` table or by `provide`.
    std::optional<Location> implementation(ModIndex provider, const Contract& contract, const QString& function) const;
    /// The mods of Mortise's runtime whose code sets this global, stand-ins and shadowed copies aside.
    std::vector<ModIndex> modsDefining(const QString& global) const;
    /// Each use that a mod makes of a global that it does not set, but another mod does.
    std::vector<Link> foreignGlobals(ModIndex user) const;
    bool isGameGlobal(QStringView global) const;
    /// The ids of all mods' scenes, sorted. An empty one stands for those that are computed.
    const QStringList& sceneIds() const;
    /// The topics that mods publish or promise, and that have `event` after their first dot.
    QStringList topicsEndingIn(const QString& event) const;

private:
    void addMod(ModIndex index);
    void askHosts();

    ResolutionPtr m_resolution;
    std::vector<ModFactsPtr> m_facts;
    FileFactsPtr m_gameStubs;
    QHash<QString, QVarLengthArray<HeldContract, 1>> m_contracts;
    std::vector<ProvidedInCode> m_codeServices;
    QHash<QString, QList<ProvidedInCode>> m_codeServicesById;
    std::vector<HostedMod> m_hosted;
    mutable std::once_flag m_usesFound;
    mutable QSet<QStringView> m_usedAcrossMods;
    mutable std::mutex m_answersLock;
    mutable QHash<QString, std::vector<HeldContract>> m_distinctContracts;
    mutable std::map<std::pair<Dependency::Target, QString>, QString> m_misspelt;
    mutable std::once_flag m_globalsFound;
    mutable QMultiHash<QString, ModIndex> m_globals;
    mutable std::once_flag m_scenesFound;
    mutable QStringList m_sceneIds;
    mutable std::once_flag m_topicsFound;
    mutable QHash<QString, QStringList> m_topicsByEvent;
    mutable std::once_flag m_linksBuilt;
    mutable std::vector<Link> m_links;
};

} // namespace mortise::semantics
