#include "manage/proposals/Effects.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "resolve/LoadOrder.h"

namespace mortise {
namespace {

using Kind = Effect::Kind;
using Need = Dependency::Need;
using State = ModStatus::State;

QString providerId(const Resolution& resolution, const QString& service)
{
    const ModIndex provider = resolution.provider(service);
    return provider < 0 ? QString() : resolution.mod(provider).id;
}

/// Says why a plan enables or disables a mod.
class Reasons {
public:
    explicit Reasons(const Resolution& after) : m_after(after)
    {
        for (const ModIndex index : after.order) {
            const Mod& mod = after.mod(index);
            for (const Dependency& dependency : mod.dependencies) {
                const bool isService = dependency.target == Dependency::Target::Service;
                if (dependency.need == Need::Conflict && !isService)
                    m_opponents.insert(dependency.name, &mod);
                else if (dependency.need == Need::Required ||
                         (dependency.isRecommended && !m_needs.contains(dependency.name)))
                    m_needs.insert(isService ? providerId(after, dependency.name) : dependency.name,
                                   {&mod, &dependency});
            }
        }
    }

    QString forEnabling(const QString& id) const
    {
        const auto [mod, dependency] = m_needs.value(id);
        if (!mod)
            return {};
        if (dependency->isRecommended)
            return Tr::tr("'%1' recommends it.").arg(mod->id);
        return dependency->target == Dependency::Target::Mod
                   ? Tr::tr("'%1' requires it.").arg(mod->id)
                   : Tr::tr("It provides '%1' for '%2'.").arg(dependency->name, mod->id);
    }

    QString forDisabling(const QString& id) const
    {
        if (const Mod* opponent = m_opponents.value(id))
            return Tr::tr("'%1' cannot load beside it.").arg(opponent->id);
        const ModIndex index = m_after.find(id);
        if (index < 0)
            return {};
        for (const Dependency& dependency : m_after.mod(index).dependencies) {
            if (QString reason = unmet(m_after.mod(index), dependency); !reason.isEmpty())
                return reason;
        }
        return {};
    }

private:
    QString unmet(const Mod& mod, const Dependency& dependency) const
    {
        if (dependency.target == Dependency::Target::Service) {
            const ModIndex provider = m_after.provider(dependency.name);
            if (dependency.need != Need::Required || (provider < 0 && mod.providesService(dependency.name)))
                return {};
            if (provider < 0)
                return Tr::tr("It requires the service '%1', which would have no provider.").arg(dependency.name);
            const Version& version = m_after.mod(provider).contract(dependency.name)->version;
            return dependency.allows(version) ? QString()
                                              : Tr::tr("It requires '%1', but '%2' provides version %3.")
                                                    .arg(dependency.text(), m_after.mod(provider).id, version.text());
        }
        const ModIndex named = m_after.find(dependency.name);
        const bool isMet = named < 0 ? !m_after.profile.disabled.contains(dependency.name) &&
                                           isBuiltIn(*m_after.workspace, dependency.name)
                                     : (m_after.loads(named) || m_after.state(named) == State::Unused) &&
                                           dependency.allows(m_after.mod(named).version);
        if (dependency.need == Need::Conflict && isMet)
            return Tr::tr("It cannot load beside '%1'.").arg(dependency.name);
        return dependency.need == Need::Required && !isMet && dependency.name != mod.id
                   ? Tr::tr("It requires '%1'.").arg(dependency.text())
                   : QString();
    }

