#include "games/Installations.h"

#include "base/JsonText.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/History.h"
#include "platform/Paths.h"
#include "platform/Places.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace mortise {
namespace {

QString settingsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/mortise"_s;
}

QString foldersFile()
{
    return settingsFolder() + u"/games.json"_s;
}

Result<QStringList> readFolders()
{
    if (!QFileInfo::exists(foldersFile()))
        return QStringList();
    const auto text = diskFiles()->readText(foldersFile());
    if (!text)
        return text.failure();
    const JsonText json(*text);
    if (json.object[u"format"].toInt() > 1)
        return Failure{Tr::tr("%1 comes from a newer version of Mortise.").arg(foldersFile())};
    if (!json.fault.isEmpty())
        return Failure{Tr::tr("%1 is damaged. %2").arg(foldersFile(), json.fault)};
    QStringList folders = json.object[u"folders"].toVariant().toStringList();
    folders.removeIf([](const QString& folder) { return !platform::isAbsolute(folder); });
    return folders;
}

Result<> writeFolders(const QStringList& folders)
{
    const QJsonDocument json(QJsonObject{{u"format"_s, 1}, {u"folders"_s, QJsonArray::fromStringList(folders)}});
    Change change(Tr::tr("Set the folders of games"));
    const Result<> done = change.write(*diskFiles(), foldersFile(), json.toJson());
    return done ? History(settingsFolder()).apply(change, *diskFiles(), History::Undo::Skip) : done;
}

} // namespace

std::vector<InstalledGame> findInstalledGames(const std::vector<const ModFormat*>& formats)
{
    std::vector<InstalledGame> found;
    for (const ModFormat* format : formats) {
        const Game* game = gameOf(format);
        for (const GameInstallation& installation : game ? game->installations() : std::vector<GameInstallation>()) {
            std::vector<TargetSummary> targets = game->targets(installation);
            std::ranges::stable_sort(targets, std::greater(), &TargetSummary::lastPlayed);
            found.push_back({installation, std::move(targets)});
        }
    }
    return found;
}

QString sourceName(GameInstallation::Source source)
{
    const std::array names{Tr::tr("System"), u"Flatpak"_s, u"Snap"_s, u"Steam"_s, Tr::tr("Added by you")};
    return names.at(size_t(source));
}

QStringList addedGameFolders()
{
    const auto folders = readFolders();
    return folders ? *folders : QStringList();
}

Result<> checkAddedGameFolders()
{
    const auto folders = readFolders();
    return folders ? Result<>() : folders.failure();
}

Result<> addGameFolder(const QString& folder, const std::vector<const ModFormat*>& formats)
{
    const QString path = platform::absolutePath(folder);
    if (std::ranges::none_of(
            formats, [&](const ModFormat* format) { return gameOf(format) && gameOf(format)->installationAt(path); }))
        return Failure{
            Tr::tr("There is no game in %1. Name the folder that it was unpacked to, or that of its user data.")
                .arg(path)};
    const auto folders = readFolders();
    if (!folders)
        return folders.failure();
    return folders->contains(path) ? Result<>() : writeFolders(*folders + QStringList{path});
}

Result<> forgetGameFolder(const QString& folder)
{
    auto folders = readFolders();
    if (!folders)
        return folders.failure();
    if (folders->removeAll(platform::absolutePath(folder)) == 0)
        return Failure{Tr::tr("%1 is not among the folders that you added.").arg(folder)};
    return writeFolders(*folders);
}

Result<QString> installedGameMods(const QString& id, const std::vector<const ModFormat*>& formats)
{
    for (const ModFormat* format : formats) {
        if (const QString mods = gameOf(format) ? gameOf(format)->gameMods(id) : QString(); !mods.isEmpty())
            return mods;
    }
    return Failure{Tr::tr("No game '%1' is installed. `mortise games` lists what is.").arg(id)};
}

const GameInstallation* installationFor(const std::vector<GameInstallation>& all, const QString& userData)
{
    auto found =
        std::ranges::find_if(all, [&](const GameInstallation& one) { return isSameFolder(one.userData, userData); });
    if (found == all.end() || found->sharedData.isEmpty()) {
        const auto whole = std::ranges::find_if(all, [](const auto& one) { return !one.sharedData.isEmpty(); });
        found = whole != all.end() ? whole : found != all.end() ? found : all.begin();
    }
    return found == all.end() ? nullptr : &*found;
}

bool isSameFolder(const QString& a, const QString& b)
{
    if (a.isEmpty() || b.isEmpty())
        return false;
    const QString real = a == b ? QString() : QFileInfo(a).canonicalFilePath();
    return a == b || (!real.isEmpty() && real == QFileInfo(b).canonicalFilePath());
}

QString findProgram(const QStringList& names)
{
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator()) + platform::gameProgramFolders();
    // A relative entry could lead into a workspace.
    folders.removeIf([](const QString& folder) { return !platform::isAbsolute(folder); });
    for (const QString& folder : std::as_const(folders)) {
        for (const QString& name : names) {
            if (const QString path = QStandardPaths::findExecutable(name, {folder}); !path.isEmpty())
                return path;
        }
    }
    return {};
}

} // namespace mortise
