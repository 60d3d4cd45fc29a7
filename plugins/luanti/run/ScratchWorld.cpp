#include "run/ScratchWorld.h"

#include "Conf.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Servers.h"

namespace mortise::luanti {
namespace {

Result<> createFileAndFolders(const QString& path, const QByteArray& bytes)
{
    const Result<> made = disk::makeFolders(parentFolder(path));
    return made ? disk::createFile(path, bytes) : made;
}

QByteArray settingsText(const QString& playersFile, ServerSettings settings)
{
    settings.insert({{u"bind_address"_s, u"127.0.0.1"_s},
                     {u"ipv6_server"_s, u"false"_s},
                     {u"prometheus_listener_address"_s, u"127.0.0.1:0"_s},
                     {u"server_announce"_s, u"false"_s},
                     {u"serverlist_url"_s, {}},
                     {u"secure.enable_security"_s, u"true"_s},
                     {u"random_mod_load_order"_s, u"false"_s},
                     {u"debug_log_level"_s, {}},
                     {u"log_timestamp"_s, u"wall"_s},
                     {u"sqlite_synchronous"_s, u"0"_s}});
    // Ours come first, as a value that the player's file never closes would swallow what follows it.
    QByteArray text;
    for (const auto& [key, value] : settings.asKeyValueRange())
        text += key.toUtf8() + " = " + value.toUtf8() + '\n';
    const Conf players = confAt(playersFile);
    for (const Span span : players.keys()) {
        const QString key = toQString(players.source().text(span));
        if (!settings.contains(key) && !key.startsWith(u"secure.") && !key.startsWith(u"mortise."))
            text.append(players.source().text(players.entries(key.toStdString()).back().lines)).append('\n');
    }
    return text;
}

} // namespace

Result<std::unique_ptr<ScratchWorld>> ScratchWorld::make(const Resolution& resolution, const ModFormat& luanti,
                                                         const Engine& engine, ServerSettings settings)
{
    auto folder = ScratchFolder::make();
    if (!folder)
        return folder.failure();
    auto scratch = std::make_unique<ScratchWorld>();
    scratch->m_folder = std::move(*folder);
    scratch->m_canLink = disk::canMakeLinks(scratch->path());

    const ModLayout layout = layOutMods(resolution, luanti);
    if (layout.game.isEmpty())
        settings.insert(u"mortise.no_game"_s, u"true"_s);
    Result<> done = createFileAndFolders(scratch->channelFile(u"running"_s), {});
    if (done)
        done = platform::makeNamedPipe(scratch->channelFile(u"commands"_s));
    if (done)
        done = disk::createFile(scratch->settingsFile(), settingsText(engine.settingsFile, std::move(settings)));
    if (done)
        done = scratch->addMods(resolution, layout, engine);
    // It names the map generator, by which mods choose what to register.
    const Workspace& workspace = *resolution.workspace;
    if (const auto map = diskFiles()->read(workspace.root + u"/map_meta.txt"_s); done && map && workspace.isPlayable())
        done = disk::createFile(scratch->world() + u"/map_meta.txt"_s, *map);
    if (!done)
        return done.failure();
    return scratch;
}

Result<> ScratchWorld::link(const QString& below, const QString& real)
{
    const QString path = world() + u'/' + below;
    m_realFolders.emplace_back(path, real);
    if (const Result<> made = disk::makeFolders(parentFolder(path)); !made)
        return made;
    return m_canLink ? disk::makeLink(disk::native(path), disk::native(real))
                     : disk::copy(QFileInfo(real).canonicalFilePath(), path);
}

Result<> ScratchWorld::addMods(const Resolution& resolution, const ModLayout& layout, const Engine& engine)
{
    const Target* const target = resolution.workspace->target.get();
    const QString gameId = target ? target->gameId : plainId(fileName(layout.game));
    Result<> done = disk::createFile(world() + u"/world.mt"_s,
                                     "gameid = " + (gameId.isEmpty() ? "none" : gameId.simplified().toUtf8()) +
                                         "\nbackend = dummy\nplayer_backend = dummy\nmod_storage_backend = dummy\n"
                                         "auth_backend = sqlite3\n");

    // A game in the world's own folder is found by every engine, whatever else is installed.
    if (done)
        done = layout.linksWholeGame ? link(u"game"_s, layout.game) : disk::makeFolders(world() + u"/game/mods"_s);
    for (const QString& name : {u"game.conf"_s, u"minetest.conf"_s}) {
        const auto bytes = diskFiles()->read(layout.game + u'/' + name);
        if (done && !layout.linksWholeGame && !layout.game.isEmpty() && bytes)
            done = disk::createFile(world() + u"/game/"_s + name, *bytes);
    }

    const QString firstId = Version(engine.version) < Version(u"5.9"_s)
                                ? QString()
                                : confAt(world() + u"/game/game.conf"_s).value("first_mod");
    const ModIndex first = resolution.find(firstId);
    for (const ModLayout::Link& one : layout.links) {
        if (done && one.mod->id != firstId)
            done = link(one.path, one.mod->folder);
        if (done && one.isInPack)
            done = createFileAndFolders(world() + u'/' + parentFolder(one.path) + u"/modpack.conf"_s, {});
    }
    return done ? addProbe(resolution.loads(first) ? resolution.mod(first).folder : QString()) : done;
}

/// No mod loads before a game's `first_mod`. A copy of that then takes its place, and starts the probe in its line 1.
Result<> ScratchWorld::addProbe(const QString& firstMod)
{
    const QString folder = world() + u"/worldmods/"_s + (firstMod.isEmpty() ? u"~probe"_s : fileName(firstMod));
    QByteArray code = R"(dofile(core.get_modpath(core.get_current_modname()) .. "/mortise_probe/init.lua"); )";
    Result<> done = disk::makeFolders(parentFolder(folder));
    if (done && firstMod.isEmpty()) {
        done = createFileAndFolders(folder + u"/mod.conf"_s, "name = zzzzzzzz_mortise_probe\n");
    } else if (done) {
        const Result<SourceText> own = diskFiles()->readText(firstMod + u"/init.lua"_s);
        done = own ? disk::copy(QFileInfo(firstMod).canonicalFilePath(), folder) : own.failure();
        if (done)
            done = disk::remove(folder + u"/init.lua"_s);
        if (done)
            code.append(own->text().starts_with('#') ? "--" : "").append(own->text());
        m_realFolders.emplace_back(folder, firstMod);
    }
    if (done)
        done = disk::createFile(folder + u"/init.lua"_s, code);
    for (const QFileInfo& part : QDir(u":/luanti/probe"_s).entryInfoList()) {
        if (QFile file(part.filePath()); done && file.open(QIODevice::ReadOnly))
            done = createFileAndFolders(folder + u"/mortise_probe/"_s + part.fileName(), file.readAll());
    }
    return done;
}

QString ScratchWorld::withRealPaths(QString text) const
{
    for (auto pair = m_realFolders.begin(); pair != m_realFolders.end() && text.contains(path()); ++pair)
        text.replace(pair->first + u'/', pair->second + u'/').replace(pair->first + u':', pair->second + u':');
    return text;
}

} // namespace mortise::luanti
