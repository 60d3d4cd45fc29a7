#include "Fixtures.h"
#include "state/KnownFolders.h"
#include "widgets/Controls.h"
#include "window/Workbench.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTextDocument>
#include <QTreeView>

using namespace mortise;
using namespace mortise::test;
using studio::Subject;

class OpeningTest : public QObject {
    Q_OBJECT

    static QString reasonOf(const QAbstractItemView* list, const QString& mod)
    {
        return StudioDriver::findRow(list, mod).data(Qt::AccessibleDescriptionRole).toString();
    }

private slots:
    void aMissingPathIsNamed()
    {
        const Folder folder;
        StudioDriver driver(folder.path(u"nowhere"_s));
        VERIFY_CONTAINS(driver.visibleText(driver.find(u"notices"_s)), u"nowhere"_s);
        QVERIFY(driver.find(u"welcome"_s)->isVisible());
        QVERIFY(studio::KnownFolders(driver.studio().settings).recent().isEmpty());
    }

    void anEmptyFolderSaysSo()
    {
        const Folder folder;
        StudioDriver driver(folder.path());
        VERIFY_CONTAINS(driver.visibleText(driver.find(u"mods"_s)), folder.open()->diagnostics.at(0).message);
        QVERIFY(!driver.find(u"run.main"_s)->isEnabled());
        QVERIFY(driver.find(u"problems"_s)->isVisible());
    }

    void badModsAreExplainedAndTheOthersLoad()
    {
        const Folder folder{{u"good/good.ulmod"_s, "MODULE_VERSION: 1\n"},
                            {u"broken/broken.ulmod"_s, "MODULE_UNIQUEID: not an id!\n"},
                            {u"linked/linked.ulmod"_s, "MODULE_VERSION: 1\n"}};
        QVERIFY(QFile::link(folder.path(u"gone.lua"_s), folder.path(u"linked/main.lua"_s)));
        StudioDriver driver(folder.path());
        const auto* list = driver.find<QTreeView>(u"Mod list"_s);
        QCOMPARE(reasonOf(list, u"good"_s), u"Loads"_s);
        VERIFY_CONTAINS(reasonOf(list, u"broken"_s), u"not an id!"_s);
        QVERIFY(getsRow(driver.find<QTreeView>(u"Problem list"_s), u"linked/main.lua"_s));
    }

    void theListAndTheDetailsShareTheSelection()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        auto* list = driver.find<QTreeView>(u"Mod list"_s);
        const QAbstractItemModelTester tester(list->model());
        StudioDriver::clickRow(list, StudioDriver::findRow(list, u"sea"_s));
        QCOMPARE(driver.studio().selection.current(), Subject::mod(u"sea"_s));
        QVERIFY(shows(driver, u"requires tides"_s, u"details"_s));

        folder.write(u"anchor/anchor.ulmod"_s, "MODULE_VERSION: 1\n");
        QVERIFY(getsRow(list, u"anchor"_s));
        QCOMPARE(list->selectionModel()->selectedRows().value(0).data().toString(), u"sea"_s);

        driver.click(u"Filter mods"_s);
        driver.type(u"shi"_s);
        QCOMPARE(list->model()->rowCount(), 1);
        QCOMPARE(driver.studio().selection.current(), Subject::mod(u"sea"_s));

