#include "run/ModLayout.h"

#include "Placing.h"
#include "base/Text.h"

#include <QFileInfo>

namespace mortise::luanti {
namespace {

QString gameAround(const Mod& mod)
{
    if (!isGameMod(mod))
        return {};
    // A pack lies in the game's `mods`.
    return isInPack(mod) ? parentFolder(parentFolder(mod.package)) : mod.package;
}

/// The engine lists each folder by its names' bytes, and the folders of add-ons in the reverse of our order.
auto listPosition(const Mod& mod, const Target* target)
{
    std::ptrdiff_t folder = 0;
    if (target)
        folder = std::ranges::find_if(target->folders,
                                      [&](const SearchedFolder& one) { return isWithin(mod.folder, one.path); }) -
                 target->folders.begin();
    return std::tuple(mod.rank, -folder, mod.folder.toUtf8().replace('/', '\1'));
}

/// Packs with numbers for names keep the order of `mods`. Newer engines sort packs' mods by name, but still list loose
/// ones after them, so the last mods stay loose if they are so now.
void addLinks(const std::vector<const Mod*>& mods, const QString& folder, std::vector<ModLayout::Link>& links)
{
    size_t firstLoose = mods.size();
    for (; firstLoose > 0; --firstLoose) {
        const Mod& mod = *mods[firstLoose - 1];
        // The probe's folder starts with `~`, and must be the last.
        if (isInPack(mod) || parentFolder(mod.folder) != parentFolder(mods.back()->folder) ||
            fileName(mod.folder).front() >= u'~')
            break;
    }
    for (size_t at = 0; at < mods.size(); ++at) {
        const QString pack = at < firstLoose ? u'/' + QString::number(at).rightJustified(5, u'0') + u'-' : QString();
        links.push_back({mods[at], folder + pack + u'/' + fileName(mods[at]->folder), at < firstLoose});
    }
}

} // namespace

ModLayout layOutMods(const Resolution& resolution, const ModFormat& luanti)
{
    const Workspace& workspace = *resolution.workspace;
    const Target* const target = workspace.target.get();
    std::vector<const Mod*> mods;
    for (const ModIndex index : resolution.order) {
        if (resolution.mod(index).format == &luanti)
            mods.push_back(&resolution.mod(index));
    }
    std::ranges::sort(mods, {}, [&](const Mod* mod) { return listPosition(*mod, target); });

    ModLayout layout;
    layout.game = target ? target->gameFolder : mods.empty() ? QString() : gameAround(*mods.front());
    const auto isTheGames = [&](const Mod* mod) { return !layout.game.isEmpty() && gameAround(*mod) == layout.game; };
    // A workspace may hold only a part of the game.
    const QString gameMods = layout.game + u"/mods"_s;
    const auto holdsGame = [&](const QString& folder) { return isWithin(gameMods, folder); };
    layout.linksWholeGame = !layout.game.isEmpty() &&
                            (holdsGame(workspace.root) || std::ranges::any_of(workspace.libraries, holdsGame)) &&
                            std::ranges::all_of(workspace.mods, [&](const ModPtr& mod) {
                                return !isTheGames(mod.get()) || !mod->unsearchedFolder.isEmpty() ||
                                       resolution.loads(resolution.find(mod->id));
                            });

    const auto others = std::ranges::stable_partition(mods, isTheGames);
    if (!layout.linksWholeGame)
        addLinks({mods.begin(), others.begin()}, u"game/mods"_s, layout.links);
    addLinks({others.begin(), others.end()}, u"worldmods"_s, layout.links);
    return layout;
}

} // namespace mortise::luanti
