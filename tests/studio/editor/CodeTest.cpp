#include "EditorDriver.h"
#include "runtime/RecordFormat.h"

#include <QListWidget>

#include <QComboBox>
#include <QToolButton>

using namespace mortise;
using namespace mortise::test;

class CodeTest : public QObject {
    Q_OBJECT

private slots:
    void fromNewModToHotReload()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QVERIFY(app.awaitDialog());
        app.type(u"sea"_s);
        VERIFY_CONTAINS(app.visibleText(app.find(u"preview"_s)), u"already"_s);
        app.write(u"gull\n"_s);
        QVERIFY(app.awaitDialog(false));
        QCOMPARE(app.place(), u"seagull/main.lua:1"_s);
        QCOMPARE(app.studio().selection.current(), studio::Subject::mod(u"seagull"_s));

        app.press(Qt::CTRL | Qt::Key_End);
        app.write(u"function loaded()\nprint(\"level \" .. Services.tides.level(\"x\"))\nend"_s);
        QVERIFY(app.document().bytes().endsWith(
            "function loaded()\n  print(\"level \" .. Services.tides.level(\"x\"))\nend"));
        QVERIFY(app.settleEdits());
        QCOMPARE(app.document().findings().size(), 1U);
        QCOMPARE(app.document().findings()[0].diagnostic.rule, u"undeclared-service"_s);
        app.press(Qt::Key_Up);
        app.press(Qt::ALT | Qt::Key_Return);
        app.choose(u"as required"_s);
        QVERIFY(folder->read(u"seagull/seagull.ulmod"_s).endsWith("MODULE_SERVICES: tides\n"));
        QVERIFY(app.settleEdits());
        QVERIFY(app.document().findings().empty());

        QStringList printed;
        connect(&app.studio().run, &studio::RunController::received, &app.window(),
                [&](const std::vector<Record>& records) {
                    for (const Record& record : records)
                        printed += recordSummary(record);
                });
        app.press(Qt::CTRL | Qt::Key_S);
        app.press(Qt::Key_F5);
        QVERIFY(eventually([&] { return printed.join(u'\n').contains(u"level 3"); }));
        app.window().showPanel(u"source"_s);
        app.press(Qt::CTRL | Qt::Key_H);
        app.type(u"was reloaded"_s);
        app.press(Qt::Key_Tab);
        app.type(u"is new"_s);
        app.click(u"find.replaceAll"_s);
        app.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(eventually([&] { return printed.join(u'\n').contains(u"seagull is new."); }));

