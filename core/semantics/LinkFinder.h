#pragma once

#include "semantics/Chains.h"
#include "semantics/GuardQuery.h"
#include "semantics/SharedGlobals.h"

namespace mortise::semantics {

/// Helps a game to turn one mod's facts into links: it works out whom a use is of, and whether it is guarded.
class LinkFinder {
public:
    LinkFinder(const Index& index, ModIndex mod, const SharedGlobals& globals);

    /// A link for each use, in the file, of what another mod has put among the shared globals.
    std::vector<Link> globalUses(const FileFacts& file);
    /// Gives a link that has its kind, target, names and owner the rest. Nothing when the place never runs here.
    std::optional<Link> complete(Link link, const FileFacts& file, const Site& site);
    /// Of several mods that offer the same thing, the one that this mod most likely means; itself, if it is one.
    ModIndex choose(const SharedGlobals::Mods& owners, const FileFacts& file, const Site& site);

private:
    bool isGuarded(const QString& other, const FileFacts& file, const Site& site);
    GuardQuery& queryFor(const QString& other, const QStringList& ruledOut);
    bool proves(const Guard& guard, const QString& other);
    bool flagProves(ModIndex owner, const QString& flag, const QString& other);
    bool brings(ModIndex mod, const QString& other);
    bool isAbsentDependency(QStringView name) const;
    const Chains& chainsOf(ModIndex mod);

    const Index& m_index;
    ModIndex m_self;
    const SharedGlobals& m_globals;
    std::map<ModIndex, Chains> m_chains;
    std::map<std::pair<QString, QStringList>, GuardQuery> m_guards;
    /// Holds in code that never runs, or runs only beside a mod that is absent.
    GuardQuery m_dormant;
    GuardQuery m_later;
};

} // namespace mortise::semantics
