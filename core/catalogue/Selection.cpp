#include "catalogue/Selection.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "catalogue/ReleaseModel.h"

#include <QDeadlineTimer>

namespace mortise::catalogue {
namespace {

/// Against a catalogue whose needs never end.
constexpr qsizetype mostPackagesInPlan = 2000;

/// One try at an order, with what is known so far.
class Attempt {
public:
    Attempt(const Client& client, const Resolution& now, const std::vector<InstalledPackage>& installed,
            const Knowledge& knowledge, const Order& order, const Cancellation& cancellation)
        : m_client(client), m_cancellation(cancellation), m_model(client, now, installed, knowledge, order.picks)
    {
        for (const QString& id : order.install)
            demand(m_model.package(id));
        for (const QString& id : order.install + order.update) {
            const ReleaseModel::Package& package = m_model.package(id);
            m_asked.insert(&package);
            m_preferences.push_back(m_model.anyOf(package.newer()));
            preferNewest(package);
        }
        for (const QString& id : order.mods)
            m_preferences.push_back(m_mods[id] = m_model.hasMod(id));
        for (const ModIndex mod : now.order)
            m_demands.push_back(m_model.keepsLoading(mod));
        m_model.finish();
        preferLittleChange();
        m_outcome = solve(m_demands, m_preferences);
    }

    bool wasStopped() const { return m_outcome.kind == Outcome::Kind::Stopped; }

    /// The packages whose releases the solution rests on, but which are not known.
    QStringList openPackages() const
    {
        QStringList ids;
        for (const ReleaseModel::Package& package : m_model.packages()) {
            if (package.unknown && holds(*package.unknown))
                ids.append(package.id);
        }
        return ids;
    }

    QStringList openMods() const
    {
        QStringList ids = m_model.lookups().keys();
        ids.removeIf([&](const QString& id) { return !holds(m_model.lookups().value(id)); });
        return ids;
    }

    Selection result(const Service& service)
    {
        if (m_outcome.kind == Outcome::Kind::Impossible)
            return {.clash = m_model.explain(m_outcome.clash)};
        Selection selection;
        const QHash<QString, QString> users = readUses(service, selection.choices);
        for (const ReleaseModel::Package& package : m_model.packages()) {
            const ReleaseModel::Candidate* chosen = chosenOf(package);
            const bool isWanted = m_wanted.contains(&package);
            if (chosen)
                selection.picks.push_back({*chosen->release,
                                           isWanted            ? Purpose::Wanted
                                           : package.installed ? Purpose::Update
                                                               : Purpose::Needed,
                                           package.installed ? std::optional(*package.installed) : std::nullopt,
                                           isWanted ? QString() : users.value(m_client.key(package.id))});
            else if (isWanted)
                selection.present.push_back(*package.installed);
            if (m_asked.contains(&package))
                explainOlderPick(package, chosen, selection.notes);
        }
        for (const auto& [id, variable] : m_mods.asKeyValueRange()) {
            if (!holds(variable))
                selection.notes.push_back(
                    {Effect::Kind::Warning, id, Tr::tr("It cannot be fetched.") + u' ' + whyNot(variable), true});
        }
        return selection;
    }

private:
    using Outcome = Constraints::Outcome;
    using Variable = Constraints::Variable;
    using Variables = Constraints::Variables;

    bool holds(Variable variable) const { return m_outcome.kind == Outcome::Kind::Solved && m_outcome.holds(variable); }

    Outcome solve(const Variables& demands, const Variables& preferences) const
    {
        const QDeadlineTimer deadline(PlanRequest().budget);
        return m_model.constraints().solve(demands, preferences,
                                           [&] { return m_cancellation.requested() || deadline.hasExpired(); });
    }

    void demand(const ReleaseModel::Package& package)
    {
        Variables options = package.newer();
        if (package.installed)
            options.push_back(m_model.staysUsable(*package.installed));
        m_wanted.insert(&package);
        m_demands.push_back(m_model.anyOf(
            options,
            options.empty() ? Tr::tr("'%1' has no release for this version of the game.").arg(package.id) : QString()));
    }

    /// Whichever is asked last to stay away is the one that comes.
    void preferNewest(const ReleaseModel::Package& package)
    {
        for (size_t older = package.candidates.size(); older-- > 1;)
            m_preferences.push_back(m_model.noneOf({package.candidates[older].variable}));
    }

    void preferLittleChange()
    {
        std::vector<const ReleaseModel::Package*> worstFirst;
        for (const ReleaseModel::Package& package : m_model.packages()) {
            if (package.installed)
                m_preferences.push_back(m_model.noneOf(package.all()));
            worstFirst.push_back(&package);
        }
        for (const ReleaseModel::Package* package : worstFirst)
            preferNewest(*package);
        std::ranges::stable_sort(worstFirst, std::greater(), &ReleaseModel::Package::rank);
        for (const ReleaseModel::Package* package : worstFirst)
            m_preferences.push_back(m_model.noneOf(package->all()));
        for (const Variable lookup : m_model.lookups())
            m_preferences.push_back(m_model.noneOf({lookup}));
    }

