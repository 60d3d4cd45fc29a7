#include "runtime/RunningMods.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "resolve/LoadOrder.h"
#include "resolve/ResolveAgain.h"

namespace mortise {
namespace {

/// The stubs run as a mod whose id no other can have.
ModPtr stubsMod(const Workspace& workspace)
{
    if (workspace.gameStubs.isEmpty())
        return {};
    auto mod = std::make_shared<Mod>();
    mod->id = fileName(workspace.gameStubs);
    mod->folder = workspace.root;
    mod->scripts = mod->sources = {workspace.gameStubs};
    return mod;
}

} // namespace

RunningMods::~RunningMods()
{
    m_run.bus.clear();
}

LoadedMod* RunningMods::find(const QString& id) const
{
    const auto found = m_mods.find(id);
    return found == m_mods.end() ? nullptr : const_cast<LoadedMod*>(&found->second);
}

ModPtr RunningMods::snapshotOf(const LoadedMod& loaded) const
{
    const QString& id = loaded.mod()->id;
    if (m_stubs && id == m_stubs->id)
        return m_stubs;
    const ModIndex index = m_run.resolution->find(id);
    return m_run.resolution->loads(index) ? m_run.workspace().mods[size_t(index)] : nullptr;
}

void RunningMods::start(ResolutionPtr resolution)
{
    follow(std::move(resolution));
    bindServices(nullptr);
    startWaiting();
}

void RunningMods::follow(ResolutionPtr next)
{
    m_run.resolution = m_run.options.shuffle ? withShuffledOrder(*next, m_run.options.shuffle) : std::move(next);
    const Resolution& resolution = *m_run.resolution;
    m_stubs = stubsMod(m_run.workspace());
    for (size_t at = m_order.size(); at-- > 0;) {
        if (!snapshotOf(*m_order[at])) {
            const QString id = m_order[at]->mod()->id;
            m_order[at]->remove();
            // A debugger may inspect the run while the next one unloads.
            m_order.erase(m_order.begin() + ptrdiff_t(at));
            m_blocked.remove(id);
            m_mods.erase(id);
        }
    }
    for (const ModIndex index : resolution.refused()) {
        const Refusal& refusal = *resolution.status[size_t(index)].refusal;
        m_run.bus.refuse(m_run.bus.member(resolution.mod(index).id.toStdString()),
                         m_run.faultAt(refusal.reason, refusal.location));
    }

    m_order.clear();
    m_run.loadPositions.clear();
    const auto add = [&](const ModPtr& mod) -> Member& {
        const auto [entry, isNew] = m_mods.try_emplace(mod->id, m_run, mod);
        if (isNew)
            m_run.bus.setState(entry->second.member(), Member::State::Waiting);
        return m_order.emplace_back(&entry->second)->member();
    };
    if (m_stubs)
        add(m_stubs).policy.servicesNeedDeclaring = false;
    for (const ModIndex index : resolution.order) {
        Member& member = add(m_run.workspace().mods[size_t(index)]);
        m_run.loadPositions.emplace(member.id, m_run.loadPositions.size());
        declare(member, index);
    }
    m_run.bus.advanceEpoch();
}

void RunningMods::declare(Member& member, ModIndex index) const
{
    const Mod& mod = m_run.resolution->mod(index);
    const std::vector<ModIndex>& links = m_run.resolution->status[size_t(index)].links;
    member.policy = mod.format->traits().bus;
    member.services.clear();
    for (size_t i = 0; i < mod.dependencies.size(); ++i) {
        const Dependency& dependency = mod.dependencies[i];
        if (dependency.target != Dependency::Target::Service || dependency.need == Dependency::Need::Conflict)
            continue;
        const auto declared = member.services.try_emplace(dependency.name.toStdString(), Member::Declaration::Absent);
        if (links[i] >= 0)
            declared.first->second = Member::Declaration::Uses;
    }
    for (const ProvidedService& service : mod.provides)
        member.services[service.name.toStdString()] = Member::Declaration::Provides;
}

/// Gives the mods that were providers in vain and are now bound. What they provided so far had no effect.
QSet<QString> RunningMods::bindServices(const Resolution* previous)
{
    const Resolution& resolution = *m_run.resolution;
    Services& services = m_run.bus.services();
    for (const QString& service : previous ? previous->bindings.keys() : QStringList()) {
        if (resolution.provider(service) < 0)
            services.unbind(service.toStdString());
    }
    QSet<QString> promoted;
    for (const auto [service, binding] : resolution.bindings.asKeyValueRange()) {
        const ModPtr& mod = m_run.workspace().mods[size_t(binding.provider)];
        const LoadedMod& loaded = *find(mod->id);
        const Contract* contract = mod->contract(service);
        if (!contract || services.boundTo(service.toStdString()) == &loaded.member())
            continue;
        services.bind(loaded.member(), *contract, mod);
        if (!loaded.codes().empty() && loaded.mod()->providesService(service))
            promoted.insert(mod->id);
    }
    return promoted;
}

MaybeFault RunningMods::unmetRequirement(const LoadedMod& loaded) const
{
    const Resolution& resolution = *m_run.resolution;
    const ModIndex index = resolution.find(loaded.mod()->id);
    if (!resolution.loads(index))
        return {};
    const std::vector<ModIndex>& links = resolution.status[size_t(index)].links;
    for (size_t i = 0; i < links.size(); ++i) {
        const Dependency& dependency = resolution.mod(index).dependencies[i];
        if (dependency.need != Dependency::Need::Required || links[i] < 0)
            continue;
        const QString& other = resolution.mod(links[i]).id;
        if (!find(other)->failedToStart())
            continue;
        const QString reason = dependency.target == Dependency::Target::Mod
                                   ? Tr::tr("It requires the mod '%1', which did not start.").arg(other)
                                   : Tr::tr("It requires the service '%1', whose provider '%2' did not start.")
                                         .arg(dependency.name, other);
        return m_run.faultAt(reason, dependency.location);
    }
    return {};
}

void RunningMods::startWaiting()
{
    for (const QString& id : std::exchange(m_blocked, {}))
        m_run.bus.setState(find(id)->member(), Member::State::Waiting);
    std::vector<LoadedMod*> started;
    for (LoadedMod* loaded : m_order) {
        if (loaded->member().state != Member::State::Waiting)
            continue;
        if (const MaybeFault unmet = unmetRequirement(*loaded)) {
            m_run.bus.refuse(loaded->member(), *unmet);
            m_blocked.insert(loaded->mod()->id);
        } else {
            started.emplace_back(loaded)->start();
        }
    }
    for (LoadedMod* loaded : started)
        loaded->call(Callback::Loaded);

    m_frameOrder.clear();
    for (LoadedMod* loaded : m_order) {
        for (const auto& host : loaded->codes())
            m_frameOrder.emplace_back(loaded, host.get());
    }
    std::ranges::stable_partition(m_frameOrder,
                                  [](const auto& entry) { return entry.second->language().traits.framesFirst; });
}

Result<ResolutionPtr> RunningMods::reread(const QStringList& paths) const
{
    const Result<WorkspacePtr> workspace = refreshWorkspace(m_run.workspace(), paths);
    if (!workspace)
        return workspace.failure();
    return resolveAgain(*m_run.resolution, *workspace, m_run.resolution->profile);
}

/// A typo in a manifest or a contract costs as little as one in a script: the mod goes on as it was.
Result<> RunningMods::holdBackBrokenMods(const Resolution& next, QStringList& paths)
{
    Result<> outcome;
    for (const ModIndex index : next.refused()) {
        const Refusal& refusal = *next.status[size_t(index)].refusal;
        if (refusal.kind != Refusal::Kind::BadManifest && refusal.kind != Refusal::Kind::BadContract)
            continue;
        const QString& folder = next.mod(index).folder;
        const auto running =
            std::ranges::find(m_order, folder, [](const LoadedMod* one) { return one->mod()->folder; });
        const auto isInside = [&](const QString& path) { return isWithin(path, folder); };
        if (running == m_order.end() || !(*running)->isRunning() || std::ranges::none_of(paths, isInside))
            continue;
        m_run.bus.report((*running)->member(), m_run.faultAt(refusal.reason, refusal.location));
        std::ranges::copy_if(paths, std::back_inserter(m_heldBack), isInside);
        paths.removeIf(isInside);
        outcome = Failure{refusal.reason};
    }
    return outcome;
}

/// Those in the mods that `paths` concern.
QStringList RunningMods::takeHeldBack(const QStringList& paths)
{
    QStringList due;
    for (const QString& held : std::exchange(m_heldBack, {})) {
        const int mod = m_run.workspace().modAt(held);
        const QString folder = mod < 0 ? held : m_run.workspace().mods[size_t(mod)]->folder;
        const auto concerns = [&](const QString& path) { return isWithin(path, folder) || isWithin(folder, path); };
        (std::ranges::any_of(paths, concerns) ? due : m_heldBack) << held;
    }
    return due;
}

Result<> RunningMods::refresh(QStringList paths, const QString& coldMod)
{
    paths += takeHeldBack(paths);
    paths.removeDuplicates();
    Result<ResolutionPtr> next = reread(paths);
    Result<> outcome = next ? holdBackBrokenMods(**next, paths) : Result<>();
    if (!outcome)
        next = reread(paths);
    if (!next) {
        m_run.bus.report(Member(), {next.error()});
        return next.failure();
    }

    const ResolutionPtr previous = m_run.resolution;
    std::map<const LoadedMod*, ModPtr> before;
    for (const LoadedMod* loaded : m_order)
        before[loaded] = snapshotOf(*loaded);
    follow(*next);
    const QSet<QString> promoted = bindServices(previous.get());
    for (LoadedMod* loaded : m_order) {
        const ModPtr now = snapshotOf(*loaded);
        // A library may lie outside the mod's folder, and then changes without the mod being read again.
        const bool mayDiffer = (now != loaded->mod() && now != before[loaded]) || paths.contains(now->nativeLibrary);
        const bool changed = mayDiffer && loaded->isTouchedBy(paths, *now);
        if (!changed && !promoted.contains(now->id))
            continue;
        Result<> reloaded = loaded->reload(now, paths, now->id == coldMod || promoted.contains(now->id));
        if (outcome)
            outcome = std::move(reloaded);
    }
    startWaiting();
    return outcome;
}

} // namespace mortise
