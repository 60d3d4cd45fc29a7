#include "change/Change.h"

#include "change/Diff.h"
#include "support/Folder.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

namespace {

QByteArray utf16(const QString& text)
{
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
}

/// An independent reading of unified hunks. Gives a null string where they do not fit `before`.
QString patched(const QString& before, const QString& hunks)
{
    const QStringList old = before.split(u'\n', Qt::SkipEmptyParts);
    QStringList result;
    qsizetype at = 0;
    for (const QString& line : hunks.split(u'\n', Qt::SkipEmptyParts)) {
        if (line[0] == u'@') {
            const QStringList range = line.section(u' ', 1, 1).mid(1).split(u',');
            while (at < range[0].toInt() - (range[1] == u"0" ? 0 : 1))
                result << old[at++];
            continue;
        }
        if (line[0] != u'+' && old.value(at++) != line.mid(1))
            return {};
        if (line[0] != u'-')
            result << line.mid(1);
    }
    return (result + old.mid(at) << QString()).join(u'\n');
}

} // namespace

class ChangeTest : public QObject {
    Q_OBJECT

private slots:
    void editsKeepEncodingAndLineEnds_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("plain") << QByteArray("a\nb\n") << QByteArray("x\ny\nb\n");
        QTest::newRow("crlf") << QByteArray("a\r\nb\r\n") << QByteArray("x\r\ny\r\nb\r\n");
        QTest::newRow("cr") << QByteArray("a\rb\r") << QByteArray("x\ry\rb\r");
        QTest::newRow("bom") << QByteArray("\xEF\xBB\xBF"
                                           "a\nb")
                             << QByteArray("\xEF\xBB\xBFx\ny\nb");
        QTest::newRow("latin-1") << QByteArray("a\n\xE9\n") << QByteArray("x\ny\n\xE9\n");
        QTest::newRow("utf-16") << utf16(u"a\r\né"_s) << utf16(u"x\r\ny\r\né"_s);
    }

    void editsKeepEncodingAndLineEnds()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Folder folder{{u"f"_s, before}};
        Change change;
        QVERIFY(change.edit(*diskFiles(), std::vector<TextEdit>{{folder.path(u"f"_s), {0, 1}, "x\ny"}}));
        QCOMPARE(change.steps().at(0).after, after);
        QCOMPARE(folder.read(u"f"_s), before);
    }

    void equalEditsCountOnceAndInsertionsKeepTheirOrder()
    {
        const std::vector<TextEdit> edits{
            {{}, {1, 2}, "B"}, {{}, {1, 1}, "2"}, {{}, {1, 1}, "1"}, {{}, {1, 1}, "2"}, {{}, {1, 2}, "B"}};
        QCOMPARE(*applyEdits({u"f"_s, "abc"}, edits), "a21Bc");
    }

    void badEditsAreRefused()
    {
        const SourceText text(u"f"_s, "abc");
        VERIFY_CONTAINS(applyEdits(text, std::vector<TextEdit>{{{}, {0, 2}, "x"}, {{}, {1, 3}, "y"}}).error(),
                        u"overlap");
        VERIFY_CONTAINS(applyEdits(text, std::vector<TextEdit>{{{}, {2, 4}, "x"}}).error(), u"outside");
    }

    void aWriteThatChangesNothingIsLeftOut()
    {
        const Folder folder{{u"f"_s, "same"}};
        Change change;
        QVERIFY(change.write(*diskFiles(), folder.path(u"f"_s), "same"));
        QVERIFY(change.remove(folder.path(u"absent"_s)));
        QVERIFY(change.isEmpty());
    }

    void previewIsAUnifiedDiff()
    {
        const Folder folder{{u"m/f"_s, "1\n2\n3\n4\n5\n6"}, {u"old/f"_s, ""}};
        Change change;
        QVERIFY(change.write(*diskFiles(), folder.path(u"m/f"_s), "1\n2\n3\n4\n5\nsix\n"));
        QVERIFY(change.write(*diskFiles(), folder.path(u"new"_s), "n\n"));
        QVERIFY(change.remove(folder.path(u"old"_s)));
        QCOMPARE(change.preview(folder.path()),
                 u"--- a/m/f\n+++ b/m/f\n@@ -3,4 +3,4 @@\n 3\n 4\n 5\n-6\n\\ No newline at end of file\n+six\n"
                 "--- /dev/null\n+++ b/new\n@@ -0,0 +1,1 @@\n+n\n"
                 "Remove old\n"_s);
    }

    void linesAreFollowedThroughEdits()
    {
        const QList<int> all{1, 2, 3, 4};
        QCOMPARE(followLines("a\nb\nc\nd\n", "new\na\nb\nc\nnew\nd\n", all), QList({2, 3, 4, 6}));
        QCOMPARE(followLines("a\nb\nc\nd\n", "a\nedited\nc\nd\n", all), all);
        QCOMPARE(followLines("a\nb\nc\nd\n", "a\nc\n", all), QList({1, 2, 2, 2}));
        QCOMPARE(followLines("a\nb\nc\nd\n", "", all), QList({1, 1, 1, 1}));
    }

    void hunksTurnTheOldTextIntoTheNew()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 300; ++round) {
            QString before;
            QString after;
            // The last round has too many differences to search for.
            for (int lines = round == 299 ? 30'000 : random.bounded(40); lines > 0; --lines) {
                const QString line = QString::number(random.bounded(round % 2 ? 1000 : 3)) + u'\n';
                const int fate = random.bounded(10);
                before += fate == 0 ? QString() : line;
                after += fate == 1 ? QString() : line;
            }
            QCOMPARE(patched(before, diffHunks(before.toStdString(), after.toStdString())), after);
        }
    }
};

MORTISE_TEST(ChangeTest)
#include "ChangeTest.moc"