        driver.studio().selection.select(Subject::service(u"tides"_s));
        QVERIFY(shows(driver, u"The height of the water."_s, u"details"_s));
        QVERIFY(shows(driver, u"level(port: string, hour: int?) → int"_s, u"details"_s));
    }

    void textFromModsStaysText()
    {
        const QString markup = u"<b>bold</b><img src='x'>"_s;
        const Folder folder{{u"a/a.ulmod"_s, "MODULE_PROVIDES: s\nMODULE_DESCRIPTION: " + markup.toUtf8()},
                            {u"a/Services/s.ulservice"_s, "return { id = 's', doc = [[" + markup.toUtf8() + "]] }"}};
        StudioDriver driver(folder.path());
        for (const Subject& subject : {Subject::mod(u"a"_s), Subject::service(u"s"_s)}) {
            driver.studio().selection.select(subject);
            QVERIFY(driver.settle());
            VERIFY_CONTAINS(driver.visibleText(), markup);
        }
        QTextDocument tip;
        tip.setHtml(studio::plainToolTip(markup));
        QCOMPARE(tip.toPlainText(), markup);
    }

    void aDroppedFolderOpensAndIsRemembered()
    {
        const Folder folder = harbour();
        StudioDriver driver;
        driver.drop(folder.path());
        QVERIFY(getsRow(driver.find<QTreeView>(u"Mod list"_s), u"ship"_s));

        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_W);
        auto* recent = driver.find<QAbstractItemView>(u"Recent folders"_s);
        QVERIFY(recent->isVisible());
        StudioDriver::clickRow(recent, StudioDriver::findRow(recent, fileName(folder.path())));
        QCOMPARE(driver.studio().session.root(), folder.path());
    }

    void librariesAreRemembered()
    {
        const Folder folder = harbour();
        StudioDriver driver;
        studio::KnownFolders(driver.studio().settings)
            .setLibraries(folder.path(u"ship"_s), {folder.path(u"sea"_s), folder.path(u"sunk"_s)});
        driver.window().openFolder(folder.path(u"ship"_s));
        QVERIFY(driver.settle());
        const Resolution& resolution = *driver.studio().session.resolution();
        QVERIFY(resolution.loads(resolution.find(u"ship"_s)));
        VERIFY_CONTAINS(driver.visibleText(driver.find(u"notices"_s)), u"sunk"_s);
    }

    void theSampleRunsInSightAfterAWorldWasPlayed()
    {
        StudioDriver driver;
        driver.window().setAudience(studio::Audience::Players);
        driver.window().command(u"file.sample"_s)->trigger();
        QVERIFY(eventually([&] { return driver.studio().run.isLive(); }));
        QVERIFY(driver.find(u"graph"_s)->isVisible());
        QVERIFY(eventually([&] { return driver.find(u"Records"_s)->isVisible(); }));
    }

    void theSampleIsCopiedOnce()
    {
        const Result<QString> sample = studio::sampleFolder();
        QVERIFY(sample);
        QVERIFY(QDir(*sample + u"/tavern"_s).removeRecursively());
        QCOMPARE(*studio::sampleFolder(), *sample);
        QVERIFY(QFileInfo::exists(*sample + u"/clinic"_s));
        QVERIFY(!QFileInfo::exists(*sample + u"/tavern"_s));
        QVERIFY(QDir(*sample).removeRecursively());
    }

    void theKeyboardFindsAnything()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        const auto goTo = [&](const QString& text) {
            driver.press(Qt::CTRL | Qt::Key_K);
            driver.type(text);
            driver.press(Qt::Key_Return);
        };
        goTo(u"tides"_s);
        QVERIFY(eventually([&] { return driver.studio().selection.current() == Subject::service(u"tides"_s); }));
        goTo(u"ship main"_s);
        QVERIFY(showsLine(driver, u"function on_bell()"_s));

        driver.press(Qt::CTRL | Qt::Key_K);
        driver.type(u"apply to"_s);
        QVERIFY(hasRow(driver.find<QAbstractItemView>(u"Matches"_s), u"Apply to the Game"_s));
        driver.type(u"zz"_s);
        VERIFY_CONTAINS(driver.visibleText(), u"Nothing matches"_s);
    }

    void theLayoutAndThemeAreRemembered()
    {
        const Folder folder = harbour();
        {
            StudioDriver driver(folder.path());
            driver.showPanel(u"costs"_s);
            driver.press(Qt::ALT | Qt::Key_9);
            driver.find<QAction>(u"theme.dark"_s)->trigger();
            QVERIFY(driver.window().close());
        }
        StudioDriver driver(folder.path(), StudioDriver::Settings::Kept);
        QVERIFY(driver.find(u"costs"_s)->isVisible());
        QVERIFY(!driver.find(u"details"_s)->isVisible());
        QVERIFY(driver.studio().theme.isDark());
        driver.studio().theme.setMode(studio::Theme::Mode::Light);
    }

    void theSettingsOfTheFirstVersionStillCount()
    {
        const Folder folder = harbour();
        const Folder library{{u"lib/lib.ulmod"_s, ""}};
        {
            QSettings stored(u"mortise"_s, u"studio"_s);
            stored.clear();
            stored.setValue(u"studio/theme"_s, 2);
            stored.setValue(u"layout/player"_s, false);
            stored.setValue(u"layout/area0Panel"_s, u"manage"_s);
            stored.setValue(u"layout/area1Open"_s, false);
            stored.setValue(u"layout/area3Panel"_s, u"problems"_s);
            stored.setValue(u"folders/recent"_s, QStringList{library.path(), folder.path()});
            stored.setValue(u"folders/libraries"_s, QVariantMap{{folder.path(), QStringList{library.path()}}});
        }
        StudioDriver driver(folder.path(), StudioDriver::Settings::Kept);
        QVERIFY(driver.studio().theme.isDark());
        QVERIFY(driver.find(u"manage"_s)->isVisible() && driver.find(u"problems"_s)->isVisible());
        QVERIFY(!driver.find(u"mods"_s)->isVisible());
        QVERIFY(driver.studio().session.resolution()->find(u"lib"_s) >= 0);
        QCOMPARE(driver.studio().settings.value(u"folders/recent"_s).toStringList().size(), 2);
        driver.studio().theme.setMode(studio::Theme::Mode::Light);
    }

    void aPanelThatWasHiddenTakesTheNewTheme()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        driver.studio().theme.setMode(studio::Theme::Mode::Light);
        driver.showPanel(u"manage"_s);
        driver.showPanel(u"graph"_s);
        driver.find<QAction>(u"theme.dark"_s)->trigger();
        driver.showPanel(u"manage"_s);
        for (const QString& name : {u"Search mods"_s, u"Filter mods"_s}) {
            const QImage field = driver.find(name)->grab().toImage();
            QCOMPARE(field.pixelColor(field.width() - 9, 5), driver.studio().theme.colour(studio::Tone::Raised));
        }
        driver.studio().theme.setMode(studio::Theme::Mode::Light);
    }

    void aPageGetsTheRoomThatItNeeds()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        const QWidget* details = driver.find(u"details"_s);
        driver.showPanel(u"source"_s);
        QVERIFY(!details->isVisible());
        driver.press(Qt::ALT | Qt::Key_2);
        QVERIFY(details->isVisible());
        driver.showPanel(u"docs"_s);
        QVERIFY(!details->isVisible());
        driver.window().resize(1920, 1080);
        QVERIFY(eventually([&] { return details->isVisible(); }));

        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
        QVERIFY(eventually([&] { return driver.find(u"docs"_s)->width() == 1920; }));
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
        QVERIFY(details->isVisible() && driver.find(u"mods"_s)->isVisible());
    }

    void everyControlHasANameAndEveryShortcutOneUse()
    {
        const Folder folder = harbour();
        StudioDriver driver(folder.path());
        for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool isControl = button || qobject_cast<const QLineEdit*>(widget) ||
                                   qobject_cast<const QComboBox*>(widget) || qobject_cast<const QTreeView*>(widget);
            if (isControl && (widget->focusPolicy() & Qt::TabFocus) && !widget->objectName().startsWith(u"Scroll"))
                QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()) ||
                             widget->isHidden() || widget->parent()->inherits("QComboBox") ||
                             widget->parent()->inherits("QAbstractSpinBox"),
                         qPrintable(QDebug::toString(widget) + QDebug::toString(widget->parentWidget())));
        }
        QSet<QKeySequence> taken;
        for (const QAction* action : driver.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.insert(keys);
            }
        }
    }
};

MORTISE_TEST(OpeningTest)
#include "OpeningTest.moc"
