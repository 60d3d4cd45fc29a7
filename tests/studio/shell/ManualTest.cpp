#include "StudioDriver.h"

#include <QAction>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace mortise;
using namespace mortise::test;

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void linksLeadToHeadingsAndPicturesFit()
    {
        StudioDriver driver;
        driver.find<QAction>(u"help.manual"_s)->trigger();
        auto* page = driver.find<QTextBrowser>(u"manual.page"_s);
        QVERIFY(page->toPlainText().startsWith(u"Mortise\n"));

        emit page->anchorClicked(QUrl(u"docs/studio.md#panels"_s));
        const QTextCursor heading = page->document()->find(u"Panels"_s, 0, QTextDocument::FindCaseSensitively);
        QVERIFY(page->verticalScrollBar()->value() > 0);
        QVERIFY(qAbs(page->cursorRect(heading).top()) < 40);
        QVERIFY(driver.settle());
        const auto picture = page->document()->resource(QTextDocument::ImageResource, QUrl(u"images/studio.png"_s));
        QVERIFY(picture.value<QImage>().width() > 400);
        QCOMPARE(picture.value<QImage>().pixelColor(200, 200).alpha(), 255);
        QCOMPARE(page->horizontalScrollBar()->maximum(), 0);

        driver.click(u"Back"_s);
        emit page->anchorClicked(QUrl(u"LICENSE"_s));
        QVERIFY(page->toPlainText().startsWith(u"Mortise\n"));
    }
};

MORTISE_TEST(ManualTest)
#include "ManualTest.moc"
