#include "Installations.h"

#include "ModList.h"
#include "base/JsonText.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "games/Installations.h"
#include "platform/Paths.h"
#include "platform/Places.h"

#include <QDir>
#include <QRegularExpression>

namespace mortise::factorio {
namespace {

using Source = GameInstallation::Source;

constexpr QStringView steamFlatpak = u"com.valvesoftware.Steam";

QString textAt(const QString& path)
{
    const auto text = diskFiles()->readText(path);
    return text ? toQString(text->text()) : QString();
}

QString settingIn(const QString& path, const QString& key)
{
    const QRegularExpression line(uR"(^%1[ \t]*=(.*)$)"_s.arg(key), QRegularExpression::MultilineOption);
    return line.match(textAt(path)).captured(1).trimmed();
}

bool isData(const QString& folder)
{
    return QFileInfo::exists(folder + u"/base/info.json"_s);
}

QString versionIn(const QString& data)
{
    const auto text = diskFiles()->readText(data + u"/base/info.json"_s);
    return text ? JsonText(*text).object.value(u"version").toString() : QString();
}

QString usualUserData()
{
    return platform::userDataFolder(u"Factorio"_s);
}

/// `usual` is where the game keeps its user data unless its files say otherwise.
std::optional<GameInstallation> application(const QString& folder, Source source, const QString& usual)
{
    if (!isData(folder + u"/data"_s))
        return {};
    const auto expanded = [&](QString path) {
        path.replace(u"__PATH__executable__"_s, folder + u"/bin/x64"_s);
        return platform::absolutePath(path.replace(u"__PATH__system-write-data__"_s, usual), folder);
    };
    const QString paths = folder + u"/config-path.cfg"_s;
    const QString config = settingIn(paths, u"config-path"_s);
    const QString written =
        settingIn((config.isEmpty() ? usual + u"/config"_s : expanded(config)) + u"/config.ini"_s, u"write-data"_s);
    const bool keepsItsOwn = settingIn(paths, u"use-system-read-write-data-directories"_s) == u"false" ||
                             (!QFileInfo::exists(paths) && QFileInfo::exists(folder + u"/mods"_s));
    const QString program = platform::programFile(folder + u"/bin/x64/factorio"_s);
    return GameInstallation{.source = source,
                            .version = versionIn(folder + u"/data"_s),
                            .command = QFileInfo::exists(program) ? QStringList{program} : QStringList(),
                            .userData = !written.isEmpty() ? expanded(written)
                                        : keepsItsOwn      ? folder
                                                           : usual,
                            .sharedData = folder + u"/data"_s};
}

std::optional<GameInstallation> inSteam(const QString& home, const QString& userData)
{
    static const QRegularExpression libraryPath(uR"re("path"\s+"([^"]*)")re"_s);
    for (const QString& steam : platform::steamFolders(home)) {
        QStringList libraries{steam};
        const QString known = textAt(steam + u"/steamapps/libraryfolders.vdf"_s);
        for (const QRegularExpressionMatch& match : libraryPath.globalMatch(known)) {
            if (const QString path = match.captured(1).replace(uR"(\\)"_s, uR"(\)"_s); platform::isAbsolute(path))
                libraries.append(platform::absolutePath(path));
        }
        for (const QString& library : std::as_const(libraries)) {
            if (auto found = application(library + u"/steamapps/common/Factorio"_s, Source::Steam, userData))
                return found;
        }
    }
    return {};
}

std::optional<GameInstallation> inSteamsFlatpak()
{
    const QString home = u"%1/.var/app/%2"_s.arg(QDir::homePath(), steamFlatpak);
    auto found = inSteam(home, home + u"/.factorio"_s);
    if (found) {
        const QString flatpak = findProgram({u"flatpak"_s});
        found->command = flatpak.isEmpty()
                             ? QStringList()
                             : QStringList{flatpak, u"run"_s, steamFlatpak.toString(), u"-applaunch"_s, u"427520"_s};
    }
    return found;
}

std::optional<GameInstallation> inSystem()
{
    const QString program = findProgram({u"factorio"_s});
    const QString real = QFileInfo(program).canonicalFilePath();
    for (const QString& folder : QStringList{real.section(u'/', 0, -4)} + platform::applicationFolders(u"Factorio"_s)) {
        if (auto found = folder.isEmpty() ? std::nullopt : application(folder, Source::System, usualUserData())) {
            if (found->command.isEmpty() && !program.isEmpty())
                found->command = {program};
            return found;
        }
    }
    if (program.isEmpty())
        return {};
    return GameInstallation{.command = {program}, .userData = usualUserData()};
}

} // namespace

std::optional<GameInstallation> Installations::installationAt(const QString& folder) const
{
    auto found = application(folder, Source::Added, usualUserData());
    if (!found && QFileInfo::exists(folder + u"/mods/mod-list.json"_s))
        found = GameInstallation{.source = Source::Added, .userData = folder};
    return found;
}

std::vector<GameInstallation> Installations::installations() const
{
    std::vector<std::optional<GameInstallation>> candidates{inSteam(QDir::homePath(), usualUserData()),
                                                            inSteamsFlatpak(), inSystem()};
    for (const QString& folder : addedGameFolders())
        candidates.push_back(installationAt(folder));
    if (const QString usual = usualUserData(); QFileInfo(usual + u"/mods"_s).isDir())
        candidates.emplace_back(GameInstallation{.userData = usual});

    std::vector<GameInstallation> all;
    for (std::optional<GameInstallation>& one : candidates) {
        if (!one || std::ranges::any_of(all, [&](const GameInstallation& known) {
                return isSameFolder(known.userData, one->userData) &&
                       (one->sharedData.isEmpty() || isSameFolder(known.sharedData, one->sharedData));
            }))
            continue;
        one->format = &m_factorio;
        all.push_back(std::move(*one));
    }
    return all;
}

std::optional<Target> Installations::targetAt(const QString& root, const QStringList& libraries) const
{
    const QString list = root + u"/mod-list.json"_s;
    const bool hasList = QFileInfo::exists(list);
    if (!hasList && fileName(root) != u"mods")
        return {};
    const QString above = parentFolder(root);
    const std::vector<GameInstallation> all = installations();
    const GameInstallation* game = installationFor(all, above);
    const bool isUserData = fileName(root) == u"mods" &&
                            (isData(above + u"/data"_s) || std::ranges::any_of(all, [&](const GameInstallation& one) {
                                 return isSameFolder(one.userData, above);
                             }));
    if (!hasList && !isUserData)
        return {};

    Target target{.format = &m_factorio,
                  .name = isUserData ? u"Factorio"_s : fileName(root),
                  .path = root,
                  .list = list,
                  .gameId = u"factorio"_s,
                  .gameTitle = u"Factorio"_s,
                  .userData = isUserData || !game ? above : game->userData,
                  .addOnFolder = root};
    if (const auto text = diskFiles()->readText(list)) {
        const QStringList ids = modListEntries(*text).keys();
        target.listed = {ids.begin(), ids.end()};
    }
    QStringList places = libraries;
    for (const QString& library : libraries)
        places.append(library + u"/data"_s);
    places << root << above + u"/data"_s << (game ? game->sharedData : QString());
    if (const auto data = std::ranges::find_if(places, isData); data != places.end()) {
        target.gameFolder = *data;
        target.engineVersion = versionIn(*data);
        if (*data != root)
            target.folders.push_back({*data, SearchedFolder::Role::Game});
    }
    target.folders.push_back({root});
    return target;
}

std::vector<TargetSummary> Installations::targets(const GameInstallation& installation) const
{
    const QString mods = installation.userData + u"/mods"_s;
    if (!QFileInfo(mods).isDir())
        return {};
    const QString picture = installation.sharedData + u"/base/thumbnail.png"_s;
    return {{u"Factorio"_s, mods, u"factorio"_s, u"Factorio"_s, QFileInfo::exists(picture) ? picture : QString(),
             QFileInfo(installation.userData + u"/factorio-current.log"_s).lastModified()}};
}

QString Installations::gameMods(const QString& id) const
{
    if (id.compare(u"factorio", Qt::CaseInsensitive) != 0)
        return {};
    const std::vector<GameInstallation> all = installations();
    const GameInstallation* game = installationFor(all, {});
    return game ? game->sharedData : QString();
}

Result<PlayCommand> Installations::playCommand(const Target& target, const QString& folder) const
{
    std::vector<GameInstallation> all = installations();
    std::erase_if(all, [](const GameInstallation& one) { return one.command.isEmpty(); });
    const GameInstallation* game = installationFor(all, target.userData);
    if (!game)
        return Failure{Tr::tr("Factorio's program was not found. Name its folder with `mortise games add`.")};
    return PlayCommand{game->command.first(), game->command.mid(1) << u"--mod-directory"_s << folder};
}

ListEntries Installations::listEntries(const SourceText& list) const
{
    return modListEntries(list);
}

Result<QByteArray> Installations::withEntries(const SourceText& list, const ListEntries& entries) const
{
    return withModListEntries(list, entries);
}

} // namespace mortise::factorio
