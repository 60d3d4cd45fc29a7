#include "Installations.h"

#include "base/Text.h"
#include "games/Installations.h"
#include "platform/DiskFiles.h"
#include "platform/Paths.h"
#include "platform/Places.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace mortise::luanti {
namespace {

using Source = GameInstallation::Source;

QString sharedDataUnder(const QString& prefix)
{
    const QString builtin =
        firstExisting(prefix, {u"share/luanti/builtin"_s, u"share/games/luanti/builtin"_s, u"share/minetest/builtin"_s,
                               u"share/games/minetest/builtin"_s, u"builtin"_s});
    return builtin.isEmpty() ? QString() : parentFolder(builtin);
}

QString firstMatch(const QString& pattern, const QByteArray& text)
{
    return QRegularExpression(pattern).match(QString::fromUtf8(text)).captured(1);
}

QString versionInFile(const QString& path, const QString& pattern)
{
    const auto bytes = diskFiles()->read(path);
    return bytes ? firstMatch(pattern, *bytes) : QString();
}

/// The client, or with "server" the server, in the first of these application folders that has one.
QString programIn(const QStringList& folders, const QString& kind = {})
{
    for (const QString& folder : folders) {
        const QStringList names{platform::programFile(u"bin/luanti"_s + kind),
                                platform::programFile(u"bin/minetest"_s + kind)};
        if (QString program = firstExisting(folder, names); !program.isEmpty())
            return program;
    }
    return {};
}

GameInstallation flatpak(const QString& id)
{
    GameInstallation found{.source = Source::Flatpak,
                           .userData = u"%1/.var/app/%2/.minetest"_s.arg(QDir::homePath(), id)};
    for (const QString& store : {QDir::homePath() + u"/.local/share/flatpak"_s, u"/var/lib/flatpak"_s}) {
        const QString files = u"%1/app/%2/current/active/files"_s.arg(store, id);
        if (!QFileInfo::exists(files))
            continue;
        found.sharedData = sharedDataUnder(files);
        found.version = versionInFile(
            firstExisting(files + u"/share/metainfo"_s, {id + u".metainfo.xml"_s, id + u".appdata.xml"_s}),
            uR"re(<release\s[^>]*version="([\d.]+))re"_s);
        if (const QString program = findProgram({u"flatpak"_s}); !program.isEmpty())
            found.command = {program, u"run"_s, id};
        break;
    }
    return found;
}

GameInstallation snap(const QString& name)
{
    const QString files = u"/snap/%1/current"_s.arg(name);
    GameInstallation found{.source = Source::Snap,
                           .userData = u"%1/snap/%2/common/.minetest"_s.arg(QDir::homePath(), name)};
    if (QFileInfo::exists(files)) {
        found.version = versionInFile(files + u"/meta/snap.yaml"_s, uR"(\nversion:\W*([\d.]+))"_s);
        found.command = {u"/snap/bin/"_s + name};
        found.sharedData = sharedDataUnder(files + u"/usr"_s);
    }
    return found;
}

} // namespace

QString usualUserData()
{
    return platform::userDataFolder(u"Minetest"_s);
}

QStringList pathsFromEnvironment(const QByteArray& name)
{
    const QString older = qEnvironmentVariable(QByteArray("MINETEST_" + name).constData());
    QStringList paths = qEnvironmentVariable(QByteArray("LUANTI_" + name).constData(), older)
                            .split(QDir::listSeparator(), Qt::SkipEmptyParts);
    for (QString& path : paths)
        path = platform::absolutePath(path);
    return paths;
}

QString firstExisting(const QString& folder, const QStringList& names)
{
    for (const QString& name : names) {
        if (const QString path = folder + u'/' + name; QFileInfo::exists(path))
            return path;
    }
    return {};
}

QString Installations::versionOf(const QString& program) const
{
    if (program.isEmpty())
        return {};
    const QString key = program + QString::number(QFileInfo(program).lastModified().toMSecsSinceEpoch());
    const QMutexLocker lock(&m_mutex);
    if (!m_versions.contains(key)) {
        constexpr int patienceMs = 5000;
        QProcess process;
        process.setWorkingDirectory(parentFolder(program));
        process.setStandardInputFile(QProcess::nullDevice());
        process.start(program, {u"--version"_s});
        process.waitForFinished(patienceMs);
        m_versions.insert(key,
                          firstMatch(uR"(^(?:Luanti|Minetest) (\d+(?:\.\d+)+))"_s, process.readAllStandardOutput()));
    }
    return m_versions.value(key);
}

GameInstallation Installations::system() const
{
    GameInstallation found{.server = findProgram({u"luantiserver"_s, u"minetestserver"_s}),
                           .userData = pathsFromEnvironment("USER_PATH").value(0, usualUserData())};
    QString client = findProgram({u"luanti"_s, u"minetest"_s});
    if (client.startsWith(u"/snap/"))
        client.clear();
    if (client.isEmpty())
        client = programIn(platform::applicationFolders(u"Luanti"_s) + platform::applicationFolders(u"Minetest"_s));
    if (!client.isEmpty())
        found.command = {client};
    for (const QString& program : {client, found.server}) {
        if (found.sharedData.isEmpty() && !program.isEmpty())
            found.sharedData = sharedDataUnder(parentFolder(parentFolder(QFileInfo(program).canonicalFilePath())));
    }
    // The server answers sooner, as it loads no libraries for graphics.
    found.version =
        versionOf(client.isEmpty() || parentFolder(client) == parentFolder(found.server) ? found.server : client);
    return found;
}

std::optional<GameInstallation> Installations::at(const QString& folder) const
{
    GameInstallation found{.format = &m_luanti, .source = Source::Added, .userData = folder};
    if (QFileInfo::exists(folder + u"/builtin/init.lua"_s)) {
        const QString client = programIn({folder});
        found.server = programIn({folder}, u"server"_s);
        found.command = client.isEmpty() ? QStringList() : QStringList{client};
        found.sharedData = folder;
        found.version = versionOf(found.server.isEmpty() ? client : found.server);
    } else if (!QFileInfo(folder + u"/worlds"_s).isDir()) {
        return {};
    }
    return found;
}

std::vector<GameInstallation> Installations::all() const
{
    std::vector<GameInstallation> all{system(), flatpak(u"org.luanti.luanti"_s), flatpak(u"net.minetest.Minetest"_s),
                                      snap(u"luanti"_s), snap(u"minetest"_s)};
    std::erase_if(all, [](const GameInstallation& one) {
        return one.command.isEmpty() && one.server.isEmpty() && !QFileInfo(one.userData).isDir();
    });
    for (const QString& folder : addedGameFolders()) {
        if (auto added = at(folder))
            all.push_back(std::move(*added));
    }
    for (GameInstallation& one : all)
        one.format = &m_luanti;
    std::ranges::stable_partition(all, [](const GameInstallation& one) { return !one.command.isEmpty(); });
    return all;
}

} // namespace mortise::luanti
