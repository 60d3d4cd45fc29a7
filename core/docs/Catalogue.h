#pragma once

#include "check/Analysis.h"

#include <QMap>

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
    /// The `missing-doc` findings in its contracts.
    std::vector<const Diagnostic*> undocumented;

    /// Null for a named service.
    const Contract* contract() const { return providers.front().contract; }
};

/// Where something is documented. Both parts are safe in a URL and as a file's name, and never change.
struct Address {
    QString page;
    QString anchor;

    static Address overview();
    static Address undocumented();
    static Address api(const QString& path = {});
    static Address service(const QString& id);
    static Address function(const QString& service, const QString& name);
    static Address record(const QString& service, const QString& name);
    static Address event(const QString& service, const QString& name);

    QString text() const { return anchor.isEmpty() ? page : page + u'#' + anchor; }
    bool operator==(const Address&) const = default;
};

/// The services of a workspace. It is immutable, and safe to ask from several threads.
class Catalogue {
public:
    explicit Catalogue(check::AnalysisPtr analysis);

    const check::Analysis& analysis() const { return *m_analysis; }
    const semantics::Index& index() const { return m_analysis->index; }
    /// By id.
    const QMap<QString, ServiceDoc>& services() const { return m_services; }
    const ServiceDoc* find(const QString& id) const;
    const ServiceDoc* onPage(const QString& page) const;
    int undocumentedCount() const;

    /// Where a name such as "tides", "tides.level" or "useState" is documented. Within a service its members need no
    /// prefix.
    std::optional<Address> addressOf(const QString& name, const ServiceDoc* within = nullptr) const;

private:
    void addProviders();
    void addUsers();
    void addFindings();

    check::AnalysisPtr m_analysis;
    QMap<QString, ServiceDoc> m_services;
};

using CataloguePtr = std::shared_ptr<const Catalogue>;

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
