#include "Records.h"

#include <QDirIterator>

using namespace mortise;
using test::Records;
using test::World;

namespace {

/// Prints every item, recipe and alias, and the order of the game's rules, which follows that of its mods.
const QByteArray witness = R"(
local function text(value, depth)
    if type(value) == "function" or depth > 5 then return "?" end
    if type(value) ~= "table" then return (tostring(value):gsub("%c", " ")) end
    local parts = {}
    for key, item in pairs(value) do parts[#parts + 1] = tostring(key) .. "=" .. text(item, depth + 1) end
    table.sort(parts)
    return "{" .. table.concat(parts, ",") .. "}"
end
minetest.after(0, function()
    local lines = {}
    for name, item in pairs(minetest.registered_items) do
        lines[#lines + 1] = text(item, 0)
        for _, recipe in ipairs(name ~= "" and minetest.get_all_craft_recipes(name) or {}) do
            lines[#lines + 1] = text(recipe, 0)
        end
    end
    for name, target in pairs(minetest.registered_aliases) do lines[#lines + 1] = name .. " " .. target end
    for name in pairs(_G) do lines[#lines + 1] = "global " .. name end
    table.sort(lines)
    for _, line in ipairs(lines) do print("SEEN " .. line) end
    for _, rule in ipairs(minetest.registered_abms) do print("SEEN " .. rule.mod_origin) end
end)
)";

QStringList seenIn(const QStringList& lines)
{
    return lines.filter(QRegularExpression("^SEEN "));
}

QStringList filesIn(const QString& folder)
{
    QStringList files;
    for (QDirIterator all(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         all.hasNext();) {
        const QFileInfo file = all.nextFileInfo();
        files << file.filePath() + ' ' + file.lastModified().toString(Qt::ISODateWithMs);
    }
    files.sort();
    return files;
}

} // namespace

/// The probe and the scratch world change nothing, for the mods or for the player.
class FidelityTest : public QObject {
    Q_OBJECT

    test::OwnHome m_home;

private slots:
    void modsRegisterTheSameInTheSameOrder()
    {
        World world({{"mods/witness/init.lua", witness}});
        QByteArray list = "gameid = minetest\nbackend = sqlite3\nload_mod_witness = true\n";
        int number = 0;
        for (const QString place : {"worlds/w/worldmods/", "mods/"}) {
            for (const QString pack : {"", "pack/", "pack/inner/", "pack-2/"}) {
                if (!pack.isEmpty())
                    world.write(place + pack + "modpack.conf", "");
                for (const QByteArray needs : {"", "default", "", "stairs, wool"}) {
                    // Folders and names sort in different ways.
                    const QByteArray id = 'm' + QByteArray::number(++number * 37 % 101);
                    const QString folder = place + pack + 'f' + QString::number(number * 53 % 101);
                    world.write(folder + "/mod.conf", "name = " + id + "\ndepends = " + needs);
                    world.write(folder + "/init.lua", "print('SEEN " + id + " after ' .. #minetest.registered_abms)");
                    list += "load_mod_" + id + " = true\n";
                }
            }
        }
        world.write("worlds/w/world.mt", list);

        const QStringList traced = seenIn(Records(world.path(), {"--frames=1"}).fields("print", {"text"}));
        const QStringList quiet = seenIn(Records(world.path(), {"--frames=1", "--quiet"}).fields("print", {"text"}));
        const QStringList plain = seenIn(world.play(2).output.split('\n'));
        QVERIFY(plain.size() > 800);
        QCOMPARE(traced, plain);
        QCOMPARE(quiet, plain);
    }

    void aGamesFirstModIsWatchedAndKeepsItsPlace()
    {
        const World world({{"games/g/game.conf", "title = G\nfirst_mod = a\n"},
                           {"games/g/mods/a/init.lua", "print('SEEN a')"},
                           {"games/g/mods/b/init.lua", "print('SEEN b')"},
                           {"games/g/mods/c/init.lua", "print('SEEN c')"},
                           {"games/g/mods/c/mod.conf", "name = c\ndepends = a"}});
        const Records run(world.path(), {"--frames=0"});
        QCOMPARE(seenIn(run.fields("print", {"text"})), seenIn(world.play().output.split('\n')));
        QVERIFY(run.fields("print", {"file", "line", "text"}).contains("../../games/g/mods/a/init.lua 1 SEEN a"));
    }

    void modsGetTheRealGlobals()
    {
        const World world({{"games/g/mods/a/init.lua", "local function early() return getfenv(1) == _G end\n"
                                                       "made = 1\n"
                                                       "print(rawget(_G, 'made'), getfenv(1) == _G, early())\n"},
                           {"games/g/mods/b/init.lua", "\nlocal x = undeclared"}});
        const QString prints = Records(world.path(), {"--frames=0"}).fields("print", {"text"}).join('\n');
        VERIFY_CONTAINS(prints, "1\ttrue\ttrue");
        VERIFY_CONTAINS(prints, "\"undeclared\" accessed at ../../games/g/mods/b/init.lua:2");
    }

    void thePlayersFilesStayAndTheServerIsConfined()
    {
        const World world(
            {{"minetest.conf", "colour = blue\nbind_address = 127.0.0.2\nsecure.enable_security = false\n"
                               "secure.trusted_mods = a\nopen = \"\"\"\nnever closed"},
             {"worlds/w/map.sqlite", "precious"},
             {"mods/off/init.lua", "error('off')"},
             {"mods/a/init.lua", "local get = function(key) return minetest.settings:get(key) end\n"
                                 "print(get('colour'), get('bind_address'), get('server_announce'))\n"
                                 "print('trusted', minetest.request_insecure_environment() ~= nil, os.execute)\n"
                                 "minetest.settings:set('colour', 'green') minetest.settings:write()\n"
                                 "io.open(minetest.get_worldpath() .. '/map.sqlite', 'w'):close()"}},
            "load_mod_a = true\n");
        qputenv("HOME", QFile::encodeName(world.home.path()));
        const QStringList before = filesIn(world.home.path());
        const Records run(world.path(), {"--frames=1"});
        qputenv("HOME", QFile::encodeName(m_home.folder.path()));
        QCOMPARE(run.fields("start", {"mod"}), QStringList("a"));
        VERIFY_CONTAINS(run.fields("print", {"text"}).join('\n'), "blue\t127.0.0.1\tfalse\ntrusted\tfalse\tnil");
        QCOMPARE(filesIn(world.home.path()), before);
    }
};

MORTISE_TEST(FidelityTest)
#include "FidelityTest.moc"
