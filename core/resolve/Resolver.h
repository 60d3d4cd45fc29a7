#pragma once

#include "resolve/Resolution.h"

#include <deque>

namespace mortise {

/// Decides which mods load and which provider each service is bound to. LoadOrder then orders them.
class Resolver {
public:
    explicit Resolver(Resolution& resolution);

    void run();

private:
    struct Service {
        QString name;
        /// The copies in use that provide it, by id, whatever their state.
        std::vector<ModIndex> providers;
        /// The enabled mods' declarations of it.
        std::vector<std::pair<ModIndex, const Dependency*>> consumers;
        int loadableProviders = 0;
        Binding binding;
    };

    void chooseCopies();
    void indexDeclarations();
    Service& service(const QString& name);

    std::vector<Refusal> ownFaults(ModIndex index);
    std::optional<Refusal> modFault(ModIndex index, const Dependency& dependency);
    std::optional<Refusal> serviceFault(const Dependency& dependency);
    std::optional<Refusal> conflict(ModIndex index, const Dependency& dependency) const;
    bool countsAsRequired(ModIndex index, const Dependency& dependency) const;

    void refuse(ModIndex index, Refusal refusal);
    void refuseDependants();
    void refuseCycles();
    bool refuseOutsideBounds();
    bool refuseConflictsWithStandIns();

    void bind(Service& service) const;
    void joinStandIns();
    void link();
    ModIndex linkOf(const Dependency& dependency) const;
    QString nearName(const Dependency& dependency);

    const Mod& mod(ModIndex index) const { return m_result.mod(index); }
    bool isStandIn(ModIndex index) const { return mod(index).origin == Mod::Origin::Bundled; }

    Resolution& m_result;
    /// The copies in use that are not disabled, by id.
    std::vector<ModIndex> m_enabled;
    std::deque<Service> m_services;
    QHash<QString, Service*> m_servicesByName;
    /// For each mod, the declarations that make others fall with it.
    std::vector<std::vector<std::pair<ModIndex, const Dependency*>>> m_requiredBy;
    /// Refused, with its dependants still to follow.
    std::deque<ModIndex> m_fallen;
    QSet<ModIndex> m_joinedStandIns;
    /// For mods and for services: the known names, and the near matches looked up so far.
    std::array<QStringList, 2> m_knownNames;
    std::array<QHash<QString, QString>, 2> m_nearNames;
};

} // namespace mortise
