#include "FactorioPlugin.h"

#include "InfoJson.h"
#include "JsonFile.h"
#include "ModList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "model/Workspace.h"

#include <QFileInfo>
#include <QJsonArray>

namespace mortise::factorio {

FactorioPlugin::FactorioPlugin()
{
    m_traits.id = u"factorio"_s;
    m_traits.name = u"Factorio"_s;
    m_traits.precedence = 20;
    m_traits.load.cycles = LoadRules::Cycles::Refuse;
    m_traits.load.order = LoadRules::Order::ByDepthThenNaturalId;
    m_traits.load.optionalMods = LoadRules::OptionalMods::MustMeetBounds;
    m_traits.load.builtInMods = {{u"core"_s, 0},     {u"base"_s, 0},    {u"elevated-rails"_s, 1},
                                 {u"recycler"_s, 1}, {u"quality"_s, 1}, {u"space-age"_s, 2}};
    m_traits.luaDialect = syntax::Dialect::Lua52;
    m_traits.needsGame = true;
    m_traits.gameListName = u"mod-list.json"_s;
    m_traits.readsArchives = true;
}

bool FactorioPlugin::recognises(const ModFolder& folder) const
{
    return folder.hasFile(u"info.json");
}

void FactorioPlugin::read(const ModFolder& folder, Mod& mod) const
{
    mod.sources = folder.findFiles({u".lua"_s}, mod);
    for (const QStringView entry : {u"settings.lua", u"settings-updates.lua", u"settings-final-fixes.lua", u"data.lua",
                                    u"data-updates.lua", u"data-final-fixes.lua", u"control.lua"}) {
        if (folder.hasFile(entry))
            mod.scripts.append(folder.path + u'/' + entry.toString());
    }
    readInfo(folder, mod);
}

Result<> FactorioPlugin::readGameList(const Workspace& workspace, Profile& profile) const
{
    const QString path = workspace.root + u"/mod-list.json"_s;
    if (!QFileInfo::exists(path))
        return {};
    const auto source = workspace.files->readText(path);
    if (!source)
        return source.failure();
    const JsonFile list(*source);
    if (!list.fault.isEmpty())
        return Failure{Tr::tr("mod-list.json cannot be read, so every mod counts as enabled. %1").arg(list.fault)};

    QHash<QString, Version> pinned;
    for (const QJsonValue entry : list.object[u"mods"].toArray()) {
        const QString id = entry[u"name"].toString();
        if (entry[u"enabled"] == false || entry[u"enabled"] == u"false"_s)
            profile.disabled.insert(id);
        if (entry[u"version"].isString())
            pinned.insert(id, Version(entry[u"version"].toString()));
    }
    for (const ModPtr& mod : workspace.mods) {
        if (mod->format == this && pinned.contains(mod->id) && pinned.value(mod->id) == mod->version)
            profile.copies.insert(mod->id, workspace.relativePath(mod->folder));
    }
    return {};
}

Result<QByteArray> FactorioPlugin::writeGameList(const SourceText& list, const std::vector<ListedMod>& mods) const
{
    return writeModList(list, mods);
}

std::optional<TextEdit> FactorioPlugin::declare(const Files& files, const Mod& mod, const Dependency& dependency) const
{
    return addDependency(files, mod, dependency);
}

} // namespace mortise::factorio
