#include "resolve/plan/Plan.h"

#include "base/Tr.h"
#include "resolve/plan/LoadModel.h"

#include <QDeadlineTimer>

namespace mortise {
namespace {

using State = ModStatus::State;
using Outcome = Constraints::Outcome;

/// Each takes a search of its own. The rest get the resolver's reason.
constexpr size_t mostStuckExplained = 5;

/// A change that the solver's answer implies, but that resolving may not need:
/// disabling a mod that did not load anyway, or spelling out a binding.
struct Precaution {
    QString id;
    /// Empty to disable the mod.
    QString service;
};

/// The solver decides what loads, and so what is enabled. The resolver has the last word on each answer.
class Planner {
public:
    Planner(const Resolution& before, const PlanRequest& request, const QStringList& companions,
            const Cancellation& cancellation)
        : m_before(before),
          m_request(request),
          m_cancellation(cancellation),
          m_deadline(request.budget),
          m_model(before)
    {
        for (ModIndex index = 0; index < ModIndex(before.status.size()); ++index) {
            if (before.state(index) != State::Shadowed)
                m_inUse.push_back(index);
        }
        addDemands();
        addPreferences(companions);
    }

    Result<Plan> run()
    {
        while (true) {
            const Outcome outcome = solve(m_demands, m_preferences);
            if (outcome.kind == Outcome::Kind::Stopped)
                return stopped();
            if (outcome.kind == Outcome::Kind::Impossible)
                return Plan{.clash = m_model.explain(outcome.clash)};

            readAnswer(outcome);
            m_after = resolveWith({});
            if (isAcceptable(*m_after))
                return finish();
            m_after = resolveWith(m_precautions);
            if (isAcceptable(*m_after))
                return dropNeedlessPrecautions() ? finish() : stopped();
            bool learned = false;
            for (const Cycle& cycle : m_after->cycles)
                learned |= m_model.forbid(*m_after, cycle);
            if (!learned)
                return Plan{.clash = refusalsOf(*m_after)};
        }
    }

private:
    bool mustStop() const { return m_cancellation.requested() || m_deadline.hasExpired(); }
    bool isStandIn(ModIndex index) const { return m_before.mod(index).origin == Mod::Origin::Bundled; }

    Outcome solve(const LoadModel::Variables& demands, const LoadModel::Variables& preferences) const
    {
        return m_model.constraints().solve(demands, preferences, [this] { return mustStop(); });
    }

    Result<Plan> stopped() const
    {
        return Failure{m_cancellation.requested()
                           ? Tr::tr("The search was cancelled.")
                           : Tr::tr("The search for a plan ran out of time. Ask for fewer mods at once.")};
    }

    void addDemands()
    {
        for (const QString& id : m_request.load)
            m_demands.push_back(m_model.loads(id));
        for (const QString& id : m_request.disable)
            m_demands.push_back(m_model.isOff(id));
        for (const auto& [service, id] : m_request.bind.asKeyValueRange())
            m_demands.push_back(m_model.isBound(service, id));
        for (const auto& [id, folder] : m_request.copies.asKeyValueRange())
            m_demands.push_back(m_model.copyLoads(id, folder));
        if (!m_request.mayEnable) {
            for (const QString& id : m_before.profile.disabled)
                m_demands.push_back(m_model.isOff(id));
        }
    }

    void addPreferences(const QStringList& companions)
    {
        for (const QString& id : m_request.wish)
            m_preferences.push_back(m_model.loads(id));
        for (const bool expendable : {false, true}) {
            for (const ModIndex index : m_before.order) {
                const QString& id = m_before.mod(index).id;
                if (!isStandIn(index) && m_request.expendable.contains(id) == expendable)
                    m_preferences.push_back(m_model.loads(id));
            }
        }
        for (const QString& id : companions)
            m_preferences.push_back(m_model.loads(id));
        preferBindings(true);
        for (ModIndex index = 0; index < ModIndex(m_before.status.size()); ++index) {
            if (m_before.state(index) == State::Shadowed)
                m_preferences.push_back(m_model.isOff(index));
        }
        for (const auto& [id, enabled] : m_model.builtIns().asKeyValueRange())
            m_preferences.push_back(m_before.profile.disabled.contains(id) ? m_model.isOff(enabled) : enabled);
        for (const ModIndex index : disabledWorstFirst())
            m_preferences.push_back(m_model.isOff(index));
        preferBindings(false);
    }