    const Resolution& m_after;
    QHash<QString, std::pair<const Mod*, const Dependency*>> m_needs;
    QHash<QString, const Mod*> m_opponents;
};

void addSwitches(const Resolution& before, const Resolution& after, const PlanRequest& request,
                 std::vector<Effect>& effects)
{
    const QStringList named = request.load + request.disable + request.bind.values() + request.copies.keys();
    const QSet<QString> asked(named.begin(), named.end());
    const Reasons reasons(after);
    for (const QString& id : before.profile.disabled - after.profile.disabled) {
        if (after.find(id) >= 0 || isBuiltIn(*after.workspace, id))
            effects.push_back(
                {Kind::Enable, id, asked.contains(id) ? QString() : reasons.forEnabling(id), !asked.contains(id)});
    }
    for (const QString& id : after.profile.disabled - before.profile.disabled) {
        const bool isAsked = request.disable.contains(id);
        if (before.find(id) >= 0 || after.find(id) < 0 || !after.workspace->isPlayable())
            effects.push_back({Kind::Disable, id, isAsked ? QString() : reasons.forDisabling(id), !isAsked});
    }
    for (const ModIndex index : after.order) {
        const Mod& mod = after.mod(index);
        const ModIndex was = before.find(mod.id);
        if (was < 0 && after.workspace->isPlayable() && !mod.isAlwaysOn && mod.origin != Mod::Origin::Bundled)
            effects.push_back({Kind::Enable, mod.id});
        if (was >= 0 && before.state(was) == State::Refused)
            effects.push_back({Kind::Mend, mod.id});
        if (const QString copy = after.profile.copies.value(mod.id);
            !copy.isEmpty() && copy != before.profile.copies.value(mod.id))
            effects.push_back(
                {Kind::UseCopy, mod.id, Tr::tr("The copy in '%1' will count.").arg(copy), !asked.contains(mod.id)});
    }
}

void addBindings(const Resolution& before, const Resolution& after, const PlanRequest& request,
                 std::vector<Effect>& effects)
{
    for (const auto& [service, binding] : after.bindings.asKeyValueRange()) {
        const QString was = providerId(before, service);
        const QString& now = after.mod(binding.provider).id;
        if (!was.isEmpty() && was != now)
            effects.push_back({Kind::Bind, service, Tr::tr("'%1' will provide it instead of '%2'.").arg(now, was),
                               !request.bind.contains(service)});
        else if (after.profile.providers.value(service) != before.profile.providers.value(service))
            effects.push_back(
                {Kind::Bind, service, Tr::tr("'%1' will provide it.").arg(now), !request.bind.contains(service)});
    }
}

} // namespace

QString Effect::verb() const
{
    const std::array verbs{Tr::tr("Install"),     Tr::tr("Update"), Tr::tr("Remove"),      Tr::tr("Turns on"),
                           Tr::tr("Turns off"),   Tr::tr("Bind"),   Tr::tr("Switch copy"), Tr::tr("Will load"),
                           Tr::tr("Cannot load"), Tr::tr("Note"),   Tr::tr("Warning"),     Tr::tr("Differs")};
    return verbs.at(size_t(kind));
}

Effect::Mood Effect::mood() const
{
    if (kind == Kind::Install || kind == Kind::Enable || kind == Kind::Mend)
        return Mood::Good;
    if (kind == Kind::Disable || kind == Kind::Warning)
        return Mood::Wary;
    return kind == Kind::Remove || kind == Kind::Stuck || kind == Kind::Differs ? Mood::Bad : Mood::Neutral;
}

std::vector<Effect> effectsOf(const Resolution& before, const Plan& plan, const PlanRequest& request)
{
    std::vector<Effect> effects;
    addSwitches(before, *plan.after, request, effects);
    addBindings(before, *plan.after, request, effects);
    for (const StuckMod& stuck : plan.stuck) {
        QStringList sentences = stuck.facts;
        if (plan.after->workspace->isPlayable() && plan.after->profile.disabled.contains(stuck.id))
            sentences.append(Tr::tr("It is left off, so that the game still starts."));
        effects.push_back({Kind::Stuck, stuck.id, sentences.join(u' '), true});
    }
    std::ranges::sort(effects, {}, [](const Effect& one) { return std::tie(one.kind, one.isSideEffect, one.subject); });
    return effects;
}

QStringList newChoices(const Resolution& before, const Resolution& after)
{
    QHash<QString, int> providers;
    QSet<QString> hasNewProvider;
    QSet<QString> isUsed;
    for (const ModIndex index : after.copyInUse) {
        const Mod& mod = after.mod(index);
        const bool isNew = after.loads(index) && !before.loads(before.find(mod.id));
        for (const ProvidedService& provided : mod.provides) {
            providers[provided.name] += mod.origin != Mod::Origin::Bundled;
            if (isNew)
                hasNewProvider.insert(provided.name);
        }
        for (const Dependency& dependency : mod.dependencies) {
            if (after.loads(index) && dependency.target == Dependency::Target::Service)
                isUsed.insert(dependency.name);
        }
    }
    QStringList services;
    for (const auto& [service, binding] : after.bindings.asKeyValueRange()) {
        if (!binding.chosenByPlayer && providers.value(service) > 1 && isUsed.contains(service) &&
            hasNewProvider.contains(service))
            services.append(service);
    }
    return services;
}

std::vector<ModIndex> providersOf(const Resolution& resolution, const QString& service)
{
    std::vector<ModIndex> providers;
    for (const ModIndex index : resolution.copyInUse) {
        if (resolution.mod(index).providesService(service))
            providers.push_back(index);
    }
    sortById(resolution, providers);
    return providers;
}

} // namespace mortise
