#include "LoadPlan.h"

#include "../ModSettings.h"
#include "base/JsonText.h"
#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::factorio {
namespace {

bool isFactorio(const Mod& mod)
{
    return mod.format->traits().id == u"factorio";
}

bool hasGame(const Workspace& workspace)
{
    const auto has = [&](QStringView id) {
        return std::ranges::any_of(workspace.mods,
                                   [&](const ModPtr& mod) { return mod->id == id && isFactorio(*mod); });
    };
    return has(u"core") && has(u"base");
}

/// The same mods in a workspace that has the game's own too, with those of them that they need.
ResolutionPtr withGame(const Resolution& setup, const WorkspacePtr& workspace)
{
    QStringList wanted{u"core"_s, u"base"_s};
    for (const ModIndex index : setup.order)
        wanted << setup.mod(index).id;
    Profile profile = setup.profile;
    QHash<QString, QStringList> needs;
    for (const ModPtr& mod : workspace->mods) {
        profile.disabled.insert(mod->id);
        for (const Dependency& dependency : mod->dependencies) {
            if (dependency.need == Dependency::Need::Required)
                needs[mod->id] << dependency.name;
        }
    }
    while (!wanted.isEmpty()) {
        if (const QString id = wanted.takeLast(); profile.disabled.remove(id))
            wanted << needs.value(id);
    }
    return resolve(workspace, profile);
}

/// The features of the expansion that a manifest asks for, with keys such as "spoiling_required".
QJsonArray featuresOf(const Files& files, const Mod& mod)
{
    const Result<SourceText> text = files.readText(mod.manifest);
    const QJsonObject manifest = text ? JsonText(*text).object : QJsonObject();
    const QString ending = u"_required"_s;
    QJsonArray features;
    for (const QString& key : manifest.keys()) {
        if (key.endsWith(ending) && manifest[key].toBool())
            features.append(key.chopped(ending.size()));
    }
    return features;
}

} // namespace

Result<LoadPlan> LoadPlan::make(const std::vector<ResolutionPtr>& setups, const std::function<QString()>& gameData)
{
    LoadPlan plan;
    const WorkspacePtr own = setups.front()->workspace;
    plan.m_workspace = own;
    if (const QString data = hasGame(*own) ? QString() : gameData(); !data.isEmpty()) {
        WorkspaceSource source = *own;
        source.libraries << data;
        const Result<WorkspacePtr> opened = openWorkspace(source);
        if (!opened)
            return opened.failure();
        plan.m_workspace = *opened;
    }
    if (!hasGame(*plan.m_workspace)) {
        return Failure{
            Tr::tr("Factorio's mods load on top of the game's 'core' and 'base', which were not found. Install "
                   "Factorio (its free headless server will do), and name its folder with `mortise games "
                   "add`, or its 'data' folder with --with.")};
    }
    const Result<QJsonObject> stored = storedStartupSettings(*own);
    if (!stored)
        return stored.failure();
    plan.m_stored = *stored;

    for (const ResolutionPtr& setup : setups) {
        const ResolutionPtr whole = plan.m_workspace == own ? setup : withGame(*setup, plan.m_workspace);
        for (const ModIndex index : whole == setup ? std::vector<ModIndex>() : whole->refused()) {
            if (setup->loads(setup->find(whole->mod(index).id))) {
                return Failure{Tr::tr("'%1' does not load with the installed Factorio. %2")
                                   .arg(whole->mod(index).id, whole->status[size_t(index)].refusal->reason)};
            }
        }
        plan.add(*whole);
    }
    return plan;
}

void LoadPlan::add(const Resolution& setup)
{
    std::vector<ModIndex> order = setup.order;
    // The game has `core` whatever its list says, and loads it first.
    std::erase(order, setup.find(u"core"_s));
    order.insert(order.begin(), setup.find(u"core"_s));
    m_orders.emplace_back();
    for (const ModIndex index : order) {
        if (!isFactorio(mod(index)))
            continue;
        const auto known = std::ranges::find(m_mods, index);
        m_orders.back().push_back(int(known - m_mods.begin()));
        if (known != m_mods.end())
            continue;
        m_mods.push_back(index);
        for (const QString& source : mod(index).sources)
            m_files.push_back({mod(index).id, source.mid(mod(index).folder.size() + 1)});
    }
}

QJsonObject LoadPlan::setupLine(const RunLimits& limits) const
{
    QJsonArray mods;
    for (size_t number = 1; const ModIndex index : m_mods) {
        const Mod& one = mod(index);
        QJsonArray files;
        while (files.size() < one.sources.size())
            files.append(m_files[number++].file);
        mods.append(QJsonObject{
            {u"id"_s, one.id},
            {u"version"_s, one.version.text()},
            {u"folder"_s, one.folder},
            {u"shown"_s, one.folder == m_workspace->root ? QString() : m_workspace->relativePath(one.folder)},
            {u"files"_s, files},
            {u"isBuiltIn"_s, isBuiltIn(one.id)},
            {u"features"_s, featuresOf(*m_workspace->files, one)}});
    }
    return {{u"mods"_s, mods},
            {u"stored"_s, m_stored},
            {u"memory"_s, double(limits.memoryBytes)},
            {u"records"_s, double(limits.waitingEvents)},
            {u"valueBytes"_s, double(limits.value.bytes)},
            {u"valueDepth"_s, limits.value.depth}};
}

QJsonObject LoadPlan::loadCommand(size_t setup) const
{
    QJsonArray order;
    std::ranges::copy(m_orders[setup], std::back_inserter(order));
    return {{u"load"_s, order}, {u"more"_s, setup + 1 < m_orders.size()}};
}

QStringList LoadPlan::order(size_t setup) const
{
    QStringList ids;
    for (const int at : m_orders[setup])
        ids << mod(m_mods[size_t(at)]).id;
    return ids;
}

bool LoadPlan::isBuiltIn(const QString& id) const
{
    return mod(m_mods.front()).format->traits().load.builtInMods.contains(id);
}

StackFrame LoadPlan::frameAt(ValueView place) const
{
    const auto number = size_t(place["file"].toInt());
    StackFrame frame = m_files[number < m_files.size() ? number : 0];
    frame.line = int(place["line"].toInt());
    frame.function = toQString(place["function"].toString());
    return frame;
}

QString LoadPlan::shownFile(const StackFrame& frame) const
{
    const auto index = std::ranges::find(m_mods, frame.mod, [this](ModIndex one) { return mod(one).id; });
    return index == m_mods.end() ? QString() : m_workspace->relativePath(mod(*index).folder + u'/' + frame.file);
}

} // namespace mortise::factorio
