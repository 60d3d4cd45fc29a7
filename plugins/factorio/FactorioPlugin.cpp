#include "FactorioPlugin.h"

#include "InfoJson.h"
#include "ModList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "model/Spelling.h"

namespace mortise::factorio {

FactorioPlugin::FactorioPlugin()
    : Installations(static_cast<const ModFormat&>(*this)), Loading(static_cast<const Game&>(*this))
{
    m_traits.id = u"factorio"_s;
    m_traits.name = u"Factorio"_s;
    m_traits.precedence = 20;
    m_traits.load.cycles = LoadRules::Cycles::Refuse;
    m_traits.load.order = LoadRules::Order::ByDepthThenNaturalId;
    m_traits.load.optionalMods = LoadRules::OptionalMods::MustMeetBounds;
    m_traits.load.builtInMods = {{u"core"_s, 0},     {u"base"_s, 0},    {u"elevated-rails"_s, 1},
                                 {u"recycler"_s, 1}, {u"quality"_s, 1}, {u"space-age"_s, 2}};
    // space-age requires quality in 2.0, and recommends it from 2.1 on.
    m_traits.load.builtInNeeds = {{u"space-age"_s, u"elevated-rails"_s},
                                  {u"space-age"_s, u"quality"_s},
                                  {u"space-age"_s, u"recycler"_s},
                                  {u"quality"_s, u"recycler"_s}};
    m_traits.load.gameMod = u"base"_s;
    m_traits.luaDialect = syntax::Dialect::Lua52;
    m_traits.gameListName = u"mod-list.json"_s;
    m_traits.readsArchives = true;
}

bool FactorioPlugin::recognises(const ModFolder& folder) const
{
    // A Luanti mod may keep an info.json for its own use.
    return folder.hasFile(u"info.json") && !(folder.hasFile(u"mod.conf") && folder.hasFile(u"init.lua"));
}

void FactorioPlugin::read(const ModFolder& folder, Mod& mod) const
{
    mod.sources = folder.findFiles({u".lua"_s}, mod);
    for (const QStringView entry : {u"settings.lua", u"settings-updates.lua", u"settings-final-fixes.lua", u"data.lua",
                                    u"data-updates.lua", u"data-final-fixes.lua", u"control.lua"}) {
        if (folder.hasFile(entry))
            mod.scripts.append(spelling::gameFile(folder, entry, mod));
    }
    readInfo(folder, mod);
    mod.isAlwaysOn = mod.id == u"core";
    if (folder.hasFile(u"thumbnail.png"))
        mod.picture = folder.filePath(u"thumbnail.png");
}

std::optional<Target> FactorioPlugin::findTarget(const QString& root, const QStringList& libraries) const
{
    return targetAt(root, libraries);
}

std::vector<Diagnostic> FactorioPlugin::startFaults(const Resolution& resolution) const
{
    std::vector<ModIndex> refused = resolution.refused();
    std::erase_if(refused, [&](ModIndex index) { return !resolution.mod(index).unsearchedFolder.isEmpty(); });
    if (refused.empty() || !resolution.workspace->isPlayable())
        return {};
    return {stoppedByRefusals(resolution, refused)};
}

Result<> FactorioPlugin::readGameList(const Workspace& workspace, Profile& profile) const
{
    return readModList(workspace, *this, profile);
}

Result<QByteArray> FactorioPlugin::writeGameList(const SourceText& list, const std::vector<ListedMod>& mods) const
{
    return writeModList(list, mods);
}

std::optional<TextEdit> FactorioPlugin::declare(const Files& files, const Mod& mod, const Dependency& dependency) const
{
    return addDependency(files, mod, dependency);
}

FactorioPlugin::Rules FactorioPlugin::modNaming() const
{
    return {.idInStrings = uR"((?<=__)%1(?=__))"_s,
            .tablesOfMods = {u"mods"_s, u"script.active_mods"_s, u"game.active_mods"_s},
            .ownIdFunction = u"mod_name"_s,
            .storedData = Tr::tr("Saved games keep this mod's `storage` under '%1', so '%2' starts without it. The "
                                 "names of its prototypes and settings stay as they are.")};
}

} // namespace mortise::factorio
