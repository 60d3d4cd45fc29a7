#include "catalogue/ReleaseModel.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::catalogue {
namespace {

/// A package's releases mostly fail for one reason.
constexpr int mostFactsOfOnePackage = 3;

} // namespace

ReleaseModel::Variables ReleaseModel::Package::all() const
{
    Variables variables = unknown ? Variables{*unknown} : Variables();
    for (const Candidate& candidate : candidates)
        variables.push_back(candidate.variable);
    return variables;
}

ReleaseModel::Variables ReleaseModel::Package::newer() const
{
    Variables variables = all();
    variables.resize(variables.size() - size_t(std::ranges::count_if(candidates, &Candidate::isOlder)));
    return variables;
}

QString ReleaseModel::Subject::title() const
{
    return version.isEmpty() ? u"'%1'"_s.arg(name) : u"'%1' %2"_s.arg(name, version);
}

ReleaseModel::ReleaseModel(const Client& client, const Resolution& now, const std::vector<InstalledPackage>& installed,
                           const Knowledge& knowledge, const QMap<QString, QString>& picks)
    : m_client(client), m_now(now), m_knowledge(knowledge), m_picks(picks)
{
    for (const ModPtr& mod : now.workspace->mods) {
        const ModIndex index = m_constraints.add();
        if (mod->origin != Mod::Origin::Bundled)
            m_copies[mod->id].push_back(index);
    }
    for (const InstalledPackage& one : installed) {
        const bool isInUse =
            std::ranges::any_of(one.mods, [&](ModIndex mod) { return now.find(now.mod(mod).id) == mod; });
        if (const InstalledPackage*& known = m_installedByKey[client.key(one.source.package)]; !known || isInUse)
            known = &one;
        for (const ModIndex mod : one.mods)
            m_installedByCopy.insert(mod, &one);
    }
}

void ReleaseModel::require(Variable subject, Variables options, Fact fact)
{
    m_constraints.require(subject, std::move(options));
    m_facts.push_back(std::move(fact));
}

void ReleaseModel::exclude(Variable subject, Variables others, Fact fact)
{
    m_constraints.exclude(subject, std::move(others));
    m_facts.push_back(std::move(fact));
}

ReleaseModel::Variable ReleaseModel::anyOf(const Variables& options, const QString& fact)
{
    const Variable variable = m_constraints.add();
    require(variable, options, {fact, fact});
    return variable;
}

ReleaseModel::Variable ReleaseModel::noneOf(const Variables& options)
{
    const Variable variable = m_constraints.add();
    exclude(variable, options);
    return variable;
}

ReleaseModel::Variable ReleaseModel::keepsLoading(ModIndex mod)
{
    reach(mod);
    const Package* source = packageOf(mod);
    Variables options = source ? source->all() : Variables();
    options.push_back(mod);
    return anyOf(options, Tr::tr("'%1' is in use.").arg(m_now.mod(mod).id));
}

ReleaseModel::Variable ReleaseModel::hasMod(const QString& id)
{
    Dependency wanted{.name = id};
    for (const ModIndex index : m_now.copyInUse) {
        const Dependency* declared = m_now.mod(index).dependency(Dependency::Target::Mod, id);
        if (declared && m_now.state(index) != ModStatus::State::Disabled)
            std::ranges::copy(declared->bounds, std::back_inserter(wanted.bounds));
    }
    const Variable variable = m_constraints.add();
    m_subjects.push_back({.variable = variable, .needs = {{wanted}}});
    return variable;
}

ReleaseModel::Variable ReleaseModel::staysUsable(const InstalledPackage& package)
{
    const Variable variable = m_constraints.add();
    for (const ModIndex mod : package.mods) {
        reach(mod);
        require(variable, {mod});
    }
    return variable;
}

bool ReleaseModel::isUsable(ModIndex copy) const
{
    const Mod& mod = m_now.mod(copy);
    const TargetPtr& target = m_now.workspace->target;
    const Version game(target ? target->engineVersion : QString());
    const auto takesIt = [&](const Bound& bound) { return game.text().isEmpty() || bound.allows(game); };
    return m_now.loads(copy) || (!mod.manifestFault() && std::ranges::all_of(mod.gameBounds, takesIt));
}

