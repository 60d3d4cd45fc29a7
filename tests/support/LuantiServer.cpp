#include "support/LuantiServer.h"

#include "support/Folder.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mortise::test {
namespace {

constexpr auto probeName = "mortise_test_probe";
constexpr auto probeCode = R"(
local steps = 0
minetest.register_globalstep(function()
    steps = steps + 1
    if steps == 1 then
        for _, name in ipairs(minetest.get_modnames()) do print("LOADED " .. name .. " " .. minetest.get_modpath(name)) end
    end
    if steps == tonumber(minetest.settings:get("probe_steps")) then minetest.request_shutdown() end
end)
)";

void writeFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(parentFolder(path));
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
}

QString runOnce(const QString& home, const QString& world, int steps)
{
    const Result<QByteArray> settings = diskFiles()->read(home + "/.minetest/minetest.conf");
    const QByteArray port = QByteArray::number(QRandomGenerator::global()->bounded(20'000, 30'000));
    const Folder scratch{{"server.conf", (settings ? *settings : QByteArray()) +
                                             "\nbind_address = 127.0.0.1\nipv6_server = false\n"
                                             "prometheus_listener_address = 127.0.0.1:0\n"
                                             "server_announce = false\nport = " +
                                             port + "\nprobe_steps = " + QByteArray::number(steps) + '\n'}};
    QProcess server;
    server.setEnvironment({"HOME=" + home, "PATH=" + qEnvironmentVariable("PATH"), "LC_ALL=C.UTF-8"});
    server.start(luantiServer(), {"--world", world, "--config", scratch.path("server.conf"), "--logfile",
                                  home + "/.minetest/debug.txt"});
    if (!server.waitForFinished(120'000))
        qFatal("the Luanti server did not stop: %s", server.readAllStandardError().constData());
    // Merged, the lines of its two threads would cut into each other.
    return QString::fromUtf8(server.readAllStandardError() + '\n' + server.readAllStandardOutput());
}

} // namespace

QString luantiServer()
{
    const QStringList folders = qEnvironmentVariable("PATH").split(u':') << "/usr/games";
    for (const char* name : {"luantiserver", "minetestserver"}) {
        if (const QString program = QStandardPaths::findExecutable(name, folders); !program.isEmpty())
            return program;
    }
    qFatal("These tests need Debian's luanti-server or minetest-server.");
}

ServerRun runLuantiServer(const QString& home, const QString& world, int steps)
{
    const QString worldMods = world + "/worldmods";
    const bool hadWorldMods = QFileInfo::exists(worldMods);
    const QString probe = worldMods + '/' + probeName;
    writeFile(probe + "/init.lua", probeCode);
    writeFile(probe + "/mod.conf", "name = " + QByteArray(probeName));
    QDir().mkpath(home + "/.minetest");

    ServerRun run;
    // The port is picked at random, so another test may hold it.
    for (int tries = 0; tries == 0 || (tries < 5 && run.output.contains("Failed to bind socket")); ++tries)
        run.output = runOnce(home, world, steps);
    QDir(hadWorldMods ? probe : worldMods).removeRecursively();

    const QRegularExpression loadedLine(R"(^LOADED (\S+) (.*)$)", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& line : loadedLine.globalMatch(run.output))
        run.loaded.insert(line.captured(1), QFileInfo(line.captured(2)).canonicalFilePath());
    run.started = run.loaded.remove(probeName) > 0;
    return run;
}

} // namespace mortise::test
