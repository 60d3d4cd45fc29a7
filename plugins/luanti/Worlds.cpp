#include "Worlds.h"

#include "Conf.h"
#include "WorldList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "games/Installations.h"

#include <QDir>

namespace mortise::luanti {
namespace {

using Role = SearchedFolder::Role;

QStringList subfoldersWith(const QString& folder, const QString& file)
{
    QStringList found;
    if (const auto entries = diskFiles()->list(folder)) {
        for (const FolderEntry& entry : *entries) {
            if (const QString path = folder + u'/' + entry.name;
                entry.isFolder && QFileInfo::exists(path + u'/' + file))
                found.append(path);
        }
    }
    return found;
}

QStringList worldsOf(const QString& userData)
{
    QStringList worlds;
    for (const QString& folder : pathsFromEnvironment("WORLD_PATH") + QStringList{userData + u"/worlds"_s})
        worlds += subfoldersWith(folder, u"world.mt"_s);
    worlds.removeDuplicates();
    return worlds;
}

/// In the order in which the engine tries them. Newer engines have turned it round.
QStringList gamesOf(const GameInstallation& engine)
{
    QStringList folders = pathsFromEnvironment("GAME_PATH") << engine.userData + u"/games"_s;
    if (!engine.sharedData.isEmpty())
        folders.append(engine.sharedData + u"/games"_s);
    if (Version(engine.version) >= Version(u"5.15"_s))
        std::ranges::reverse(folders);
    QStringList games;
    for (const QString& folder : std::as_const(folders))
        games += subfoldersWith(folder, u"game.conf"_s);
    return games;
}

QString findGame(const QStringList& games, const QString& id)
{
    auto found = std::ranges::find(games, plainId(id), [](const QString& game) { return plainId(fileName(game)); });
    if (found == games.end())
        found = std::ranges::find_if(games, [&](const QString& game) {
            return std::ranges::any_of(confAt(game + u"/game.conf"_s).value("aliases").split(u','),
                                       [&](const QString& alias) { return plainId(alias.trimmed()) == plainId(id); });
        });
    return found == games.end() || id.isEmpty() ? QString() : *found;
}

/// The game whose folder, or whose `mods`, this library is.
QString gameIn(const QString& library)
{
    const QString folder = fileName(library) == u"mods" ? parentFolder(library) : library;
    return QFileInfo::exists(folder + u"/game.conf"_s) ? folder : QString();
}

QString firstValue(const Conf& conf, std::initializer_list<std::string_view> keys, const QString& fallback)
{
    for (const std::string_view key : keys) {
        if (const QString value = conf.value(key); !value.isEmpty())
            return value;
    }
    return fallback;
}

QString titleOf(const QString& game, const QString& fallback)
{
    return game.isEmpty() ? fallback : firstValue(confAt(game + u"/game.conf"_s), {"title", "name"}, fallback);
}

/// Invalid for a world that was never played: the engine writes this file only when it has run.
QDateTime lastPlayed(const QString& world)
{
    return QFileInfo(world + u"/env_meta.txt"_s).lastModified();
}

/// Add-ons do not say which game they are for, so this takes the one that was played last, or else the first.
QString likelyGame(const QString& userData, const QStringList& games)
{
    QStringList worlds = worldsOf(userData);
    std::ranges::stable_sort(worlds, std::greater(), lastPlayed);
    for (const QString& world : std::as_const(worlds)) {
        if (QString game = findGame(games, confAt(world + u"/world.mt"_s).value("gameid")); !game.isEmpty())
            return game;
    }
    const auto playable = std::ranges::find_if(games, [](const QString& game) { return fileName(game) != u"devtest"; });
    return playable == games.end() ? QString() : *playable;
}

void addAddOnFolders(Target& target, const GameInstallation& engine, QStringList libraries)
{
    const auto add = [&](const QString& path, const QString& prefix) {
        // Mods are found under the spelling that the user gave.
        const auto given = std::ranges::find_if(libraries, [&](const QString& one) { return isSameFolder(one, path); });
        target.folders.push_back({given == libraries.end() ? path : *given, Role::AddOns, prefix});
        libraries.removeAll(target.folders.back().path);
    };
    add(engine.userData + u"/mods"_s, u"mods"_s);
    target.addOnFolder = target.folders.back().path;
    if (!engine.sharedData.isEmpty() && engine.sharedData != engine.userData &&
        !isSameFolder(parentFolder(target.gameFolder), target.gamesFolder))
        add(engine.sharedData + u"/mods"_s, u"share"_s);
    for (const QString& path : pathsFromEnvironment("MOD_PATH"))
        add(path, path);
    for (const QString& library : std::as_const(libraries)) {
        if (gameIn(library).isEmpty())
            target.folders.push_back({library, Role::AddOns, u"mods"_s});
    }
}

} // namespace

GameInstallation Worlds::engineFor(const QString& userData) const
{
    const std::vector<GameInstallation> all = installations();
    const GameInstallation* found = installationFor(all, userData);
    GameInstallation engine = found ? *found : GameInstallation{.userData = usualUserData()};
    if (!userData.isEmpty())
        engine.userData = userData;
    return engine;
}

std::optional<Target> Worlds::targetAt(const QString& root, const QStringList& libraries) const
{
    const QString above = parentFolder(root);
    const Conf world = confAt(root + u"/world.mt"_s);
    Target target{.format = &m_luanti,
                  .name = firstValue(world, {"world_name"}, fileName(root)),
                  .path = root,
                  .gameId = world.value("gameid")};
    // A byte order mark hides the first key from the engine, which then finds no game.
    const bool isWorld = !target.gameId.isEmpty() || !world.misreadings().empty();
    if (!isWorld && (fileName(root) != u"mods" || !gameIn(root).isEmpty() ||
                     (fileName(above) != u".minetest" && !QFileInfo(above + u"/worlds"_s).isDir())))
        return {};

    // A world that is opened through a link still belongs to the user data that it lies in.
    const QString holder = fileName(above) == u"worlds" ? above : parentFolder(QFileInfo(root).canonicalFilePath());
    const GameInstallation engine = engineFor(!isWorld                        ? above
                                              : fileName(holder) == u"worlds" ? parentFolder(holder)
                                                                              : QString());
    target.engineVersion = engine.version;
    target.userData = engine.userData;
    target.gamesFolder = engine.userData + u"/games"_s;

    const bool hasOwnGame = isWorld && QFileInfo::exists(root + u"/game"_s);
    if (hasOwnGame)
        target.gameFolder = root + u"/game"_s;
    for (const QString& library : libraries) {
        if (target.gameFolder.isEmpty())
            target.gameFolder = gameIn(library);
    }
    if (target.gameFolder.isEmpty())
        target.gameFolder = isWorld ? findGame(gamesOf(engine), target.gameId) : likelyGame(above, gamesOf(engine));
    if (!isWorld)
        target.gameId = plainId(fileName(target.gameFolder));
    target.gameTitle = titleOf(target.gameFolder, target.gameId);

    if (!target.gameFolder.isEmpty())
        target.folders.push_back({target.gameFolder + u"/mods"_s, Role::Game});
    else if (isWorld)
        target.fault = target.gameId.isEmpty()
                           ? Tr::tr("Luanti finds no 'gameid' in world.mt.")
                           : Tr::tr("This world's game, '%1', is not installed.").arg(target.gameId);
    if (isWorld) {
        target.list = root + u"/world.mt"_s;
        target.folders.push_back({root + u"/worldmods"_s, Role::Own});
    }
    if (hasOwnGame)
        target.addOnFolder = root + u"/worldmods"_s;
    else
        addAddOnFolders(target, engine, libraries);
    return target;
}

std::optional<GameInstallation> Worlds::installationAt(const QString& folder) const
{
    return m_installations.at(folder);
}

std::vector<TargetSummary> Worlds::targets(const GameInstallation& installation) const
{
    const QStringList games =
        gamesOf(installation.sharedData.isEmpty() ? engineFor(installation.userData) : installation);
    std::vector<TargetSummary> targets;
    for (const QString& path : worldsOf(installation.userData)) {
        const Conf world = confAt(path + u"/world.mt"_s);
        const QString id = world.value("gameid");
        const QString game = QFileInfo::exists(path + u"/game"_s) ? path + u"/game"_s : findGame(games, id);
        targets.push_back({firstValue(world, {"world_name"}, fileName(path)), path, id, titleOf(game, id),
                           game.isEmpty() ? game : firstExisting(game, {u"screenshot.png"_s, u"menu/icon.png"_s}),
                           lastPlayed(path)});
    }
    return targets;
}

QString Worlds::gameMods(const QString& id) const
{
    for (const GameInstallation& engine : installations()) {
        if (const QString game = findGame(gamesOf(engine), id); !game.isEmpty())
            return game + u"/mods"_s;
    }
    return {};
}

Result<PlayCommand> Worlds::playCommand(const Target& target, const QString& folder) const
{
    const std::vector<GameInstallation> all = installations();
    auto engine = std::ranges::find_if(all, [&](const GameInstallation& one) {
        return !one.command.isEmpty() && isSameFolder(one.userData, target.userData);
    });
    const bool isItsOwn = engine != all.end();
    if (!isItsOwn)
        engine = all.begin();
    // A server would open the world to the network, which nobody means by playing.
    if (engine == all.end() || engine->command.isEmpty())
        return Failure{Tr::tr("Luanti's program for players was not found. Install it, or name its folder with "
                              "`mortise games add`.")};
    PlayCommand command{engine->command.first(), engine->command.mid(1)};
    if (engine->source == GameInstallation::Source::Flatpak && !isWithin(folder, engine->userData))
        command.arguments.insert(1,
                                 u"--filesystem="_s + (isWithin(folder, target.userData) ? target.userData : folder));
    command.arguments << u"--go"_s << u"--world"_s << folder;
    if (!isItsOwn)
        command.environment = {{u"LUANTI_USER_PATH"_s, target.userData}, {u"MINETEST_USER_PATH"_s, target.userData}};
    return command;
}

ListEntries Worlds::listEntries(const SourceText& list) const
{
    return worldEntries(list);
}

Result<QByteArray> Worlds::withEntries(const SourceText& list, const ListEntries& entries) const
{
    return withWorldEntries(list, entries);
}

std::optional<Package> Worlds::packageAt(const QString& folder) const
{
    const QString manifest = firstExisting(folder, {u"game.conf"_s, u"modpack.conf"_s, u"modpack.txt"_s});
    if (manifest.isEmpty())
        return {};
    const bool isGame = fileName(manifest) == u"game.conf";
    const Conf conf = manifest.endsWith(u".conf") ? confAt(manifest) : Conf(SourceText());
    return Package{.kind = isGame ? Package::Kind::Game : Package::Kind::Pack,
                   .id = isGame ? fileName(folder) : firstValue(conf, {"name"}, fileName(folder)),
                   .title = firstValue(conf, {"title", "name"}, fileName(folder)),
                   .folder = folder,
                   .description = conf.value("description"),
                   .picture = firstExisting(folder, {u"screenshot.png"_s, u"screenshot.jpg"_s})};
}

QStringList Worlds::otherUsers(const Target& target, const Mod& mod) const
{
    const bool isGame = isWithin(mod.folder, target.gamesFolder);
    if (!isGame && mod.isAlwaysOn)
        return {};
    const QString gameId = plainId(mod.folder.mid(target.gamesFolder.size() + 1).section(u'/', 0, 0));
    QStringList names;
    for (const QString& path : worldsOf(target.userData)) {
        const Conf world = confAt(path + u"/world.mt"_s);
        const bool usesIt = isGame ? plainId(world.value("gameid")) == gameId : turnsOn(world, mod, &target);
        if (usesIt && !isSameFolder(path, target.path) && !QFileInfo::exists(path + u"/game"_s))
            names.append(firstValue(world, {"world_name"}, fileName(path)));
    }
    return names;
}

Result<> Worlds::checkCopyable(const Target& target) const
{
    const Conf world = confAt(target.list);
    for (const char* key : {"backend", "player_backend", "auth_backend", "mod_storage_backend"}) {
        if (const QString backend = world.value(key); backend == u"postgresql" || backend == u"redis")
            return Failure{Tr::tr("This world is stored in a %1 database, which a copy of its folder would share. "
                                  "Playing it with mods missing would damage it.")
                               .arg(backend)};
    }
    return {};
}

} // namespace mortise::luanti