void ReleaseModel::reach(ModIndex copy)
{
    if (m_reached.contains(copy))
        return;
    m_reached.insert(copy);
    const Mod& mod = m_now.mod(copy);
    Subject& subject = m_subjects.emplace_back(Subject{copy, mod.id, mod.version.text()});
    for (const Dependency& dependency : mod.dependencies) {
        if (dependency.target == Dependency::Target::Mod)
            subject.needs.push_back({dependency});
    }
    if (!isUsable(copy))
        require(copy, {}, {mod.id, Tr::tr("The installed %1 cannot load in this game.").arg(subject.title())});
    const Package* source = packageOf(copy);
    Variables others = source ? source->all() : Variables();
    std::ranges::copy(m_copies.value(mod.id), std::back_inserter(others));
    exclude(copy, others, {mod.id + u'/', Tr::tr("Only one version of '%1' can be in use.").arg(mod.id)});
}

ReleaseModel::Package* ReleaseModel::packageOf(ModIndex copy)
{
    const InstalledPackage* installed = m_installedByCopy.value(copy);
    return installed ? &package(installed->source.package) : nullptr;
}

ReleaseModel::Package& ReleaseModel::package(const QString& id)
{
    const QString key = m_client.key(id);
    if (Package* known = m_packagesByKey.value(key))
        return *known;
    Package& added = m_packages.emplace_back(Package{.id = id, .installed = m_installedByKey.value(key)});
    m_packagesByKey.insert(key, &added);
    const auto releases = m_knowledge.releases.constFind(key);
    if (releases == m_knowledge.releases.cend()) {
        added.unknown = m_constraints.add();
        return added;
    }
    const bool isInstalled =
        added.installed && std::ranges::all_of(added.installed->mods, [&](ModIndex mod) { return isUsable(mod); });
    const Version current(added.installed ? added.installed->source.release : QString());
    for (const Release& release : *releases) {
        if (added.installed && Version(release.id) == current)
            continue;
        added.candidates.push_back({m_constraints.add(), &release, isInstalled && Version(release.id) < current});
        m_subjects.push_back({added.candidates.back().variable, release.package.name, release.title, release.needs});
    }
    return added;
}

/// What is installed is never traded for a rival's package, only for another release of its own.
ReleaseModel::Variables ReleaseModel::optionsFor(const Subject& subject, const Need& need)
{
    const Dependency& dependency = need.dependency;
    const QString& id = dependency.name;
    Variables options;
    const auto addReleases = [&](const Package& holder) {
        if (holder.unknown)
            options.push_back(*holder.unknown);
        for (const Candidate& candidate : holder.candidates) {
            if (dependency.allows(Version(candidate.release->id)))
                options.push_back(candidate.variable);
        }
    };
    for (const ModIndex copy : m_copies.value(id)) {
        Package* source = packageOf(copy);
        if (source)
            addReleases(*source);
        if (dependency.allows(m_now.mod(copy).version)) {
            reach(copy);
            options.push_back(copy);
        } else if (source) {
            source->wantOlder.push_back(subject.variable);
        }
    }
    if (m_copies.contains(id))
        return options;

    if (need.packages.isEmpty() && !m_picks.contains(id) && !m_knowledge.holders.contains(id)) {
        if (!m_lookups.contains(id))
            m_lookups.insert(id, m_constraints.add());
        return {m_lookups.value(id)};
    }
    const QStringList holders = need.packages.isEmpty() ? m_knowledge.holders.value(id) : need.packages;
    m_uses.push_back({subject.variable, subject.name, id, holders});
    const QStringList allowed = m_picks.contains(id) ? QStringList{m_picks.value(id)} : holders;
    for (qsizetype rank = 0; rank < allowed.size(); ++rank) {
        const bool isNew = !m_packagesByKey.contains(m_client.key(allowed[rank]));
        Package& holder = package(allowed[rank]);
        holder.rank = isNew ? rank : std::min(holder.rank, rank);
        addReleases(holder);
    }
    return options;
}

