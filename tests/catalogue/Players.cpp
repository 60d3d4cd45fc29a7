#include "Players.h"

#include "base/Installation.h"
#include "manage/profiles/Profiles.h"

namespace mortise::test {

Player::Player(QString catalogue, QString workspace)
    : m_catalogue(std::move(catalogue)), m_workspace(std::move(workspace))
{
    QDir(qEnvironmentVariable("XDG_CACHE_HOME")).removeRecursively();
    addProgram("bin/luanti", "echo Luanti 5.6.1");
}

Player::Player(const PortalServer& portal) : Player(portal.address(), "factorio/mods")
{
    folder.write("factorio/data/base/info.json",
                 R"({"name": "base", "version": "2.0.77", "title": "Base", "author": "A", "dependencies": []})");
    folder.write("factorio/data/core/info.json", R"({"name": "core", "dependencies": []})");
    folder.write("factorio/mods/mod-list.json", R"({"mods": [{"name": "base", "enabled": true}]})");
    folder.write("factorio/player-data.json", PortalServer::playerData());
}

QStringList Player::command(const QString& words) const
{
    return QStringList{"HOME=" + folder.path(), "XDG_CONFIG_HOME=" + folder.path(".config"),
                       "PATH=" + folder.path("bin") + ':' + qEnvironmentVariable("PATH"),
                       "MORTISE_CATALOGUE=" + m_catalogue, installation::commandLineProgram()} +
           words.split(u' ').replaceInStrings("+", " ").replaceInStrings("~", folder.path()) +
           QStringList{"--in", workspace()};
}

QString Player::loading() const
{
    return test::loading(workspace());
}

QMap<QString, QByteArray> Player::gameFiles() const
{
    QMap<QString, QByteArray> files = filesBelow(folder.path());
    files.removeIf([](const auto& file) { return file.key().contains(".mortise/"); });
    return files;
}

Setup Player::setup() const
{
    const WorkspacePtr opened = *openWorkspace(folder.extensions().source(workspace()));
    return Setup::of(opened, *Profiles(*opened).load());
}

catalogue::Client Player::client(std::chrono::milliseconds patience) const
{
    return *catalogue::Client::open(setup().resolution->workspace,
                                    {m_catalogue, patience, std::chrono::milliseconds(20)});
}

} // namespace mortise::test
