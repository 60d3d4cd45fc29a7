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
    if (fileName(container) == u"mods") {
        if (const auto game = files.readText(parentFolder(container) + u"/game.conf"_s)) {
            place = Place::Game;
            placeInGame(Conf(*game), mod);
        }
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

Result<> readWorld(const Workspace& workspace, const ModFormat& luanti, Profile& profile)
{
    const QString path = workspace.root + u"/world.mt"_s;
    if (!QFileInfo::exists(path))
        return {};
    const auto source = workspace.files->readText(path);
    if (!source)
        return source.failure();
    const Conf world(*source);

    QSet<QString> addOns;
    QSet<QString> enabled;
    QHash<QString, const Mod*> builtIn;
    for (const ModPtr& mod : workspace.mods) {
        if (mod->format != &luanti)
            continue;
        const QString setting = world.value("load_mod_" + mod->id.toStdString());
        if (!isAddOn(*mod)) {
            if (const Mod*& best = builtIn[mod->id]; !best || mod->rank > best->rank)
                best = mod.get();
        } else if (QStringList{u"true"_s, u"yes"_s, u"y"_s}.contains(setting.toLower()) || setting.toInt() != 0) {
            enabled.insert(mod->id);
        } else if (setting.contains(u'/') && setting == worldPath(*mod)) {
            enabled.insert(mod->id);
            profile.copies.insert(mod->id, workspace.relativePath(mod->folder));
        } else {
            addOns.insert(mod->id);
        }
    }
    // An add-on that is off leaves the game's or the world's mod of that name on.
    for (const QString& id : addOns.subtract(enabled)) {
        if (const Mod* other = builtIn.value(id))
            profile.copies.insert(id, workspace.relativePath(other->folder));
        else
            profile.disabled.insert(id);
    }
    return {};
}

} // namespace mortise::luanti