    void preferBindings(bool chosenByPlayer)
    {
        for (const auto& [service, binding] : m_before.bindings.asKeyValueRange()) {
            if (binding.chosenByPlayer == chosenByPlayer && (chosenByPlayer || binding.candidates.size() > 1))
                m_preferences.push_back(m_model.isBound(service, m_before.mod(binding.provider).id));
        }
    }

    /// Whichever is asked last to stay off is the one that gets enabled, so this ends with the providers that
    /// resolving would favour: the player's choice, then the highest contract version, then the first id.
    std::vector<ModIndex> disabledWorstFirst() const
    {
        std::vector<std::pair<std::pair<bool, Version>, ModIndex>> ranked;
        for (const ModIndex index : m_inUse) {
            if (m_before.state(index) != State::Disabled)
                continue;
            const Mod& mod = m_before.mod(index);
            std::pair<bool, Version> merit;
            for (const ProvidedService& provided : mod.provides) {
                if (const Contract* contract = mod.contract(provided.name))
                    merit =
                        std::max(merit, {m_before.profile.providers.value(provided.name) == mod.id, contract->version});
            }
            ranked.emplace_back(std::move(merit), index);
        }
        std::ranges::sort(ranked, [&](const auto& a, const auto& b) {
            return a.first != b.first ? a.first < b.first : m_before.mod(a.second).id > m_before.mod(b.second).id;
        });
        std::vector<ModIndex> mods;
        for (const auto& entry : ranked)
            mods.push_back(entry.second);
        return mods;
    }

    void readAnswer(const Outcome& outcome)
    {
        m_profile = m_before.profile;
        m_precautions.clear();
        m_mustLoad = m_request.load + m_request.copies.keys();
        const QSet<QString> wished(m_request.wish.begin(), m_request.wish.end());
        for (const ModIndex inUse : m_inUse) {
            const QString& id = m_before.mod(inUse).id;
            const std::vector<ModIndex> copies = m_model.copiesOf(id);
            const auto copy = std::ranges::find_if(copies, [&](ModIndex one) { return outcome.holds(one); });
            if (copy != copies.end()) {
                m_profile.disabled.remove(id);
                if (*copy != inUse)
                    m_profile.copies.insert(id, m_before.workspace->relativePath(m_before.mod(*copy).folder));
                if (wished.contains(id))
                    m_mustLoad.append(id);
            } else if (m_before.loads(inUse) && !isStandIn(inUse)) {
                m_profile.disabled.insert(id);
            } else if (m_before.state(inUse) != State::Disabled) {
                m_precautions.push_back({id});
            }
        }
        for (const auto& [id, enabled] : m_model.builtIns().asKeyValueRange()) {
            if (outcome.holds(enabled))
                m_profile.disabled.remove(id);
            else
                m_profile.disabled.insert(id);
        }
        for (const QString& id : m_request.disable)
            m_profile.disabled.insert(id);
        m_profile.providers.insert(m_request.bind);
        const QMap<QString, ModIndex> bindings = m_model.bindings(outcome);
        for (const auto& [service, provider] : bindings.asKeyValueRange()) {
            if (m_profile.providers.value(service) != m_before.mod(provider).id)
                m_precautions.push_back({m_before.mod(provider).id, service});
        }
    }

    ResolutionPtr resolveWith(const std::vector<Precaution>& precautions) const
    {
        Profile profile = m_profile;
        for (const Precaution& precaution : precautions) {
            if (precaution.service.isEmpty())
                profile.disabled.insert(precaution.id);
            else
                profile.providers.insert(precaution.service, precaution.id);
        }
        return resolve(m_before.workspace, std::move(profile));
    }

    bool isNewlyRefused(const Resolution& after, ModIndex index) const
    {
        return after.state(index) == State::Refused &&
               m_before.state(m_before.find(after.mod(index).id)) != State::Refused;
    }

    bool isAcceptable(const Resolution& after) const
    {
        for (ModIndex index = 0; index < ModIndex(after.status.size()); ++index) {
            if (isNewlyRefused(after, index))
                return false;
        }
        const auto works = [&](const QString& id) {
            const ModIndex index = after.find(id);
            return index < 0 || after.loads(index) || after.state(index) == State::Unused;
        };
        return std::ranges::all_of(m_mustLoad, works) && std::ranges::all_of(m_request.bind, works);
    }

