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

void place(const Files& files, Mod& mod)
{
    const QString container = containerOf(mod);
    Place place = fileName(container) == u"worldmods" ? Place::World : Place::AddOn;
    if (const QString path = parentFolder(container) + u"/game.conf"_s;
        fileName(container) == u"mods" && QFileInfo::exists(path)) {
        place = Place::Game;
        if (const auto game = files.readText(path))
            placeInGame(Conf(*game), mod);
        else
            mod.report(u"unreadable"_s, Severity::Error, {path}, game.error());
    }
    mod.rank = 2 * int(place) + (container == parentFolder(mod.folder));
}

bool isAddOn(const Mod& mod)
{
    return mod.rank / 2 == int(Place::AddOn);
}

QString worldPath(const Mod& mod)
{
    return u"mods"_s + mod.folder.sliced(containerOf(mod).size());
}

} // namespace mortise::luanti
