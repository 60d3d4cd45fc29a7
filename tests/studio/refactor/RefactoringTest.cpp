#include "StudioDriver.h"
#include "refactor/ContractChanges.h"

#include <QAction>
#include <QDialog>
#include <QPlainTextEdit>

using namespace mortise;
using namespace mortise::test;

namespace {

void fill(const Folder& folder)
{
    folder.write(u"a/a.ulmod"_s, "MODULE_PROVIDES: tides\n");
    folder.write(u"a/Main.lua"_s, "Sea = { depth = 3 }\nfunction Sea.level() end\n");
    folder.write(u"a/Services/tides.ulservice"_s,
                 "return { id = 'tides', version = 1, impl = 'Sea', functions = {\nlevel = {},\n} }\n");
    folder.write(u"b/b.ulmod"_s, "MODULE_SERVICES: tides\n");
    folder.write(u"b/Main.lua"_s, "Services.tides.level()\n");
}

QString previewText(StudioDriver& driver)
{
    return driver.settle() ? driver.visibleText(driver.find<QDialog>(u"preview"_s)) : QString();
}

} // namespace

class RefactoringTest : public QObject {
    Q_OBJECT

private slots:
    void extractsAndUndoes()
    {
        const Folder folder;
        fill(folder);
        const QByteArray legacy = "Sea.level()\nprint(Sea.depth)\n";
        folder.write(u"b/Main.lua"_s, legacy);
        StudioDriver driver(folder.path());
        driver.find<QAction>(u"refactor.extract"_s)->trigger();
        VERIFY_CONTAINS(previewText(driver), u"+Services.sea.level()"_s);
        QWidget* id = driver.find(u"extract.service"_s);
        QTest::keyClicks(id, u"has"_s);
        VERIFY_CONTAINS(previewText(driver), u"is taken"_s);
        QVERIFY(!driver.find(u"confirm"_s)->isEnabled());
        QTest::keyClicks(id, u"te"_s);
        VERIFY_CONTAINS(previewText(driver), u"b/Main.lua:2: This reads the field 'depth'"_s);
        QCOMPARE(folder.read(u"b/Main.lua"_s), legacy);

        driver.click(u"confirm"_s);
        QVERIFY(driver.settle());
        QCOMPARE(folder.read(u"b/Main.lua"_s), "Services.haste.level()\nprint(Sea.depth)\n");
        driver.find<QAction>(u"edit.undo"_s)->trigger();
        QVERIFY(driver.settle());
        QCOMPARE(folder.read(u"b/Main.lua"_s), legacy);
        QVERIFY(!QFile::exists(folder.path(u"a/Services/haste.ulservice"_s)));
    }

    void renamesTheSelectedService()
    {
        const Folder folder;
        fill(folder);
        StudioDriver driver(folder.path());
        driver.studio().selection.select(studio::Subject::service(u"tides"_s));
        driver.find<QAction>(u"refactor.rename"_s)->trigger();
        QCOMPARE(driver.find(u"rename.from"_s)->property("count").toInt(), 1);
        QTest::keyClicks(driver.find(u"rename.to"_s), u"waves"_s);
        VERIFY_CONTAINS(previewText(driver), u"+MODULE_SERVICES: waves"_s);
        driver.click(u"confirm"_s);
        QVERIFY(driver.settle());
        QCOMPARE(folder.read(u"b/Main.lua"_s), "Services.waves.level()\n");
    }

    void renamesWhatIsAtTheCaret()
    {
        const Folder folder;
        fill(folder);
        StudioDriver driver(folder.path());
        driver.studio().selection.show({folder.path(u"b/Main.lua"_s), {.start = {1, 17}, .end = {1, 17}}});
        QVERIFY(driver.settle());
        driver.find(u"code"_s)->setFocus();
        driver.press(Qt::Key_F2);
        QVERIFY(eventually([&] { return driver.window().findChild<QDialog*>(u"preview"_s); }));
        VERIFY_CONTAINS(previewText(driver), u"Rename the function 'tides.level'"_s);
        QTest::keyClicks(driver.find(u"rename.to"_s), u"height"_s);
        VERIFY_CONTAINS(previewText(driver), u"+function Sea.height() end"_s);
        driver.click(u"confirm"_s);
        QVERIFY(driver.settle());
        QCOMPARE(folder.read(u"b/Main.lua"_s), "Services.tides.height()\n");
    }

    void warnsOfABreakingEditUntilTheVersionRises()
    {
        const Folder folder;
        fill(folder);
        StudioDriver driver(folder.path());
        driver.studio().selection.show(folder.path(u"a/Services/tides.ulservice"_s), 2);
        auto* code = driver.find<QPlainTextEdit>(u"code"_s);
        QTest::keyClicks(code, u"--"_s);
        QVERIFY(
            eventually([&] { return driver.visibleText().contains(u"'level' is gone. That affects b/Main.lua:1."); }));
        driver.click(u"Raise the Version"_s);
        VERIFY_CONTAINS(code->toPlainText(), u"version = 2"_s);
        QVERIFY(eventually([&] { return !driver.visibleText().contains(u"breaks callers"); }));
        driver.find<QAction>(u"file.save"_s)->trigger();
        QVERIFY(driver.settle());

        const Folder older;
        fill(older);
        studio::showContractChanges(driver.window(), older.path());
        VERIFY_CONTAINS(previewText(driver), u"breaks callers: The function 'level' is gone."_s);
    }
};

MORTISE_TEST(RefactoringTest)
#include "RefactoringTest.moc"