    const ReleaseModel::Candidate* chosenOf(const ReleaseModel::Package& package) const
    {
        const auto chosen = std::ranges::find_if(
            package.candidates, [&](const ReleaseModel::Candidate& candidate) { return holds(candidate.variable); });
        return chosen == package.candidates.end() ? nullptr : &*chosen;
    }

    /// Gives what requires each chosen package, by its key.
    QHash<QString, QString> readUses(const Service& service, std::vector<Choice>& choices) const
    {
        QHash<QString, const ReleaseModel::Package*> chosen;
        for (const ReleaseModel::Package& package : m_model.packages()) {
            if (chosenOf(package))
                chosen.insert(m_client.key(package.id), &package);
        }
        QHash<QString, QString> users;
        for (const ReleaseModel::Use& use : m_model.uses()) {
            QStringList ids = use.packages;
            const auto taken =
                std::ranges::find_if(ids, [&](const QString& id) { return chosen.contains(m_client.key(id)); });
            if (!holds(use.subject) || taken == ids.end())
                continue;
            const QString key = m_client.key(*taken);
            if (users.value(key).isEmpty())
                users.insert(key, use.user);
            if (ids.size() < 2 || m_wanted.contains(chosen.value(key)) ||
                std::ranges::count(choices, use.mod, &Choice::mod) > 0)
                continue;
            std::rotate(ids.begin(), taken, taken + 1);
            Choice& choice = choices.emplace_back(Choice{use.mod});
            for (const QString& id : std::as_const(ids))
                choice.packages.push_back(service.summary(id));
        }
        return users;
    }

    /// Why it cannot hold beside what the other packages of the order got.
    QString whyNot(Variable variable, const ReleaseModel::Package* own = nullptr) const
    {
        Variables demands = m_demands;
        demands.push_back(variable);
        for (const ReleaseModel::Package& other : m_model.packages()) {
            if (const ReleaseModel::Candidate* chosen = chosenOf(other);
                chosen && &other != own && m_asked.contains(&other))
                demands.push_back(chosen->variable);
        }
        return m_model.explain(solve(demands, {}).clash).join(u' ');
    }

    void explainOlderPick(const ReleaseModel::Package& package, const ReleaseModel::Candidate* chosen,
                          std::vector<Effect>& notes) const
    {
        if (package.candidates.empty())
            return;
        const ReleaseModel::Candidate& newest = package.candidates.front();
        if (chosen != &newest && !newest.isOlder)
            notes.push_back({Effect::Kind::Note, newest.release->package.name,
                             Tr::tr("Its newest release does not fit.") + u' ' + whyNot(newest.variable, &package),
                             true});
    }

    const Client& m_client;
    const Cancellation& m_cancellation;
    ReleaseModel m_model;
    QSet<const ReleaseModel::Package*> m_wanted;
    /// Those, and the ones to update.
    QSet<const ReleaseModel::Package*> m_asked;
    QMap<QString, Variable> m_mods;
    Variables m_demands;
    Variables m_preferences;
    Outcome m_outcome;
};

Result<> learn(const Client& client, Service& service, const QStringList& packages, const QStringList& mods,
               Knowledge& knowledge)
{
    if (knowledge.releases.size() + packages.size() > mostPackagesInPlan)
        return Failure{Tr::tr("The plan would take more than %1 packages.").arg(mostPackagesInPlan)};
    auto releases = service.releases(packages);
    const auto holders = releases ? service.packagesHolding(mods) : releases.failure();
    if (!holders)
        return holders.failure();
    for (qsizetype index = 0; index < mods.size(); ++index)
        knowledge.holders.insert(mods[index], holders->at(size_t(index)));
    for (qsizetype index = 0; index < packages.size(); ++index) {
        for (const Release& release : releases->at(size_t(index))) {
            for (const Need& need : release.needs)
                knowledge.holders.insert(need.dependency.name, need.packages);
        }
        knowledge.releases.insert(client.key(packages[index]), releases->at(size_t(index)));
    }
    return {};
}

} // namespace

Result<Selection> select(const Client& client, Service& service, const Resolution& now, const Order& order,
                         const Cancellation& cancellation)
{
    const std::vector<InstalledPackage> installed = installedPackages(*now.workspace);
    Knowledge knowledge;
    QStringList packages = order.install + order.update;
    QStringList mods;
    while (true) {
        if (const auto learned = learn(client, service, packages, mods, knowledge); !learned)
            return learned.failure();
        Attempt attempt(client, now, installed, knowledge, order, cancellation);
        if (attempt.wasStopped())
            return Failure{cancellation.requested()
                               ? Tr::tr("The search was cancelled.")
                               : Tr::tr("The search for a plan ran out of time. Ask for fewer mods at once.")};
        packages = attempt.openPackages();
        mods = attempt.openMods();
        if (packages.isEmpty() && mods.isEmpty())
            return attempt.result(service);
    }
}

} // namespace mortise::catalogue
