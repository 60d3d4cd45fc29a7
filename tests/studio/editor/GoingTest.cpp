#include "EditorDriver.h"
#include "change/Change.h"
#include "state/KnownFolders.h"

#include <QAbstractItemView>
#include <QApplication>

using namespace mortise;
using namespace mortise::test;

namespace {

const QString script = u"boat/main.lua"_s;

bool hasKeyboard(EditorDriver& app, const QString& panel)
{
    return eventually([&] { return app.find(panel)->isAncestorOf(QApplication::focusWidget()); });
}

void goTo(EditorDriver& app, const QString& words)
{
    app.press(Qt::CTRL | Qt::Key_K);
    app.write(words + u'\n');
}

bool writeNote(EditorDriver& app, const Folder& folder)
{
    Change change(u"Write a note"_s);
    return change.write(folder.path(u"note.txt"_s), std::nullopt, "text") && app.studio().session.apply(change);
}

} // namespace

/// Where the keyboard and the open files end up.
class GoingTest : public QObject {
    Q_OBJECT

private slots:
    void goToAnythingTakesTheKeyboardAlong()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        QVERIFY(writeNote(app, *folder) && app.settle());
        const QByteArray before = folder->read(script);
        app.press(Qt::ALT | Qt::Key_1);
        QVERIFY(hasKeyboard(app, u"mods"_s));
        goTo(app, script);
        QVERIFY(hasKeyboard(app, u"source"_s));
        app.type(u"x"_s);
        QCOMPARE(app.document().bytes(), "x" + before);
        app.press(Qt::CTRL | Qt::Key_Z);
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(app.settleEdits());
        QCOMPARE(app.document().bytes(), before);
        QCOMPARE(folder->read(u"note.txt"_s), "text");

