#include "manage/bisect/Bisect.h"

#include "base/Components.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "manage/apply/Apply.h"
#include "manage/bisect/TrialCopy.h"
#include "manage/profiles/GameList.h"
#include "manage/profiles/ModPlace.h"
#include "platform/Disk.h"

#include <bit>

namespace mortise {
namespace {

QString pathIn(const QString& root)
{
    return stateFolder(root) + u"/bisect.json"_s;
}

/// The game rewrites its list each time that it is tried, so this does not ask about that. A trial is no step of
/// the undo history, as undoing would put a broken one back.
Result<> applyTo(const QString& target, const Setup& setup, const Profile& profile,
                 History::Undo undo = History::Undo::Skip)
{
    if (target.isEmpty())
        return {};
    Setup trial{setup.profile, resolve(setup.resolution->workspace, profile)};
    trial.profile.nameEveryMod(setup.workspace());
    const auto application = applying(trial, target);
    if (!application)
        return application.failure();
    const auto applied = History(setup.workspace().root).apply(application->change, *diskFiles(), undo);
    // A verdict on other mods than the trial's would blame the wrong one.
    return applied && application->match == Application::Match::OtherMods ? application->checkMatch() : applied;
}

/// Whether it belongs in every trial.
bool isGiven(const Workspace& workspace, const Mod& mod)
{
    if (workspace.isPlayable())
        return mod.isAlwaysOn || ownerOf(workspace, mod) == ModOwner::Game;
    return mod.origin == Mod::Origin::Library;
}

} // namespace

Bisect::Bisect(const Resolution& resolution, QString target) : m_target(std::move(target))
{
    QHash<ModIndex, int> places;
    for (const ModIndex index : resolution.order) {
        if (resolution.mod(index).origin == Mod::Origin::Bundled)
            continue;
        if (isGiven(*resolution.workspace, resolution.mod(index)))
            m_given.push_back(int(m_mods.size()));
        places.insert(index, int(m_mods.size()));
        m_mods.append(resolution.mod(index).id);
    }
    m_needs.resize(size_t(m_mods.size()));
    for (const auto& [index, place] : places.asKeyValueRange()) {
        const std::vector<Dependency>& dependencies = resolution.mod(index).dependencies;
        for (size_t i = 0; i < dependencies.size(); ++i) {
            const int needed = places.value(resolution.status[size_t(index)].links[i], -1);
            if (needed >= 0 && dependencies[i].need == Dependency::Need::Required)
                m_needs[size_t(place)].push_back(needed);
        }
    }
    for (const ModIndex index : resolution.refused())
        m_refused.append(resolution.mod(index).id);
    for (const auto& [service, binding] : resolution.bindings.asKeyValueRange()) {
        if (binding.candidates.size() > 1)
            m_providers.insert(service, resolution.mod(binding.provider).id);
    }
    begin();
}

void Bisect::begin()
{
    const std::vector<bool> given = enabledWith(0);
    for (int mod = 0; mod < m_mods.size(); ++mod) {
        if (!given[size_t(mod)])
            m_suspects.push_back(mod);
    }
    m_bad = int(m_suspects.size());
}

bool Bisect::isRunning(const QString& root)
{
    return QFileInfo::exists(pathIn(root));
}

Result<std::optional<Bisect>> Bisect::load(const QString& root)
{
    const StateFile file = StateFile::read(pathIn(root));
    if (file.state == StateFile::State::Missing)
        return std::optional<Bisect>();
    if (const auto usable = file.usable(); !usable)
        return Failure{Tr::tr("%1 `mortise bisect cancel` ends that search.").arg(usable.error())};

    Bisect bisect;
    const QJsonArray mods = file.json[u"mods"].toArray();
    for (const QJsonValue mod : mods) {
        if (mod[u"given"].toBool())
            bisect.m_given.push_back(int(bisect.m_mods.size()));
        bisect.m_mods.append(mod[u"id"].toString());
        std::vector<int>& needs = bisect.m_needs.emplace_back();
        for (const QJsonValue needed : mod[u"needs"].toArray()) {
            if (needed.toInt(-1) >= 0 && needed.toInt() < mods.size())
                needs.push_back(needed.toInt());
        }
    }
    // A search that came with a copied or downloaded workspace must not write to where that one's game was.
    if (file.json[u"origin"] == disk::creationTime(root))
        bisect.m_target = file.json[u"target"].toString();
    bisect.m_refused = toStringList(file.json[u"refused"]);
    bisect.m_providers = toStringMap(file.json[u"providers"]);
    bisect.m_storedBytes = file.bytes;
    bisect.begin();
    for (const QString& verdict : toStringList(file.json[u"verdicts"]))
        bisect.record(verdict == u"good" ? Verdict::Good : Verdict::Bad);
    return std::optional(bisect);
}

Result<> Bisect::store(const QString& root)
{
    QJsonArray mods;
    for (int mod = 0; mod < m_mods.size(); ++mod) {
        QJsonArray needs;
        std::ranges::copy(m_needs[size_t(mod)], std::back_inserter(needs));
        mods.append(QJsonObject{
            {u"id"_s, m_mods[mod]}, {u"needs"_s, needs}, {u"given"_s, std::ranges::binary_search(m_given, mod)}});
    }
    QJsonArray verdicts;
    for (const Verdict verdict : m_verdicts)
        verdicts.append(verdict == Verdict::Good ? u"good"_s : u"bad"_s);
    const QByteArray bytes = StateFile().bytesFor({{u"mods"_s, mods},
                                                   {u"target"_s, m_target},
                                                   {u"origin"_s, disk::creationTime(root)},
                                                   {u"refused"_s, QJsonArray::fromStringList(m_refused)},
                                                   {u"providers"_s, toJson(m_providers)},
                                                   {u"verdicts"_s, verdicts}});
    Change change(Tr::tr("Search for a faulty mod"));
    Result<> done = change.write(pathIn(root), m_storedBytes, bytes);
    if (done)
        done = History(root).apply(change, *diskFiles(), History::Undo::Skip);
    if (done)
        m_storedBytes = bytes;
    return done;
}

Result<> Bisect::setUpTrial(const Setup& setup)
{
    const Workspace& workspace = setup.workspace();
    if (const std::optional<Target> world = targetToCopy(workspace, m_target)) {
        Profile trial = trialProfile(setup.profile.choices);
        keepAlwaysOnMods(workspace, trial);
        Result<> done = gameOf(world->format)->checkCopyable(*world);
        if (done)
            done = store(workspace.root);
        return done ? copyForTrial(*world, *resolve(setup.resolution->workspace, trial)) : done;
    }
    // The search begins by applying the profile as a step of the history, which keeps what the game had before.
    Result<> done = m_storedBytes ? Result<>() : applyTo(m_target, setup, setup.profile.choices, History::Undo::Keep);
    if (done)
        done = store(setup.workspace().root);
    return done ? applyTo(m_target, setup, trialProfile(setup.profile.choices)) : done;
}

Result<> Bisect::end(const Setup& setup)
{
    const QString& root = setup.workspace().root;
    if (const StateFile file = StateFile::read(pathIn(root)); file.state == StateFile::State::Newer)
        return file.usable();
    const auto bisect = load(root);
    const QString target = bisect && *bisect ? (*bisect)->m_target : QString();
    Result<> restored = removeTrialCopy(root);
    if (restored && !targetToCopy(setup.workspace(), target))
        restored = applyTo(target, setup, setup.profile.choices);
    Change change(Tr::tr("End the search for a faulty mod"));
    Result<> done = change.remove(pathIn(root));
    if (done)
        done = History(root).apply(change, *diskFiles(), History::Undo::Skip);
    return done ? restored : done;
}

int Bisect::trialSize() const
{
    if (m_verdicts.empty())
        return m_bad;
    // Most faults need one mod only, so a new culprit is first tried alone.
    return m_done || (!m_culprits.empty() && m_good < 0) ? 0 : (m_good + m_bad) / 2;
}

void Bisect::record(Verdict verdict)
{
    if (m_done)
        return;
    const int size = trialSize();
    m_verdicts.push_back(verdict);
    (verdict == Verdict::Good ? m_good : m_bad) = size;
    if (m_bad > 0 && m_bad == m_good + 1)
        addCulprit();
    m_done = m_bad == 0 || m_good == m_bad;
}

/// The fault needs the first suspect with which it shows. Later suspects are cleared; earlier ones may be needed too.
void Bisect::addCulprit()
{
    m_culprits.push_back(m_suspects[size_t(m_bad - 1)]);
    m_suspects.resize(size_t(m_bad - 1));
    const std::vector<bool> always = enabledWith(0);
    std::erase_if(m_suspects, [&](int mod) { return always[size_t(mod)]; });
    m_good = -1;
    m_bad = int(m_suspects.size());
}

std::vector<bool> Bisect::enabledWith(int suspects) const
{
    std::vector<int> open(m_suspects.begin(), m_suspects.begin() + suspects);
    open.insert(open.end(), m_culprits.begin(), m_culprits.end());
    open.insert(open.end(), m_given.begin(), m_given.end());
    std::vector<bool> enabled(m_needs.size());
    while (!open.empty()) {
        const auto mod = size_t(open.back());
        open.pop_back();
        if (!enabled[mod])
            open.insert(open.end(), m_needs[mod].begin(), m_needs[mod].end());
        enabled[mod] = true;
    }
    return enabled;
}

int Bisect::trialsLeft() const
{
    if (m_done)
        return 0;
    if (!m_culprits.empty() && m_good < 0)
        return 1;
    return int(std::bit_width(unsigned(m_bad - m_good - 1))) + (m_verdicts.empty() ? 2 : 1);
}

QStringList Bisect::trialMods() const
{
    const std::vector<bool> enabled = enabledWith(trialSize());
    QStringList ids;
    for (int mod = 0; mod < m_mods.size(); ++mod) {
        if (enabled[size_t(mod)])
            ids.append(m_mods[mod]);
    }
    return ids;
}

Profile Bisect::trialProfile(Profile profile) const
{
    for (const QString& id : m_mods + m_refused)
        profile.disabled.insert(id);
    for (const QString& id : trialMods())
        profile.disabled.remove(id);
    profile.providers.insert(m_providers);
    return profile;
}

QStringList Bisect::culprits() const
{
    // Mods that require each other are only ever tried together, so any of them may be the one.
    const std::vector<int> cycleOf = stronglyConnectedComponents(m_needs);
    QStringList ids;
    for (int mod = 0; mod < m_mods.size(); ++mod) {
        if (std::ranges::any_of(m_culprits,
                                [&](int culprit) { return cycleOf[size_t(culprit)] == cycleOf[size_t(mod)]; }))
            ids.append(m_mods[mod]);
    }
    return ids;
}

QString Bisect::conclusion() const
{
    const QStringList ids = culprits();
    if (m_verdicts.front() == Verdict::Good)
        return Tr::tr("The fault does not show with all of the mods enabled, so there is nothing to search for.");
    if (const QStringList inEveryTrial = trialMods(); ids.isEmpty() && !inEveryTrial.isEmpty())
        return Tr::tr("The fault comes from the game, or from the mods that every trial needs: %1.")
            .arg(listOfNames(inEveryTrial));
    if (ids.isEmpty())
        return Tr::tr("The fault shows with none of the mods enabled, so no mod causes it.");
    if (ids.size() == 1)
        return Tr::tr("The fault comes from '%1'.").arg(ids.first());
    return Tr::tr("The fault shows when these mods are enabled together: %1.").arg(listOfNames(ids, int(ids.size())));
}

} // namespace mortise
