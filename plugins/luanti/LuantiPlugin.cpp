#include "LuantiPlugin.h"

#include "Manifest.h"
#include "Placing.h"
#include "StartFaults.h"
#include "WorldList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "model/Spelling.h"

#include <QFileInfo>

namespace mortise::luanti {

LuantiPlugin::LuantiPlugin()
    : Worlds(static_cast<const ModFormat&>(*this)), Running(static_cast<const ModFormat&>(*this))
{
    m_traits.id = u"luanti"_s;
    m_traits.name = u"Luanti"_s;
    m_traits.precedence = 30;
    m_traits.load.cycles = LoadRules::Cycles::Refuse;
    m_traits.load.optionalMods = LoadRules::OptionalMods::CountAsRequired;
    m_traits.luaDialect = syntax::Dialect::LuaJit;
    m_traits.gameListName = u"world.mt"_s;
}

bool LuantiPlugin::recognises(const ModFolder& folder) const
{
    if (!folder.hasFile(u"init.lua") || folder.hasFile(u"modpack.conf") || folder.hasFile(u"modpack.txt"))
        return false;
    // What a game keeps outside its mods folder, such as sources and tools, is no part of it.
    return isWithin(folder.path, folder.root + u"/mods"_s) || !QFileInfo::exists(folder.root + u"/game.conf"_s);
}

void LuantiPlugin::read(const ModFolder& folder, Mod& mod) const
{
    mod.scripts = {spelling::gameFile(folder, u"init.lua", mod)};
    mod.sources = folder.findFiles({u".lua"_s}, mod);
    mod.unsearchedFolder = unsearchedFolderAround(folder);
    readManifest(folder, mod);
    place(folder, mod);
    for (const QStringView name : {u"screenshot.jpg", u"screenshot.png"}) {
        if (folder.hasFile(name))
            mod.picture = folder.filePath(name);
    }
}

std::optional<Target> LuantiPlugin::findTarget(const QString& root, const QStringList& libraries) const
{
    return targetAt(root, libraries);
}

std::vector<Diagnostic> LuantiPlugin::checkFolders(const Workspace& workspace) const
{
    return luanti::checkFolders(workspace);
}

std::vector<Diagnostic> LuantiPlugin::startFaults(const Resolution& resolution) const
{
    return luanti::startFaults(resolution, *this);
}

Result<> LuantiPlugin::readGameList(const Workspace& workspace, Profile& profile) const
{
    return readWorld(workspace, *this, profile);
}

Result<QByteArray> LuantiPlugin::writeGameList(const SourceText& list, const std::vector<ListedMod>& mods) const
{
    return writeWorld(list, mods);
}

std::optional<TextEdit> LuantiPlugin::declare(const Files& files, const Mod& mod, const Dependency& dependency) const
{
    return addDependency(files, mod, dependency);
}

LuantiPlugin::Rules LuantiPlugin::modNaming() const
{
    return {.idInStrings = uR"((?<![\w.])%1(?=:\S))"_s,
            .ownIdFunction = u"get_current_modname"_s,
            .storedData = Tr::tr(
                "Saved worlds and schematics keep names that start with '%1:', and the mod's storage "
                "stays under '%1'. Add core.register_alias(\"%1:NAME\", \"%2:NAME\") for each item, and "
                "carry over entities and metadata keys by hand. Enable '%2' in the other worlds that had '%1'.")};
}

} // namespace mortise::luanti
