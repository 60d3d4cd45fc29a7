#include "World.h"
#include "support/Test.h"

#include <QJsonArray>

using namespace mortise;
using namespace mortise::test;

namespace {

constexpr auto settingTypes =
    "[Mobs]\n# How fast.\nspeed (Speed) int 5 1 10\non (On) bool true\nrate (Rate) float 0.5 0\n"
    "mode (Mode) enum easy easy,hard\nkinds (Kinds) flags cows cows,pigs\nat (At) v3f (0, 0, 0)\n"
    "word (Word) string two words\nhills (Hills) noise_params_2d 0, 1, (9, 9, 9), 5, 3, 0.5, 2\n"
    "secure.trusted_mods (Trusted) string\n[Hide: Old]\nold (Old) bool false\n";

constexpr auto prototypes =
    "local prefix = 'a-'\nrequire('more.colours')\ndata:extend({\n"
    "{type = 'int-setting', name = prefix .. 'size', setting_type = 'startup', default_value = 80,"
    " minimum_value = -5, maximum_value = 250},\n"
    "{type = 'string-setting', name = 'a-mode', setting_type = 'runtime-global', default_value = 'x',"
    " allowed_values = {'x', 'y'}},\n"
    "{type = 'bool-setting', name = 'a-secret', setting_type = 'startup', hidden = true}})";

QByteArray text(const QByteArray& utf8)
{
    return '\0' + (char(utf8.size()) + utf8);
}

QByteArray dictionary(const QList<std::pair<QByteArray, QByteArray>>& entries)
{
    QByteArray bytes = "\5\0"_ba + char(entries.size()) + "\0\0\0"_ba;
    for (const auto& [key, value] : entries)
        bytes += text(key) + value;
    return bytes;
}

/// A mod-settings.dat of Factorio 2.0.60, with a setting that no mod shows and a flag that the game may set.
QByteArray settingsFile(char size, const QList<std::pair<QByteArray, QByteArray>>& global = {})
{
    const QByteArray startup = dictionary({{"a-size", dictionary({{"value", "\6\0"_ba + size + QByteArray(7, 0)}})},
                                           {"computed", dictionary({{"value", "\1\1\1"}})}});
    return "\2\0\0\0\x3C\0\0\0\0"_ba + dictionary({{"startup", startup}, {"runtime-global", dictionary(global)}});
}

Outcome settings(const QString& path, const QStringList& words)
{
    return runMortise(QStringList{"settings", "--in", path} + words);
}

QString listed(const QString& path)
{
    QStringList all;
    for (const QJsonValue setting : settings(path, {"--format=json"}).json()["settings"].toArray())
        all.append(setting["name"].toString() + '=' + setting["value"].toString());
    return all.join("; ");
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

    static void writeFactorioMod(const Folder& folder)
    {
        folder.write("a/info.json", "{\"name\": \"a\", \"version\": \"1.0.0\", \"title\": \"A\", \"author\": \"A\", "
                                    "\"factorio_version\": \"2.0\"}");
        folder.write("a/settings.lua", prototypes);
        folder.write("a/more/colours.lua", "data:extend{{type = 'color-setting', name = 'a-tint', setting_type = "
                                           "'startup', default_value = {r = 255, b = 51}}}");
        folder.write("a/locale/en/a.cfg", "[mod-setting-name]\na-size=Bag size\n");
    }

private slots:
    void listsLuantisSettings()
    {
        const World world({{"games/g/settingtypes.txt", "own (Own) int 1\n"},
                           {"games/g/minetest.conf", "rate = 2\n"},
                           {"mods/a/init.lua", ""},
                           {"mods/a/settingtypes.txt", settingTypes},
                           {"mods/off/init.lua", ""},
                           {"mods/off/settingtypes.txt", "unseen (Unseen) int 1\n"},
                           {"minetest.conf", "on = no\nhills = {\n\tscale = 4\n\toffset = 3\n\tspeed = 9\n}\n"}},
                          "load_mod_a = true\n");
        QCOMPARE(listed(world.path()),
                 "own=1; speed=5; on=false; rate=2; mode=easy; kinds=cows; at=(0, 0, 0); word=two words; hills=3, 4");
        VERIFY_CONTAINS(settings(world.path(), {"speed"}).out, "How fast.");
        VERIFY_CONTAINS(settings(world.path(), {"sped"}).err, "Did you mean 'speed'?");
        world.write("minetest.conf", "speed = 7 # faster\n");
        VERIFY_CONTAINS(settings(world.path(), {}).err, "'speed' cannot be '7 # faster'");
    }

    void checksAValue_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("stored");
        const auto row = [](const char* name, const char* typed, const char* stored = "") {
            QTest::addRow("%s %s", name, typed) << name << typed << stored;
        };
        row("speed", "10", "10");
        row("speed", "11");
        row("speed", "1.5");
        row("rate", "1e3", "1e3");
        row("rate", "1,5");
        row("rate", "nan");
        row("rate", "-1");
        row("on", "No", "false");
        row("on", "maybe");
        row("mode", "Hard");
        row("kinds", "pigs, nocows", "pigs,nocows");
        row("kinds", "hens");
        row("at", "1,2,-3", "(1, 2, -3)");
        row("at", "(1, 2)");
        row("hills", "1, 2, (3, 3, 3), 4, 5, 0.6, 2, eased", "1, 2, (3, 3, 3), 4, 5, 0.6, 2, eased");
        row("word", "x\nsecure.enable_security = false");
        row("word", "{");
        row("secure.trusted_mods", "a");
    }