        printed.clear();
        app.studio().selection.select({});
        app.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(eventually([&] { return printed.join(u'\n').contains(u"seagull is new."); }));
    }

    void aFixInTheTextIsOneStepToUndo()
    {
        const auto folder = harbour();
        folder->write(u"boat/boat.ulmod"_s, "MODULE_SERVICE: tides\n");
        EditorDriver app(folder->path());
        app.open(u"boat/boat.ulmod"_s, 1, 2);
        QCOMPARE(app.document().findings().at(0).diagnostic.severity, Severity::Warning);
        QTest::mouseClick(app.find(u"gutter"_s), Qt::LeftButton, {}, {8, app.code().cursorRect().center().y()});
        app.choose(u"MODULE_SERVICES"_s);
        QCOMPARE(app.document().bytes(), "MODULE_SERVICES: tides\n");
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!app.document().isModified());
        QCOMPARE(app.document().bytes(), folder->read(u"boat/boat.ulmod"_s));
    }

    void completesAndExplains()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.open(u"boat/main.lua"_s, 4);
        app.type(u"Services.tides."_s);
        auto* list = app.find<QListWidget>(u"suggestions"_s);
        QVERIFY(eventually([&] { return list->isVisible() && list->item(0)->text() == u"level"; }));
        app.write(u"l\n"_s);
        QVERIFY(app.document().bytes().endsWith("Services.tides.level()"));
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.visibleText(&app.code()), u"<b>port: string</b>"_s);
        app.press(Qt::Key_Escape);

        const QPoint name = app.code().cursorRect(app.document().cursorOver({.start = {2, 26}})).center();
        QHelpEvent rest(QEvent::ToolTip, name, app.code().viewport()->mapToGlobal(name));
        QApplication::sendEvent(app.code().viewport(), &rest);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.visibleText(&app.code()), u"Old words."_s);
    }

    void goesToTheContractTheCodeAndTheCallers()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.open(u"boat/main.lua"_s, 2, 26);
        app.press(Qt::Key_F12);
        QTRY_COMPARE_WITH_TIMEOUT(app.place(), u"sea/Services/tides.ulservice:5"_s, 60'000);
        app.press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(app.place(), u"boat/main.lua:2"_s);
        app.press(Qt::CTRL | Qt::Key_F12);
        QTRY_COMPARE_WITH_TIMEOUT(app.place(), u"sea/main.lua:2"_s, 60'000);
        app.press(Qt::Key_End);
        app.press(Qt::Key_Left);
        app.press(Qt::Key_Left);
        app.press(Qt::SHIFT | Qt::Key_F12);
        auto* places = app.find<QTreeView>(u"Places"_s);
        QVERIFY(eventually([&] { return places->isVisible(); }));
        app.clickRow(places, app.findRow(places, u"boat/main.lua"_s));
        QCOMPARE(app.place(), u"boat/main.lua:2"_s);

        app.open(u"sea/main.lua"_s);
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        QVERIFY(eventually([&] { return app.visibleText().contains(u"Outline of main.lua"); }));
        QVERIFY(app.findRow(places, u"sea/main.lua"_s).isValid());
    }

    void anEmptyFolderOffersANewModOfAnyFormat()
    {
        const Folder folder;
        EditorDriver app(folder.path());
        QVERIFY(app.settle());
        const auto buttons = app.window().findChildren<QToolButton*>();
        const auto offer = std::ranges::find_if(buttons, [](const QToolButton* button) {
            return button->isVisible() && button->text().remove(u'&').startsWith(u"New Mod");
        });
        QVERIFY(offer != buttons.end());
        (*offer)->click();
        QVERIFY(app.awaitDialog());
        app.find<QComboBox>(u"Format"_s)->setCurrentText(u"Luanti"_s);
        app.write(u"gull\n"_s);
        QVERIFY(app.awaitDialog(false));
        QCOMPARE(app.place(), u"gull/init.lua:1"_s);
    }

    void endsAFunctionInsideACall()
    {
        const auto folder = harbour();
        folder->write(u"boat/a.lua"_s, {});
        EditorDriver app(folder->path());
        app.open(u"boat/a.lua"_s);
        app.write(u"pcall(function()\nf(1)\nend)"_s);
        QCOMPARE(app.document().bytes(), "pcall(function()\n  f(1)\nend)");
    }

    void indentsCommentsFoldsAndReplaces()
    {
        const auto folder = harbour();
        folder->write(u"boat/a.lua"_s, {});
        EditorDriver app(folder->path());
        app.open(u"boat/a.lua"_s);
        app.write(u"if a then\nending = {\n1"_s);
        app.press(Qt::CTRL | Qt::Key_End);
        app.write(u"\nelse\nf('x')\nend"_s);
        const QByteArray typed = "if a then\n  ending = {\n    1\n  }\nelse\n  f('x')\nend";
        QCOMPARE(app.document().bytes(), typed);

        app.press(Qt::CTRL | Qt::Key_A);
        app.press(Qt::Key_Tab);
        app.press(Qt::CTRL | Qt::Key_Slash);
        QVERIFY(app.document().bytes().startsWith("  -- if a then\n  --   ending"));
        app.press(Qt::CTRL | Qt::Key_Slash);
        app.press(Qt::Key_Backtab);
        QCOMPARE(app.document().bytes(), typed);

        const QTextBlock inner = app.document().text().findBlockByNumber(2);
        app.press(Qt::CTRL | Qt::Key_Home);
        app.press(Qt::CTRL | Qt::Key_BracketLeft);
        QVERIFY(!inner.isVisible());
        app.press(Qt::Key_Down);
        QCOMPARE(app.place(), u"boat/a.lua:5"_s);
        app.press(Qt::CTRL | Qt::Key_H);
        app.click(u"Regular expression"_s);
        app.click(u"Find"_s);
        app.type(u"(\\d)$"_s);
        QVERIFY(inner.isVisible());
        app.click(u"Replace with"_s);
        app.write(u"\\1, \\1\n"_s);
        QCOMPARE(inner.text(), u"    1, 1"_s);
    }

    void coloursFollowAnEditFarDown()
    {
        const auto folder = harbour();
        folder->write(u"boat/a.lua"_s, "\n" + QByteArray("local a = 1\n").repeated(2000));
        EditorDriver app(folder->path());
        app.open(u"boat/a.lua"_s);
        const auto lastColour = [&] {
            std::ignore = eventually([&] { return app.document().highlighter().isDone(); });
            return app.document()
                .text()
                .lastBlock()
                .previous()
                .layout()
                ->formats()
                .value(0)
                .format.foreground()
                .color();
        };
        QCOMPARE(lastColour(), app.studio().theme.colour(studio::Tone::Topic));
        QVERIFY(!app.document().isModified());
        app.type(u"--[["_s);
        app.press(Qt::Key_Delete);
        QCOMPARE(lastColour(), app.studio().theme.colour(studio::Tone::Muted));
    }

    void theTreeFollowsOtherPrograms()
    {
        const auto folder = harbour();
        folder->write(u"boat/lib/b.lua"_s, "");
        EditorDriver app(folder->path());
        app.showPanel(u"files"_s);
        app.open(u"boat/lib/b.lua"_s);
        const auto* tree = app.find<QTreeView>(u"File tree"_s);
        const QPersistentModelIndex lib = tree->currentIndex().parent();
        const auto shows = [&](const QStringList& names) {
            return eventually([&] {
                QStringList rows;
                for (int row = 0; row < tree->model()->rowCount(lib); ++row)
                    rows += tree->model()->index(row, 0, lib).data().toString();
                return rows == names;
            });
        };
        for (const QString& file : {u"a.lua"_s, u"C.png"_s, u".hidden"_s, u"z/deep.lua"_s})
            folder->write(u"boat/lib/"_s + file, "");
        QVERIFY(shows({u"z"_s, u"a.lua"_s, u"b.lua"_s, u"C.png"_s}));
        QCOMPARE(tree->currentIndex().data().toString(), u"b.lua"_s);

        // As an update does it: the whole mod is swapped for another.
        folder->write(u".new/lib/b.lua"_s, "");
        QDir root(folder->path());
        QVERIFY(root.rename(u"boat"_s, u".old"_s) && root.rename(u".new"_s, u"boat"_s));
        QVERIFY(shows({u"b.lua"_s}));
        QVERIFY(tree->isExpanded(lib));
    }

    void theTreeOpensMakesAndDeletesFiles()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.showPanel(u"files"_s);
        auto* tree = app.find<QTreeView>(u"File tree"_s);
        // The tree follows the watcher, so a row may come late.
        const auto awaitRow = [&](const QString& name) {
            QModelIndex row;
            std::ignore = eventually([&] {
                const QModelIndex first = tree->model()->index(0, 0, tree->rootIndex());
                row = tree->model()->match(first, Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
                return row.isValid();
            });
            tree->scrollTo(row);
            return row;
        };
        app.clickRow(tree, awaitRow(u"boat"_s));
        app.clickRow(tree, awaitRow(u"main.lua"_s));
        QCOMPARE(app.place(), u"boat/main.lua:1"_s);
        app.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(app.awaitDialog());
        app.write(u"lib/new.lua\n"_s);
        QVERIFY(app.awaitDialog(false));
        QCOMPARE(app.place(), u"boat/lib/new.lua:1"_s);

        const auto pick = [&](const QString& file, const QString& entry) {
            QContextMenuEvent click(QContextMenuEvent::Mouse, tree->visualRect(awaitRow(file)).center(), {});
            QApplication::sendEvent(tree->viewport(), &click);
            app.choose(entry);
        };
        pick(u"new.lua"_s, u"Rename"_s);
        app.press(Qt::Key_Escape);
        QVERIFY(app.awaitDialog(false));
        QCOMPARE(app.place(), u"boat/lib/new.lua:1"_s);
        pick(u"new.lua"_s, u"Rename"_s);
        app.write(u"ropes.lua\n"_s);
        QVERIFY(app.awaitDialog(false));
        QCOMPARE(QDir(folder->path(u"boat/lib"_s)).entryList(QDir::Files), QStringList{u"ropes.lua"_s});
        QCOMPARE(app.place(), u"boat/lib/ropes.lua:1"_s);
        pick(u"ropes.lua"_s, u"Delete"_s);
        QVERIFY(app.settle());
        QVERIFY(!QFile::exists(folder->path(u"boat/lib/ropes.lua"_s)));
    }
};

MORTISE_TEST(CodeTest)
#include "CodeTest.moc"
