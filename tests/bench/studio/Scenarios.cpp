#include "Bench.h"
#include "log/LogView.h"

#include <QAction>
#include <QFile>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QTreeView>

namespace mortise::bench {
namespace {

using namespace studio;

double peakMegabytes()
{
    QFile status(u"/proc/self/status"_s);
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return text.section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toDouble() / 1024;
}

template <class Widget>
Widget* named(Bench& bench, const QString& name)
{
    const QList<Widget*> widgets = bench.window.findChildren<Widget*>();
    return *std::ranges::find(widgets, name, &Widget::accessibleName);
}

/// A letter at a time, and then all deleted.
std::function<void()> typing(Bench& bench, const QString& name, const QString& text)
{
    return [=, &bench] {
        for (int letters = 1; letters <= text.size() + 1; ++letters)
            QTimer::singleShot(30 * letters, [=, &bench] {
                named<QLineEdit>(bench, name)->setText(text.left(letters % (text.size() + 1)));
            });
    };
}

/// As real key events, to whatever has the keyboard.
void pressKeys(Bench& bench, const QString& work, const QString& text, int pause)
{
    const QHash<QChar, int> named{{u'\r', Qt::Key_Return}, {u'\t', Qt::Key_Tab}, {u'\b', Qt::Key_Backspace}};
    qsizetype pressed = 0;
    QTimer keys;
    QObject::connect(&keys, &QTimer::timeout, [&] {
        const QChar letter = text[pressed];
        QKeyEvent key(QEvent::KeyPress, named.value(letter, letter.toUpper().unicode()), {}, letter);
        QApplication::sendEvent(QApplication::focusWidget(), &key);
        if (++pressed == text.size())
            keys.stop();
    });
    bench.measure(work, [&] { keys.start(pause); }, [&] { return pressed == text.size(); });
}

} // namespace

void useWindow(Bench& bench, const QString& folder)
{
    bench.measure(u"opening"_s, [&] { bench.window.openFolder(folder); });
    const QString busiest = bench.studio.session.resolution()->bindings.firstKey();
    bench.measure(u"filtering the mods"_s, typing(bench, u"Filter mods"_s, u"m19"_s));
    bench.measure(u"selecting a service"_s, [&] { bench.studio.selection.select(Subject::service(busiest)); });
    bench.measure(u"showing the problems"_s, [&] { bench.window.showPanel(u"problems"_s); });
    bench.measure(u"filtering the problems"_s, typing(bench, u"Filter problems"_s, u"global"_s));
    const QString script = bench.studio.session.resolution()->mod(0).scripts.value(0);
    bench.measure(u"re-checking after an edit"_s, [&] { bench.studio.session.setBuffer(script, "x = y"); });
    bench.measure(u"opening Go to Anything"_s, [&] { bench.window.command(u"edit.goTo"_s)->trigger(); });
    bench.measure(u"searching in Go to Anything"_s, typing(bench, u"Type a mod, service, file or command"_s, u"ma1"_s));
    bench.window.showPanel(u"mods"_s);
    bench.measure(
        u"starting the run"_s, [&] { bench.studio.run.start(); },
        [&] { return bench.studio.run.state() == RunController::State::Running; });
    for (const QString& panel : {u"log"_s, u"bus"_s, u"costs"_s, u"console"_s})
        bench.measure(u"running, with the %1 panel"_s.arg(panel), [&] { bench.window.showPanel(panel); }, after(2000));
}

void useFlood(Bench& bench, const QString& folder)
{
    bench.window.openFolder(folder);
    LogView* view = named<LogView>(bench, u"Records"_s);
    const auto& log = *static_cast<LogModel*>(view->model());
    const auto seen = [&] { return qint64(log.rowCount() + log.store()->dropped(EventStore::Traffic)); };
    bench.studio.run.setSpeed(20);
    bench.studio.run.start();
    waitFor([&] { return seen() > 0; });
    QElapsedTimer timer;
    timer.start();
    bench.forgetStalls();
    waitFor([&] { return seen() >= 1'000'000; });
    bench.results[u"recordsPerSecond"_s] = double(seen()) / double(timer.elapsed()) * 1000;
    bench.note(u"taking in a million records"_s);
    bench.studio.run.pause();
    wait(300);
    bench.results[u"held"_s] = log.rowCount();
    bench.results[u"heldMegabytes"_s] = peakMegabytes();

    timer.start();
    bench.measure(
        u"filtering a million records"_s, [&] { named<QLineEdit>(bench, u"Filter records"_s)->setText(u"77777"_s); },
        [&] { return log.isCaughtUp(); });
    bench.results[u"filterSeconds"_s] = double(timer.elapsed() - bench.rest) / 1000;
    bench.measure(
        u"clearing that filter"_s, [&] { named<QLineEdit>(bench, u"Filter records"_s)->clear(); },
        [&] { return log.isCaughtUp(); });
    bench.measure(u"choosing a record"_s, [&] { view->selectRow(500'000); });
    bench.measure(u"running on past the cap"_s, [&] { bench.studio.run.start(); }, [&] { return seen() >= 4'000'000; });
    bench.results[u"cappedMegabytes"_s] = peakMegabytes();
}

void useEditor(Bench& bench, const QString& folder, const QString& file)
{
    bench.measure(u"opening"_s, [&] { bench.window.openFolder(folder); });
    bench.measure(
        u"opening the file"_s,
        [&] {
            bench.studio.selection.show(file, 5000);
            bench.window.showPanel(u"source"_s);
        },
        after(2000));
    bench.results = {};
    const QString service = bench.studio.session.resolution()->bindings.firstKey();
    pressKeys(bench, u"typing, with re-checks between the words"_s, u"local total = count + 1\r"_s, 250);
    pressKeys(bench, u"typing fast"_s, u"if total then\rtotal = { 1, 2 }\rend\r"_s, 30);
    pressKeys(bench, u"completing a service and its function"_s, u"Services.%1.\t1, "_s.arg(service), 100);
    pressKeys(bench, u"opening a comment over 5,000 lines"_s, u"\r--[=["_s, 100);
    bench.window.command(u"find.open"_s)->trigger();
    pressKeys(bench, u"finding in the file"_s, u"total\r\r"_s, 100);
    bench.measure(u"opening the docs"_s, [&] { bench.window.showPanel(u"docs"_s); });
    pressKeys(bench, u"searching the docs, and opening the result"_s, u"c"_s + u'\b' + service + u'\r', 100);
}

void useCatalogue(Bench& bench, const QString& folder)
{
    bench.measure(u"opening"_s, [&] { bench.window.openFolder(folder); });
    bench.results = {};
    bench.measure(u"showing the catalogue"_s, [&] { bench.window.showPanel(u"catalogue"_s); });
    const auto* list = bench.window.findChild<QWidget*>(u"catalogue"_s)->findChild<QListView*>(u"packages"_s);
    bench.results[u"packages"_s] = list->model()->rowCount();
    QLineEdit* search = named<QLineEdit>(bench, u"Search the catalogue"_s);
    for (const QString& words : {u"e"_s, u"stone tools"_s, u"mod 1234"_s, u"nothing has this"_s}) {
        for (const QChar letter : words + QString(words.size(), u'\b')) {
            QKeyEvent key(QEvent::KeyPress, letter == u'\b' ? int(Qt::Key_Backspace) : letter.toUpper().unicode(), {},
                          letter);
            QElapsedTimer timer;
            timer.start();
            QApplication::sendEvent(search, &key);
            QApplication::processEvents(); // Lays out and paints.
            bench.addToList(u"keystrokes"_s, double(timer.nsecsElapsed()) / 1e6);
            wait(60);
        }
    }
}

void useToggle(Bench& bench, const QString& folder)
{
    const Session& session = bench.studio.session;
    bench.window.showPanel(u"manage"_s);
    bench.measure(u"opening"_s, [&] { bench.window.openFolder(folder); });
    // Nothing needs the mod that loads last, so toggling it opens no preview.
    const QString last = session.resolution()->mod(session.resolution()->order.back()).id;
    bench.measure(u"selecting"_s, [&] { bench.studio.selection.select(Subject::mod(last)); });
    bench.results = {};
    auto* list = bench.window.findChild<QWidget*>(u"manage"_s)->findChild<QTreeView*>();
    for (int toggle = 0; toggle < 10; ++toggle) {
        const Profile before = session.resolution()->profile;
        QElapsedTimer timer;
        bench.forgetStalls();
        timer.start();
        QApplication::postEvent(list, new QKeyEvent(QEvent::KeyPress, Qt::Key_Select, {}));
        waitFor([&] { return session.resolution()->profile != before; });
        bench.addToList(u"shown"_s, double(timer.nsecsElapsed()) / 1e6);
        waitFor([&] { return bench.isIdle(); });
        wait(bench.rest);
        bench.note(u"toggling"_s);
    }
}

} // namespace mortise::bench
