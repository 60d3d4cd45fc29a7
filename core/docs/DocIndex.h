#pragma once

#include "check/Analysis.h"
#include "semantics/InferredApi.h"

#include <QMap>

#include <set>

namespace mortise::docs {

/// All that is known of one service.
struct ServiceDoc {
    enum class Kind : uint8_t {
        /// It has a contract file.
        Contract,
        /// Code makes it, as a game's remote interface.
        Code,
        /// A name of `provide` and `call_service`.
        Named,
    };

    struct User {
        ModIndex mod = -1;
        /// Null when it calls without declaring.
        const Dependency* declared = nullptr;
    };

    Kind kind = Kind::Contract;
    QString id;
    /// The one in force comes first. Those of a named service have no contract.
    std::vector<semantics::HeldContract> providers;
    std::vector<User> users;
    /// Each call, and each publishing of and subscription to a topic under its name.
    std::vector<const semantics::Link*> links;
    /// What the code of a remote interface says of its functions, by name.
    QHash<QString, semantics::ApiEntry> inferred;

    /// Null for a named service.
    const Contract* contract() const { return providers.front().contract; }
};

/// A topic that is no contract's event.
struct TopicDoc {
    QString name;
    /// Each publishing and each subscription.
    std::vector<const semantics::Link*> links;
};

struct FunctionDoc : semantics::InferredFunction {
    /// By mod, file and position.
    std::vector<semantics::Reference> callers;
};

struct ModDoc {
    ModIndex mod = -1;
    /// Its inferred API, by path. Remote interfaces are services.
    std::vector<FunctionDoc> functions;
    QStringList services;
    QStringList topics;
    /// Where its code meets something outside it.
    std::vector<const semantics::Link*> links;
    /// The inferred functions of other mods that it uses: each one's mod, and its path.
    std::set<std::pair<QString, QString>> calls;
    /// The mods that declare a need for it.
    std::vector<ModIndex> dependents;
};

/// A `missing-doc` finding, or a contract that cannot be read.
struct MissingDoc {
    ModIndex mod = -1;
    QString service;
    QString message;
    Location location;
};

/// Where something is documented. Both parts are safe in a URL and as a file's name, and never change.
struct Address {
    QString page;
    QString anchor;

    static Address overview();
    static Address undocumented();
    static Address api(const QString& path = {});
    static Address mod(const QString& id);
    static Address modFunction(const QString& mod, const QString& path);
    static Address topic(const QString& name);
    static Address service(const QString& id);
    static Address function(const QString& service, const QString& name);
    static Address record(const QString& service, const QString& name);
    static Address event(const QString& service, const QString& name);

    QString text() const { return anchor.isEmpty() ? page : page + u'#' + anchor; }
    bool operator==(const Address&) const = default;
};

/// All that the docs of a workspace describe. It is immutable, and safe to ask from several threads.
class DocIndex {
public:
    /// A site describes these mods. An author in the studio may also look for a stand-in to use.
    enum class StandIns : uint8_t { Used, All };

    explicit DocIndex(check::AnalysisPtr analysis, StandIns standIns = StandIns::Used);

    const check::Analysis& analysis() const { return *m_analysis; }
    const semantics::Index& index() const { return m_analysis->index; }
    /// These three are by name. Of a mod, the copy that counts; stand-ins have no page as mods.
    const QMap<QString, ServiceDoc>& services() const { return m_services; }
    const QMap<QString, TopicDoc>& topics() const { return m_topics; }
    const QMap<QString, ModDoc>& mods() const { return m_mods; }
    const ServiceDoc* find(const QString& service) const;

    /// Whether Mortise's own Lua API concerns these mods.
    bool hasLuaApi() const { return m_hasLuaApi; }
    /// Whether the workspace's own mods have contracts, whose docs can be judged.
    bool hasContracts() const { return m_hasContracts; }
    const std::vector<MissingDoc>& undocumented() const { return m_undocumented; }

    /// Where a name such as "tides", "tides.level" or "useState" is documented. Within a service its members need no
    /// prefix. A service comes before a mod with the same name.
    std::optional<Address> addressOf(const QString& name, const ServiceDoc* within = nullptr) const;

private:
    void addMods();
    void addProviders();
    void addUsers();
    void addLinks();
    void addInferredApis();
    void addUndocumented();
    /// Null for a stand-in, and for a copy that another hides.
    ModDoc* docOf(ModIndex mod);

    check::AnalysisPtr m_analysis;
    QMap<QString, ServiceDoc> m_services;
    QMap<QString, TopicDoc> m_topics;
    QMap<QString, ModDoc> m_mods;
    /// The id of the mod that offers each global function.
    QHash<QString, QString> m_functionOwners;
    std::vector<MissingDoc> m_undocumented;
    bool m_hasLuaApi = false;
    bool m_hasContracts = false;
};

using DocIndexPtr = std::shared_ptr<const DocIndex>;

/// The functions, records or events of all its providers, each name once, with the first contract that has it.
template <class Member>
std::vector<std::pair<semantics::HeldContract, const Member*>> membersOf(const ServiceDoc& service,
                                                                         std::vector<Member> Contract::* list)
{
    std::vector<std::pair<semantics::HeldContract, const Member*>> members;
    QSet<QString> seen;
    for (const semantics::HeldContract& held : service.providers) {
        for (const Member& member : held.contract ? std::span(held.contract->*list) : std::span<const Member>()) {
            if (!seen.contains(member.name))
                members.emplace_back(held, &member);
            seen.insert(member.name);
        }
    }
    return members;
}

} // namespace mortise::docs
