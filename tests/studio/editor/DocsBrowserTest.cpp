#include "EditorDriver.h"

#include <QClipboard>
#include <QFileDialog>
#include <QTextBrowser>

using namespace mortise;
using namespace mortise::test;

namespace {

void clickLink(EditorDriver& app, const QString& text)
{
    auto* page = app.find<QTextBrowser>(u"docs.page"_s);
    QTextCursor place = page->document()->find(text);
    QVERIFY2(!place.isNull(), qPrintable(page->toPlainText()));
    place.setPosition(place.selectionEnd() - 2);
    page->setTextCursor(place);
    QTest::mouseClick(page->viewport(), Qt::LeftButton, {}, page->cursorRect(place).center());
    QVERIFY(app.settle());
}

QString pageText(EditorDriver& app)
{
    return app.settle() ? app.find<QTextBrowser>(u"docs.page"_s)->toPlainText() : QString();
}

} // namespace

class DocsBrowserTest : public QObject {
    Q_OBJECT

private slots:
    void fromASearchToACaller()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(pageText(app).startsWith(u"Overview"));
        app.write(u"old WORDS\n"_s);
        QVERIFY(pageText(app).startsWith(u"tides"));
        app.press(Qt::ALT | Qt::Key_Left);
        QVERIFY(pageText(app).startsWith(u"Overview"));
        app.click(u"Forward"_s);
        QVERIFY(pageText(app).startsWith(u"tides"));

        clickLink(app, u"Copy"_s);
        QCOMPARE(QApplication::clipboard()->text(), u"MODULE_SERVICES: tides"_s);
        clickLink(app, u" main.lua:2"_s);
        QCOMPARE(app.place(), u"boat/main.lua:2"_s);
        QVERIFY(app.code().isVisible());
    }

    void aGameHasPagesForItsModsAndNoLuaApi()
    {
        const Folder folder{{u"ores/init.lua"_s, "ores = {}\n-- Melts it.\nfunction ores.smelt(ore) end"},
                            {u"forge/init.lua"_s, "\nores.smelt()"}};
        EditorDriver app(folder.path());
        app.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(app.settle());
        QVERIFY(!app.find(u"Lua API"_s)->isVisible());
        app.write(u"ores.smelt(ore)\n"_s);
        VERIFY_CONTAINS(pageText(app), u"Melts it."_s);
        clickLink(app, u"init.lua:2"_s);
        QCOMPARE(app.place(), u"forge/init.lua:2"_s);
    }

    void exportsLeaveNothingToUndo()
    {
        const auto folder = harbour();
        const Folder site;
        EditorDriver app(folder->path());
        QTimer::singleShot(0, this, [&] {
            QDialog* dialog = app.window().findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>()->setText(site.path());
            dialog->accept();
        });
        app.find<QAction>(u"docs.export"_s)->trigger();
        app.find<QAction>(u"file.annotations"_s)->trigger();
        QVERIFY(app.settle());
        VERIFY_CONTAINS(site.read(u"service-tides.html"_s), u"Old words."_s);
        QVERIFY(!QDir(folder->path(u".luals"_s)).isEmpty());
        for (const QString& root : {site.path(), folder->path(), folder->path(u".luals"_s)})
            QVERIFY2(!QFile::exists(root + u"/.mortise"_s), qPrintable(root));
    }

    void anotherFolderHasNoWayBack()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(app.settle());
        app.click(u"Lua API"_s);
        QVERIFY(app.find(u"Back"_s)->isEnabled());
        app.window().openFolder(folder->path(u"boat"_s));
        QVERIFY(!app.find(u"Back"_s)->isEnabled());
    }

    void followsUnsavedDocsAndKeepsThemText()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.open(u"sea/Services/tides.ulservice"_s);
        app.click(u"Description"_s);
        app.press(Qt::CTRL | Qt::Key_A);
        app.type(u"<img src=a.png> ![b](b.png)"_s);
        app.open(u"boat/main.lua"_s, 2, 20);
        app.press(Qt::Key_F1);
        QVERIFY(eventually([&] { return pageText(app).contains(u"<img src=a.png> b"); }));
        QCOMPARE(app.find<QTextBrowser>(u"docs.page"_s)->toHtml().count(u"<img"), 1); // The graph.
    }
};

MORTISE_TEST(DocsBrowserTest)
#include "DocsBrowserTest.moc"