        app.press(Qt::CTRL | Qt::Key_4);
        QVERIFY(hasKeyboard(app, u"manage"_s));
        goTo(app, u"tides.level"_s);
        QVERIFY(hasKeyboard(app, u"source"_s));
        goTo(app, u"boat"_s);
        QVERIFY(hasKeyboard(app, u"graph"_s));
    }

    void followsAFunctionAcrossAGamesMods()
    {
        const Folder folder{{u"wool/init.lua"_s, "wool = {}\n\nfunction wool.dye(pos) end\n"},
                            {u"farm/mod.conf"_s, "depends = wool\n"},
                            {u"farm/init.lua"_s, "local w = wool\nw.dye()\n"}};
        EditorDriver app(folder.path());
        QVERIFY(app.settle());
        goTo(app, u"wool.dye"_s);
        QVERIFY(hasKeyboard(app, u"source"_s));
        QCOMPARE(app.place(), u"wool/init.lua:3"_s);

        app.open(folder.path(u"farm/init.lua"_s), 2, 4);
        app.press(Qt::Key_F12);
        QVERIFY(eventually([&] { return app.place() == u"wool/init.lua:3"; }));
    }

    void theOpenFilesComeBack()
    {
        const auto folder = harbour();
        folder->write(script, "-- one\n-- two\n-- three\n");
        folder->write(u"boat/gone.lua"_s, "");
        {
            EditorDriver app(folder->path());
            for (const QString& file : {u"sea/main.lua"_s, script, u"boat/gone.lua"_s, u"boat/boat.ulmod"_s})
                app.open(file);
            app.open(script, 3);
            app.press(Qt::CTRL | Qt::Key_1);
            QVERIFY(app.window().close());
        }
        QVERIFY(QFile::remove(folder->path(u"boat/gone.lua"_s)));
        EditorDriver app(folder->path(), StudioDriver::Settings::Kept);
        QVERIFY(eventually([&] { return app.tabs().allDocuments().size() == 3; }));
        QCOMPARE(app.tabs().allDocuments().first()->path(), folder->path(u"sea/main.lua"_s));
        QCOMPARE(app.place(), script + u":3"_s);
        QVERIFY(app.find(u"graph"_s)->isVisible());
    }

    void theOpenFilesAreKeptWithoutClosingTheWindow()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.open(script);
        const studio::KnownFolders known(app.studio().settings);
        QVERIFY(eventually([&] { return known.openFiles(folder->path()).size() == 1; }));
    }

    void aProblemTakesTheKeyboardToItsLine()
    {
        const auto folder = harbour();
        folder->write(script, "\nServices.tides.levle('x')\n");
        EditorDriver app(folder->path());
        app.press(Qt::ALT | Qt::Key_4);
        auto* list = app.find<QAbstractItemView>(u"Problem list"_s);
        StudioDriver::clickRow(list, StudioDriver::findRow(list, u"unknown-function"_s));
        QVERIFY(hasKeyboard(app, u"source"_s));
        QCOMPARE(app.place(), script + u":2"_s);
    }

    void undoInAReadOnlyFileLeavesTheWorkspaceAlone()
    {
        const auto folder = harbour();
        const Folder library{{u"lib/lib.ulmod"_s, ""}, {u"lib/main.lua"_s, "-- theirs\n"}};
        EditorDriver app(folder->path());
        app.studio().session.setLibraries({library.path()});
        QVERIFY(writeNote(app, *folder) && app.settle());
        goTo(app, u"lib/main.lua"_s);
        QVERIFY(hasKeyboard(app, u"source"_s) && app.document().isReadOnly());
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(app.settle());
        QCOMPARE(folder->read(u"note.txt"_s), "text");
    }

    void undoSaysWhatItUndidAndCanBeRedone()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        QVERIFY(writeNote(app, *folder) && app.settle());
        const auto says = [&](const QString& text, bool hasNote) {
            return eventually([&] { return app.visibleText().contains(text); }) && app.settle() &&
                   QFileInfo::exists(folder->path(u"note.txt"_s)) == hasNote;
        };
        app.press(Qt::ALT | Qt::Key_1);
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(says(u"Undone: Write a note"_s, false));
        app.click(u"Redo"_s);
        QVERIFY(says(u"Redone: Write a note"_s, true));
        app.press(Qt::ALT | Qt::Key_1);
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(says(u"Undone: Write a note"_s, false));
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(eventually([&] { return QFileInfo::exists(folder->path(u"note.txt"_s)); }) && app.settle());
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(says(u"no change to redo"_s, true));
    }

    void aRenamedFolderIsFollowedWithItsUnsavedText()
    {
        const Folder folder{{u"old/mods/boat/boat.ulmod"_s, ""},
                            {u"old/mods/boat/main.lua"_s, "-- saved\n"},
                            {u"old/game/sea/sea.ulmod"_s, ""}};
        EditorDriver app;
        studio::KnownFolders(app.studio().settings)
            .setLibraries(folder.path(u"old/mods"_s), {folder.path(u"old/game"_s)});
        app.window().openFolder(folder.path(u"old/mods"_s));
        QVERIFY(app.settle());
        app.open(script);
        app.write(u"-- mine\n"_s);
        QVERIFY(QDir().rename(folder.path(u"old"_s), folder.path(u"new"_s)));
        app.press(Qt::CTRL | Qt::Key_S); // Before the watcher can have told.
        QVERIFY(eventually([&] { return app.studio().session.root() == folder.path(u"new/mods"_s); }));
        QVERIFY(app.settleEdits());
        QVERIFY(app.visibleText().contains(u"and is open there"));
        QCOMPARE(app.studio().session.libraries(), QStringList{folder.path(u"new/game"_s)});
        QVERIFY(app.document().isModified());
        app.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(folder.read(u"new/mods/boat/main.lua"_s), "-- mine\n-- saved\n");
        QVERIFY(!QFileInfo::exists(folder.path(u"old"_s)));
    }
};

MORTISE_TEST(GoingTest)
#include "GoingTest.moc"