    void checksAValue()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, typed);
        QFETCH(const QString, stored);
        const World world({{"games/g/mods/a/init.lua", ""}, {"games/g/mods/a/settingtypes.txt", settingTypes}});
        QCOMPARE(settings(world.path(), {"--", name, typed}).exit, stored.isEmpty() ? 1 : 0);
        QCOMPARE(QString(world.read("minetest.conf")), stored.isEmpty() ? QString() : name + " = " + stored + '\n');
    }

    void changesOnlyTheValueInMinetestConf()
    {
        const QByteArray before =
            "\uFEFF# Mine\r\nspeed = 1\r\nmotd = caf\xE9\r\ng = {\r\n speed = 2\r\n}\r\n  speed=3  \r\nlast = 1";
        const World world({{"games/g/mods/a/init.lua", "print('SPEED ' .. minetest.settings:get('speed'))"},
                           {"games/g/mods/a/settingtypes.txt", settingTypes},
                           {"minetest.conf", before}});
        QCOMPARE(settings(world.path(), {"speed", "7"}).exit, 0);
        QCOMPARE(world.read("minetest.conf"), QByteArray(before).replace("speed=3", "speed=7"));
        VERIFY_CONTAINS(world.play().output, "SPEED 7");
        QCOMPARE(settings(world.path(), {"speed", "--reset"}).exit, 0);
        QCOMPARE(world.read("minetest.conf"),
                 QByteArray(before).replace("speed = 1\r\n", "").replace("  speed=3  \r\n", ""));
        QCOMPARE(runMortise({"undo", "--steps=2", "--in", world.path()}).exit, 0);
        QCOMPARE(world.read("minetest.conf"), before);

        world.write("minetest.conf", "motd = \"\"\"\nnever closed\n");
        VERIFY_CONTAINS(settings(world.path(), {"speed", "7"}).err, "never closed");
    }

    void changesOnlyTheValueInModSettings()
    {
        const Folder folder{{"mod-settings.dat", settingsFile(90)}};
        writeFactorioMod(folder);
        QCOMPARE(listed(folder.path()), "a-size=90; a-mode=x; a-tint=1, 0, 0.2, 1; computed=true");
        VERIFY_CONTAINS(settings(folder.path(), {"a-size"}).out, "Bag size");
        VERIFY_CONTAINS(settings(folder.path(), {"a-size", "251"}).err, "from -5 to 250");

        QCOMPARE(settings(folder.path(), {"a-size", "100"}).exit, 0);
        QCOMPARE(folder.read("mod-settings.dat"), settingsFile(100));
        QCOMPARE(settings(folder.path(), {"a-mode", "y"}).exit, 0);
        QCOMPARE(folder.read("mod-settings.dat"),
                 settingsFile(100, {{"a-mode", dictionary({{"value", "\3\0"_ba + text("y")}})}}));
        QCOMPARE(runMortise({"undo", "--steps=2", "--in", folder.path()}).exit, 0);
        QCOMPARE(folder.read("mod-settings.dat"), settingsFile(90));
    }

    void makesModSettingsAndLeavesADamagedOne()
    {
        const Folder folder;
        writeFactorioMod(folder);
        QCOMPARE(settings(folder.path(), {"a-tint", "0,0.5,1"}).exit, 0);
        QVERIFY(folder.read("mod-settings.dat").startsWith("\2\0\0\0\0\0\0\0\0\5\0\3"_ba));
        VERIFY_CONTAINS(listed(folder.path()), "a-tint=0, 0.5, 1, 1");

        for (const QByteArray& damaged : {settingsFile(1).chopped(1), QByteArray(settingsFile(1) + 'x')}) {
            folder.write("mod-settings.dat", damaged);
            VERIFY_CONTAINS(settings(folder.path(), {"a-size", "2"}).err, "is damaged");
            QCOMPARE(folder.read("mod-settings.dat"), damaged);
        }
    }
};

MORTISE_TEST(SettingsTest)
#include "SettingsTest.moc"
