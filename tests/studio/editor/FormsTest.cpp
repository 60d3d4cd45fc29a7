#include "EditorDriver.h"
#include "check/Analysis.h"
#include "support/ContractModel.h"

#include <QCompleter>
#include <QListWidget>

using namespace mortise;
using namespace mortise::test;

namespace {

const QString contract = u"sea/Services/tides.ulservice"_s;

void choosePart(EditorDriver& app, const QString& name)
{
    auto* outline = app.find<QListWidget>(u"Parts of the contract"_s);
    app.clickRow(outline, app.findRow(outline, name));
}

void fill(EditorDriver& app, const QString& field, const QString& text)
{
    app.click(field);
    app.press(Qt::CTRL | Qt::Key_A);
    app.write(text);
    if (QWidget* suggestions = QApplication::activePopupWidget())
        suggestions->close();
    QVERIFY(app.awaitDialog(false));
}

} // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void newDocsChangeOnlyTheirBytes()
    {
        const auto folder = harbour();
        const QByteArray before = folder->read(contract);
        EditorDriver app(folder->path());
        app.open(contract);
        VERIFY_CONTAINS(app.find<QLabel>(u"contract.whose"_s)->text(), u"in the mod sea"_s);
        choosePart(app, u"level"_s);
        fill(app, u"Description"_s, u"The *sea's* <b>height"_s);
        VERIFY_CONTAINS(app.find<QLabel>(u"form.preview"_s)->text(), u"<em>sea's</em> &lt;b&gt;height"_s);
        app.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(folder->read(contract), QByteArray(before).replace("Old words.", "The *sea\\'s* <b>height"));

        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.find<QPlainTextEdit>(u"Description"_s)->toPlainText(), u"Old words."_s);
        app.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(folder->read(contract), before);
    }

    void theFormAndTheSourceKeepInStep()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.open(contract);
        app.click(u"view.both"_s);
        app.click(u"Add to the contract"_s);
        app.choose(u"Function"_s);
        app.type(u"level"_s);
        QVERIFY(app.find(u"form.fault"_s)->isVisible());
        app.type(u"At"_s);
        for (const QString& name : {u"port"_s, u"hour"_s}) {
            app.click(u"Add an Argument"_s);
            app.type(name);
        }
        fill(app, u"Type 2"_s, u"int?"_s);
        app.click(u"Move 2 up"_s);
        QVERIFY2(app.document().bytes().contains(
                     "-- note\r\n\t\tlevelAt = { args = { hour = 'int?', port = 'string' } },\r\n"),
                 app.document().bytes());

        app.open(contract, 6, 3);
        QCOMPARE(QApplication::focusWidget(), &app.code());
        app.type(u"sea_"_s);
        QVERIFY2(app.document().bytes().contains("\tsea_levelAt"), app.document().bytes());
        QCOMPARE(app.find<QLineEdit>(u"Name"_s)->text(), u"sea_levelAt"_s);
        app.type(u" "_s);
        VERIFY_CONTAINS(app.visibleText(&app.tabs()), u"Line 6 of the source"_s);
        app.press(Qt::Key_Backspace);

        app.click(u"Go to Its Code, or Start It"_s);
        QVERIFY(eventually([&] { return app.place().startsWith(u"sea/main.lua"); }));
        QCOMPARE(app.code().textCursor().block().text(), u"function Sea.sea_levelAt(hour, port)"_s);
    }

    void aTypeIsCompletedAndABadOneMarked()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.open(contract);
        app.click(u"Add to the contract"_s);
        app.choose(u"Alias"_s);
        app.type(u"Metres"_s);
        fill(app, u"Stands for"_s, u"number"_s);
        fill(app, u"Description"_s, u"A height."_s);
        const Contract written = readContract(app.document().bytes());
        QCOMPARE(written.type(u"Metres")->type.text() + written.type(u"Metres")->doc, u"numberA height."_s);

        choosePart(app, u"level"_s);
        fill(app, u"Returns"_s, u"table<string, Meters>"_s);
        VERIFY_CONTAINS(app.visibleText(&app.tabs()), u"There is no type 'Meters'. Did you mean 'Metres'?"_s);
        fill(app, u"Returns"_s, u"table<string"_s);
        VERIFY_CONTAINS(app.visibleText(&app.tabs()), u"A ',' is missing."_s);
        fill(app, u"Returns"_s, u"bool|Me"_s);
        auto* returns = app.find<QLineEdit>(u"Returns"_s);
        QCOMPARE(returns->completer()->currentCompletion(), u"bool|Metres"_s);
        fill(app, u"Returns"_s, u"Metres?, string?"_s);
        QCOMPARE(returns->accessibleDescription(), QString());
    }

    void undoingAnyEditsRestoresTheBytes()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        QByteArrayList starts = awkwardContracts() << folder->read(contract);
        for (uint32_t seed = 0; seed < 4 * starts.size(); ++seed) {
            const QByteArray& start = starts[seed % starts.size()];
            const QString path = u"sea/Services/t%1.ulservice"_s.arg(seed);
            folder->write(path, start);
            app.open(path);
            ContractModel model(readContract(start), seed);
            for (int step = 0; step < 25; ++step) {
                app.document().setSource({{}, *editContract(app.document().source(), model.editAtRandom())});
                QCOMPARE(summary(readContract(app.document().bytes())), summary(model.contract()));
            }
            while (app.document().text().isUndoAvailable())
                app.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(app.document().bytes(), start);
            QVERIFY(!app.document().isModified());
            app.press(Qt::CTRL | Qt::Key_W);
        }
    }

    void theManifestFormEditsInPlace()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.open(u"sea/sea.ulmod"_s);
        fill(app, u"Mod name"_s, u"The Sea"_s);
        fill(app, u"Add to Requires mods"_s, u"moon >= 2\n"_s);
        QVERIFY(
            eventually([&] { return app.visibleText(&app.tabs()).count(u"moon") > 1; })); // The finding names it too.
        app.click(u"Remove tides"_s);
        app.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(folder->read(u"sea/sea.ulmod"_s), "# mine\nMODULE_NAME: The Sea\nMODULE_REQUIREMENTS: moon >= 2\n");
    }

    void aStandInCannotBeEdited()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.studio().selection.show({app.studio().session.analysis()->index.contract(u"time"_s).contract->file});
        fill(app, u"Service id"_s, u"x"_s);
        app.click(u"view.source"_s);
        app.type(u"x"_s);
        QVERIFY(!app.document().isModified());
    }
};

MORTISE_TEST(FormsTest)
#include "FormsTest.moc"