void ReleaseModel::addRequirement(const Subject& subject, const Need& need)
{
    const Dependency& dependency = need.dependency;
    if (!m_copies.contains(dependency.name) && isBuiltIn(*m_now.workspace, dependency.name))
        return;
    const Variables options = optionsFor(subject, need);
    QString sentence =
        subject.name.isEmpty() ? QString() : Tr::tr("%1 requires '%2'.").arg(subject.title(), dependency.text());
    if (const ModIndex installed = m_now.find(dependency.name); options.empty())
        sentence += u' ' + (installed < 0 ? Tr::tr("%1 has no package of that for this game.").arg(m_client.title())
                                          : Tr::tr("Version %1 is installed, and none that fits can be had.")
                                                .arg(m_now.mod(installed).version.text()));
    require(subject.variable, options, {subject.name, sentence.trimmed()});
}

void ReleaseModel::addExclusion(const Subject& subject, const Need& need)
{
    const Dependency& dependency = need.dependency;
    const bool isConflict = dependency.need == Dependency::Need::Conflict;
    if (!isConflict && dependency.bounds.empty())
        return;
    const auto clashes = [&](const Version& version) { return dependency.allows(version) == isConflict; };
    Variables others;
    QStringList holders = need.packages + m_knowledge.holders.value(dependency.name);
    for (const ModIndex copy : m_copies.value(dependency.name)) {
        if (clashes(m_now.mod(copy).version))
            others.push_back(copy);
        if (const InstalledPackage* installed = m_installedByCopy.value(copy))
            holders.append(installed->source.package);
    }
    holders.removeDuplicates();
    for (const QString& id : std::as_const(holders)) {
        if (const Package* holder = m_packagesByKey.value(m_client.key(id))) {
            for (const Candidate& candidate : holder->candidates) {
                if (clashes(Version(candidate.release->id)))
                    others.push_back(candidate.variable);
            }
        }
    }
    exclude(subject.variable, others,
            {subject.name,
             isConflict
                 ? Tr::tr("%1 cannot load beside '%2'.").arg(subject.title(), dependency.name)
                 : Tr::tr("%1 takes '%2' only as '%3'.").arg(subject.title(), dependency.name, dependency.text())});
}

/// As a ladder, whose rules grow with the number of releases and not with its square.
void ReleaseModel::addOneVersionRule(const Package& package)
{
    std::optional<Variable> aNewerOne;
    for (const Candidate& candidate : package.candidates) {
        const QString& name = candidate.release->package.name;
        const Variable thisOrNewer = m_constraints.add();
        require(candidate.variable, {thisOrNewer});
        if (aNewerOne) {
            require(*aNewerOne, {thisOrNewer});
            exclude(candidate.variable, {*aNewerOne},
                    {name + u'/', Tr::tr("Only one version of '%1' can be in use.").arg(name)});
        }
        aNewerOne = thisOrNewer;
        if (candidate.isOlder)
            require(candidate.variable, package.wantOlder);
    }
}

void ReleaseModel::finish()
{
    // Each requirement may add subjects.
    for (size_t next = 0; next < m_subjects.size(); ++next) { // NOLINT(modernize-loop-convert)
        for (const Subject& subject = m_subjects[next]; const Need& need : subject.needs) {
            if (need.dependency.need == Dependency::Need::Required)
                addRequirement(subject, need);
        }
    }
    for (const Subject& subject : m_subjects) {
        for (const Need& need : subject.needs) {
            if (need.dependency.need != Dependency::Need::Required)
                addExclusion(subject, need);
        }
    }
    for (const Package& one : m_packages)
        addOneVersionRule(one);
}

QStringList ReleaseModel::explain(std::vector<Constraints::Rule> clash) const
{
    std::ranges::sort(clash);
    QStringList sentences;
    QHash<QString, int> counts;
    for (const Constraints::Rule rule : clash) {
        const Fact& fact = m_facts[rule];
        if (fact.sentence.isEmpty() || sentences.contains(fact.sentence))
            continue;
        if (const int count = ++counts[fact.about]; count <= mostFactsOfOnePackage)
            sentences.append(fact.sentence);
        else if (count == mostFactsOfOnePackage + 1)
            sentences.append(Tr::tr("The other releases of '%1' do not fit either.").arg(fact.about));
    }
    return sentences;
}

} // namespace mortise::catalogue
