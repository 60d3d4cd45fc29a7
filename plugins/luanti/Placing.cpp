#include "Placing.h"

#include "Conf.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QFileInfo>

namespace mortise::luanti {
namespace {

/// Of two copies, the one from the later place loads. Within a place, a loose mod beats a pack's.
enum class Place : uint8_t { Game, World, AddOn };

/// The folder that holds the mod, or its outermost pack.
QString containerOf(const Mod& mod)
{
    QString folder = parentFolder(mod.folder);
    while (folder != parentFolder(folder) &&
           (QFileInfo::exists(folder + u"/modpack.conf"_s) || QFileInfo::exists(folder + u"/modpack.txt"_s)))
        folder = parentFolder(folder);
    return folder;
}

void placeInGame(const Conf& game, Mod& mod)
{
    if (game.value("last_mod") == mod.id)
        mod.placement = Mod::Placement::Last;
    if (game.value("first_mod") != mod.id)
        return;
    mod.placement = Mod::Placement::First;
    if (!mod.dependencies.empty())
        mod.report(u"bad-manifest"_s, Severity::Error, mod.dependencies.front().location,
                   Tr::tr("game.conf makes this the first mod, so it cannot have dependencies."));
}

} // namespace

void place(const ModFolder& folder, Mod& mod)
{
    const QString container = containerOf(mod);
    const bool isLoose = container == parentFolder(mod.folder);
    if (!isLoose)
        mod.package = mod.folder.left(mod.folder.indexOf(u'/', container.size() + 1));
    Place place = fileName(container) == u"worldmods" ? Place::World : Place::AddOn;
    const QString game = parentFolder(container);
    const QString conf = game + u"/game.conf"_s;
    // A world's own game needs no game.conf.
    if (fileName(container) == u"mods" && folder.target && folder.target->gameFolder == game)
        place = Place::Game;
    if (fileName(container) == u"mods" && QFileInfo::exists(conf)) {
        place = Place::Game;
        const QString engine = folder.target ? folder.target->engineVersion : QString();
        if (const auto text = folder.files.readText(conf); !text)
            mod.report(u"unreadable"_s, Severity::Error, {conf}, text.error());
        else if (engine.isEmpty() || Version(engine) >= Version(u"5.9"_s))
            placeInGame(Conf(*text), mod);
    }
    if (place == Place::Game && isLoose)
        mod.package = game;
    mod.isAlwaysOn = place != Place::AddOn;
    mod.rank = 2 * int(place) + isLoose;
}

bool isAddOn(const Mod& mod)
{
    return !mod.isAlwaysOn;
}

bool isGameMod(const Mod& mod)
{
    return mod.rank / 2 == int(Place::Game);
}

bool isInPack(const Mod& mod)
{
    return mod.rank % 2 == 0;
}

QString worldPath(const Mod& mod, const Target* target)
{
    const QString container = parentFolder(mod.package.isEmpty() ? mod.folder : mod.package);
    QString prefix = u"mods"_s;
    if (target) {
        if (const auto known = std::ranges::find(target->folders, container, &SearchedFolder::path);
            known != target->folders.end())
            prefix = known->prefix;
    }
    return prefix + mod.folder.sliced(container.size());
}

} // namespace mortise::luanti
