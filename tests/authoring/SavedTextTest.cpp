#include "change/Change.h"
#include "edit/Drafts.h"
#include "edit/EditableText.h"
#include "edit/ManifestEdit.h"
#include "support/Folder.h"
#include "support/Paths.h"
#include "support/Test.h"

#include <random>

using namespace mortise;
using ulmod::Key;

namespace {

QByteArray after(const SourceText& source, const Result<TextEdit>& edit)
{
    return edit ? *applyEdits(source, {&*edit, 1}) : edit.error().toUtf8();
}

QByteArray without(const QByteArray& manifest, size_t item)
{
    const SourceText source({}, manifest);
    return after(source, removeManifestItem(source, Key::Uses, manifestList(source, Key::Uses).at(item)));
}

} // namespace

class SavedTextTest : public QObject {
    Q_OBJECT

private slots:
    void anyBytesComeBackFromTheEditor()
    {
        const QByteArrayList pieces{"a",
                                    "\n",
                                    "\r\n",
                                    "\r",
                                    "\xE9",
                                    "\xC3\xA9",
                                    "\xE2\x80\xA9",
                                    "\xEF\xBB\xBF",
                                    "\xF0\x9F\x8C\x8A",
                                    "\xF0\x9F\x90\x80",
                                    "\xED\xB0\x80",
                                    "\xF0\x9F",
                                    "\xEF\xBF\xBD",
                                    "\xC2\xA0",
                                    "same\n",
                                    "same\r\n"};
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            QByteArray bytes;
            for (size_t count = random() % 12; count > 0; --count)
                bytes += pieces[qsizetype(random() % pieces.size())];
            const EditableText editable(SourceText({}, bytes));
            QVERIFY(!editable.text().contains(u'\r') && !editable.text().contains(QChar::ParagraphSeparator));
            QCOMPARE(editable.encode(editable.text()), bytes);
        }
    }

    void anEditLeavesOtherLinesAsTheyEnd()
    {
        const EditableText editable(SourceText({}, "a\r\nb\ncaf\xE9\r\nd\ne"));
        QCOMPARE(editable.encode(QString(editable.text()).replace(u"b\n"_s, u"B\n"_s)), "a\r\nB\ncaf\xE9\r\nd\ne");
        QCOMPARE(editable.encode(u"new\nnew\n"_s + editable.text()), "new\r\nnew\na\r\nb\ncaf\xE9\r\nd\ne");
        QCOMPARE(editable.encode(editable.text().sliced(2)), "b\ncaf\xE9\r\nd\ne");
    }

    void manifestValuesChangeInPlace()
    {
        const SourceText source({}, "[mod]\r\nmodule_name =  Old  \r\nOWN: 1\r\nMODULE_LINK:\r\n# end");
        QCOMPARE(after(source, setManifestValue(source, Key::Name, u"New\nline"_s)),
                 "[mod]\r\nmodule_name =  New line  \r\nOWN: 1\r\nMODULE_LINK:\r\n# end");
        QVERIFY(after(source, setManifestValue(source, Key::Link, u"x"_s)).endsWith("MODULE_LINK: x\r\n# end"));
        QVERIFY(after(source, setManifestValue(source, Key::Author, u"Me"_s)).endsWith("# end\r\nMODULE_AUTHOR: Me"));
        QVERIFY(!setManifestValue(source, Key::UniqueId, u"a b"_s));
    }

    void manifestListsKeepTheirComments()
    {
        QCOMPARE(without("MODULE_USES: a >= 2; b # why\n", 0), "MODULE_USES: b # why\n");
        QCOMPARE(without("MODULE_USES: a, b>=2<3 # why\n", 1), "MODULE_USES: a # why\n");
        QCOMPARE(without("MODULE_USES: a # why\n", 0), "MODULE_USES:  # why\n");
        QCOMPARE(without("MODULE_USES: a\r\nMODULE_USES: b\r\nX: 1", 1), "MODULE_USES: a\r\nX: 1");
        QCOMPARE(without("X: 1\nMODULE_USES: a", 0), "X: 1");

        const SourceText source({}, "MODULE_USES: a # why\n");
        QCOMPARE(after(source, addManifestItem(source, Key::Uses, u" b >= 2"_s)), "MODULE_USES: a, b >= 2 # why\n");
        for (const QString& bad : {u"a"_s, u"b c"_s, u"b # c"_s, u"b >="_s, u"b\nMODULE_NAME: x"_s})
            QVERIFY2(!addManifestItem(source, Key::Uses, bad), qPrintable(bad));
    }

    void draftsPassOnlyFromEndedPrograms()
    {
        const test::Folder folder;
        const Draft draft{u"/ws"_s, u"/ws/a.lua"_s, "old", "new \xE9"};
        Drafts later(folder.path());
        {
            Drafts running(folder.path());
            QVERIFY(running.keep(draft));
            QVERIFY(later.adopt(u"/ws"_s).empty());
        }
        QVERIFY(later.adopt(u"/other"_s).empty());
        QCOMPARE(later.adopt(u"/ws"_s), std::vector{draft});
        later.drop(draft.path);
        QVERIFY(Drafts(folder.path()).adopt(u"/ws"_s).empty());
    }

    void aStoredDraftOpensAndANewerOneStays()
    {
        const QByteArray sample = *diskFiles()->read(test::sourcePath(u"tests/authoring/samples/draft-1.json"_s));
        const QByteArray newer = QByteArray(sample).replace("\"version\": 1", "\"version\": 2");
        const test::Folder folder{{u"one/a.json"_s, sample}, {u"two/a.json"_s, newer}};
        QCOMPARE(Drafts(folder.path()).adopt(u"/mods"_s),
                 (std::vector{Draft{u"/mods"_s, u"/mods/a/main.lua"_s, "old", "new"}}));
        QCOMPARE(folder.read(u"two/a.json"_s), newer);
    }
};

MORTISE_TEST(SavedTextTest)
#include "SavedTextTest.moc"
