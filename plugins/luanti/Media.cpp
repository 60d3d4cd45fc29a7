#include "Media.h"

#include "base/Text.h"

namespace mortise::luanti {
namespace {

using semantics::MediaNames;

constexpr std::array<std::string_view, 7> endings{".png", ".jpg", ".tga", ".obj", ".b3d", ".glb", ".gltf"};

/// The client's own pictures, without those of its touch controls and server list.
/// Not translated: these are file names.
constexpr QStringView clientPictures =
    u"air blank bubble bubble_gone cdb_add cdb_clear cdb_downloading cdb_queued cdb_update cdb_viewonline checkbox_16 "
    u"checkbox_16_white checkbox_32 checkbox_64 clear crack_anylength crosshair down end_icon error_icon_orange "
    u"error_icon_red error_screenshot gear_icon halo heart heart_gone ignore loading_screenshot logo menu_bg "
    u"menu_header minimap_mask_round minimap_mask_square minimap_overlay_round minimap_overlay_square moon next_icon "
    u"no_screenshot no_texture no_texture_airlike object_crosshair object_marker_red player player_back player_marker "
    u"plus prev_icon progress_bar progress_bar_bg refresh search server_favorite settings_info settings_reset "
    u"smoke_puff start_icon sun sunrisebg sun_tonemap moon_tonemap unknown_item unknown_node unknown_object wieldhand "
    u"zoom";

bool isNameCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-' ||
           c == '.';
}

bool isInMediaFolder(QStringView path)
{
    const QStringView top = path.left(path.indexOf(u'/'));
    return top == u"textures" || top == u"sounds" || top == u"models" || top == u"media";
}

void addFolder(const Files& files, const QString& folder, MediaNames& media, int depth = 0)
{
    constexpr int deepest = 8;
    const Result<std::vector<FolderEntry>> entries = files.list(folder);
    for (size_t at = 0; entries && at < entries->size(); ++at) {
        const FolderEntry& entry = (*entries)[at];
        if (!entry.isFolder)
            media.add(entry.name);
        else if (!entry.isLink && depth < deepest)
            addFolder(files, folder + u'/' + entry.name, media, depth + 1);
    }
}

} // namespace

std::vector<std::string_view> mediaNamedIn(std::string_view text)
{
    std::vector<std::string_view> names;
    for (size_t dot = text.find('.'); dot != text.npos; dot = text.find('.', dot + 1)) {
        const std::string_view rest = text.substr(dot);
        const auto* ending =
            std::ranges::find_if(endings, [rest](std::string_view one) { return rest.starts_with(one); });
        if (ending == endings.end() || (rest.size() > ending->size() && isNameCharacter(rest[ending->size()])))
            continue;
        size_t start = dot;
        while (start > 0 && isNameCharacter(text[start - 1]))
            --start;
        // After anything else it is the end of a longer name, or part of a path or a sentence.
        const bool startsName = start == 0 || std::string_view("^(:=;,[{&").find(text[start - 1]) != text.npos;
        if (startsName && start < dot && text[start] != '_' && text[start] != '.' && text[start] != '-')
            names.push_back(text.substr(start, dot + ending->size() - start));
    }
    return names;
}

std::shared_ptr<const MediaNames> findMedia(const semantics::Index& index, const std::vector<ModIndex>& mods)
{
    auto media = std::make_shared<MediaNames>();
    for (const QStringView picture : clientPictures.split(u' '))
        media->add(picture.toString() + ".png"_L1);
    QSet<QStringView> games;
    const Files& files = *index.workspace().files;
    for (const ModIndex at : mods) {
        const Mod& mod = index.mod(at);
        const qsizetype before = media->size();
        for (const QString& asset : mod.assets) {
            if (isInMediaFolder(asset))
                media->add(asset);
        }
        // A game may keep pictures beside its `mods` folder.
        const QStringView game =
            QStringView(mod.folder).left(std::max<qsizetype>(mod.folder.lastIndexOf(u"/mods/"), 0));
        if (!game.isEmpty() && !games.contains(game)) {
            games.insert(game);
            if (files.read(game.toString() + "/game.conf"_L1))
                addFolder(files, game.toString() + "/textures"_L1, *media);
        }
        media->isInWorkspace |= mod.origin == Mod::Origin::Workspace && media->size() > before;
    }
    return media;
}

} // namespace mortise::luanti
