#include "EditorDriver.h"
#include "change/Change.h"

#include <QStandardPaths>

using namespace mortise;
using namespace mortise::test;
using Disk = studio::Document::Disk;

namespace {

const QString script = u"boat/main.lua"_s;

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void closingAsksFirst()
    {
        const auto folder = harbour();
        const QByteArray before = folder->read(script);
        EditorDriver app(folder->path());
        app.open(script);
        app.write(u"-- a\n"_s);
        app.willAnswer(QMessageBox::Cancel);
        QVERIFY(!app.window().close());
        QVERIFY(app.awaitDialog(false));
        app.willAnswer(QMessageBox::Save);
        app.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(folder->read(script), "-- a\n" + before);

        QVERIFY(app.awaitDialog(false));
        app.open(script);
        app.type(u"x"_s);
        QVERIFY(app.settleEdits());
        app.willAnswer(QMessageBox::Discard);
        app.window().openFolder(folder->path(u"boat"_s));
        QVERIFY(app.settleEdits());
        app.window().openFolder(folder->path());
        QVERIFY(app.settleEdits());
        QVERIFY(eventually([&] { return app.place() == script + u":1"_s; }));
        QCOMPARE(app.document().bytes(), "-- a\n" + before);
        QCOMPARE(folder->read(script), "-- a\n" + before);
    }

    void aChangeOnDiskIsAChoice()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.open(script);
        folder->write(script, "-- 1\r\n");
        QVERIFY(eventually([&] { return app.document().bytes() == "-- 1\r\n"; }));
        QVERIFY(!app.document().isModified());

        app.press(Qt::CTRL | Qt::Key_End);
        app.type(u"-- mine"_s);
        folder->write(script, "-- 2\r\n");
        app.press(Qt::CTRL | Qt::Key_S); // Before the watcher can have told.
        QCOMPARE(folder->read(script), "-- 2\r\n");
        app.click(u"conflict.take"_s);
        QCOMPARE(app.document().bytes(), "-- 2\r\n");
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.document().bytes(), "-- 1\r\n-- mine");

        folder->write(script, "-- 3\r\n");
        QVERIFY(eventually([&] { return app.document().disk() == Disk::Changed; }));
        app.click(u"conflict.keep"_s);
        app.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(folder->read(script), "-- 1\r\n-- mine");

        QVERIFY(QFile::remove(folder->path(script)));
        QVERIFY(eventually([&] { return app.document().disk() == Disk::Missing; }));
        app.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(folder->read(script), "-- 1\r\n-- mine");
    }

    void aFixFromElsewhereKeepsUnsavedText()
    {
        const auto folder = harbour();
        EditorDriver app(folder->path());
        app.open(script);
        app.write(u"-- mine\n"_s);
        QVERIFY(app.settleEdits());
        Change change(u"Fix"_s);
        const TextEdit edit{folder->path(script), {}, "-- fixed\n"};
        QVERIFY(change.edit(*app.studio().session.files(), {&edit, 1}) && app.studio().session.apply(change));
        QVERIFY(app.document().bytes().startsWith("-- fixed\n-- mine\n"));
        QVERIFY(!app.document().isModified() && app.document().disk() == Disk::InStep);
    }

    /// The other half of the next test, in a process of its own.
    void typesUntilKilled()
    {
        const QString root = qEnvironmentVariable("MORTISE_TEST_FOLDER");
        if (root.isEmpty())
            return;
        qputenv("XDG_DATA_HOME", qgetenv("MORTISE_TEST_DATA"));
        EditorDriver app(root);
        for (const QString& file : {u"sea/main.lua"_s, script}) {
            app.open(file);
            app.write(u"-- unsaved\n"_s);
        }
        QVERIFY(app.settleEdits());
        std::fputs("typed\n", stderr);
        std::ignore = eventually([] { return false; });
    }

    void unsavedTextSurvivesAKill()
    {
        const auto folder = harbour();
        const QByteArray before = folder->read(script);
        QProcess doomed;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"MORTISE_TEST_FOLDER"_s, folder->path());
        environment.insert(u"MORTISE_TEST_DATA"_s,
                           QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {u"SafetyTest"_s, u"typesUntilKilled"_s});
        QByteArray said;
        QVERIFY(eventually([&] { return (said += doomed.readAllStandardError()).contains("typed\n"); }));
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        folder->write(u"sea/main.lua"_s, "-- changed meanwhile");

        EditorDriver app(folder->path());
        QVERIFY(app.settleEdits());
        const studio::Documents& documents = app.tabs().documents();
        QCOMPARE(documents.modified().size(), 2);
        QCOMPARE(documents.find(folder->path(script))->bytes(), "-- unsaved\n" + before);
        QCOMPARE(folder->read(script), before);
        QCOMPARE(documents.find(folder->path(u"sea/main.lua"_s))->disk(), Disk::Changed);
    }
};

MORTISE_TEST(SafetyTest)
#include "SafetyTest.moc"