    /// Tries them in halves, so that a few needed among many cost few resolves. Repeats until none can go alone.
    bool dropNeedlessPrecautions()
    {
        for (size_t run = (m_precautions.size() + 1) / 2; m_precautions.size() > 1;) {
            const size_t count = m_precautions.size();
            for (size_t at = 0; at < m_precautions.size();) {
                if (mustStop())
                    return false;
                std::vector<Precaution> fewer = m_precautions;
                fewer.erase(fewer.begin() + ptrdiff_t(at), fewer.begin() + ptrdiff_t(std::min(at + run, fewer.size())));
                if (ResolutionPtr after = resolveWith(fewer); isAcceptable(*after)) {
                    m_after = std::move(after);
                    m_precautions = std::move(fewer);
                } else {
                    at += run;
                }
            }
            if (run == 1 && m_precautions.size() == count)
                break;
            run = (run + 1) / 2;
        }
        return true;
    }

    static QStringList refusalsOf(const Resolution& resolution)
    {
        QStringList facts;
        for (const ModIndex index : resolution.refused())
            facts.append(Tr::tr("'%1' would be refused. %2")
                             .arg(resolution.mod(index).id, resolution.status[size_t(index)].refusal->reason));
        return facts;
    }

    Result<Plan> finish()
    {
        Plan plan{m_after};
        LoadModel::Variables granted = m_demands;
        size_t explained = 0;
        for (const QString& id : m_request.wish) {
            const ModIndex index = m_after->find(id);
            if (index < 0 || m_after->loads(index) || m_after->state(index) == State::Unused) {
                if (index >= 0)
                    granted.push_back(m_model.loads(id));
                continue;
            }
            const std::optional<Refusal>& refusal = m_after->status[size_t(index)].refusal;
            QStringList facts;
            if (!refusal || (refusal->cause == index && explained < mostStuckExplained)) {
                ++explained;
                granted.push_back(m_model.loads(id));
                facts = m_model.explain(solve(granted, {}).clash);
                granted.pop_back();
            }
            plan.stuck.push_back({id, facts.isEmpty() && refusal ? QStringList{refusal->reason} : facts});
        }
        return m_cancellation.requested() ? stopped() : plan;
    }

    const Resolution& m_before;
    const PlanRequest& m_request;
    const Cancellation& m_cancellation;
    QDeadlineTimer m_deadline;
    LoadModel m_model;
    std::vector<ModIndex> m_inUse;
    LoadModel::Variables m_demands;
    LoadModel::Variables m_preferences;

    // The solver's latest answer.
    Profile m_profile;
    std::vector<Precaution> m_precautions;
    QStringList m_mustLoad;
    ResolutionPtr m_after;
};

/// The disabled mods that the game would enable along with those that a plan enables.
QStringList companionsOf(const Resolution& before, const Resolution& after)
{
    QStringList ids;
    for (const QString& id : before.profile.disabled - after.profile.disabled) {
        if (const ModIndex index = after.find(id); index >= 0) {
            for (const Dependency& dependency : after.mod(index).dependencies) {
                if (dependency.isRecommended)
                    ids.append(dependency.name);
            }
            continue;
        }
        for (const ModFormat* format : before.workspace->formats)
            ids += format->traits().load.builtInNeeds.values(id);
    }
    ids.removeIf([&](const QString& id) { return !after.profile.disabled.contains(id); });
    ids.sort();
    return ids;
}

} // namespace

bool isBuiltIn(const Workspace& workspace, const QString& id)
{
    return std::ranges::any_of(workspace.formats,
                               [&](const ModFormat* format) { return format->traits().load.builtInMods.contains(id); });
}

Result<Plan> makePlan(const Resolution& before, const PlanRequest& request, const Cancellation& cancellation)
{
    for (QStringList companions;;) {
        Result<Plan> plan = Planner(before, request, companions, cancellation).run();
        const qsizetype known = companions.size();
        if (plan && plan->after)
            (companions += companionsOf(before, *plan->after)).removeDuplicates();
        if (companions.size() == known)
            return plan;
    }
}

} // namespace mortise
