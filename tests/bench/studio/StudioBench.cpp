// Drives a real studio window, and prints what it measured as JSON. usage: bench-studio window|flood|editor FOLDER
// [FILE]

#include "log/LogView.h"
#include "shell/MainWindow.h"

#include <QAction>
#include <QApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTextStream>

using namespace mortise;
using namespace mortise::studio;

namespace {

/// Times every event that the UI thread handles. Painting the window to the screen is kept apart.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (receiver->thread() != thread() || m_inside)
            return QApplication::notify(receiver, event);
        double& worst = event->type() == QEvent::UpdateRequest ? worstPaint : worstWork;
        QElapsedTimer timer;
        timer.start();
        m_inside = true;
        const bool handled = QApplication::notify(receiver, event);
        m_inside = false;
        worst = std::max(worst, double(timer.nsecsElapsed()) / 1e6);
        return handled;
    }

    double worstWork = 0;
    double worstPaint = 0;

private:
    bool m_inside = false;
};

class Bench {
public:
    explicit Bench(TimedApplication& application) : m_application(application)
    {
        m_window.resize(1920, 1080);
        m_window.show();
        wait(300);
    }

    void useWindow(const QString& folder)
    {
        measure(u"opening"_s, [&] { m_window.openFolder(folder); });
        const QString busiest = m_studio.project.resolution()->bindings.firstKey();
        measure(u"filtering the mods"_s, typing(u"Filter mods"_s, u"m19"_s));
        measure(u"selecting a service"_s, [&] { m_studio.selection.select(Subject::service(busiest)); });
        measure(u"showing the problems"_s, [&] { m_window.showPanel(u"problems"_s); });
        measure(u"filtering the problems"_s, typing(u"Filter problems"_s, u"global"_s));
        const QString script = m_studio.project.resolution()->mod(0).scripts.value(0);
        measure(u"re-checking after an edit"_s, [&] { m_studio.project.setBuffer(script, "x = y"); });
        measure(u"opening Go to Anything"_s, [&] { m_window.command(u"edit.goTo"_s)->trigger(); });
        measure(u"searching in Go to Anything"_s, typing(u"Type a mod, service, file or command"_s, u"ma1"_s));
        m_window.showPanel(u"mods"_s);
        measure(
            u"starting the run"_s, [&] { m_studio.run.start(); },
            [&] { return m_studio.run.state() == RunController::State::Running; });
        for (const QString& panel : {u"log"_s, u"bus"_s, u"costs"_s, u"console"_s})
            measure(u"running, with the %1 panel"_s.arg(panel), [&] { m_window.showPanel(panel); }, after(2000));
    }

    void useFlood(const QString& folder)
    {
        m_window.openFolder(folder);
        const auto& log = *m_window.findChild<LogModel*>();
        const auto seen = [&] { return qint64(log.rowCount() + log.store()->dropped(EventStore::Traffic)); };
        m_studio.run.setSpeed(20);
        m_studio.run.start();
        waitFor([&] { return seen() > 0; });
        QElapsedTimer timer;
        timer.start();
        m_application.worstWork = m_application.worstPaint = 0;
        waitFor([&] { return seen() >= 1'000'000; });
        m_results[u"recordsPerSecond"_s] = double(seen()) / double(timer.elapsed()) * 1000;
        note(u"taking in a million records"_s);
        m_studio.run.pause();
        wait(300);
        m_results[u"held"_s] = log.rowCount();
        m_results[u"heldMegabytes"_s] = peakMegabytes();

        timer.start();
        measure(
            u"filtering a million records"_s, [&] { field(u"Filter records"_s)->setText(u"77777"_s); },
            [&] { return log.isCaughtUp(); });
        m_results[u"filterSeconds"_s] = double(timer.elapsed() - restMilliseconds) / 1000;
        measure(
            u"clearing that filter"_s, [&] { field(u"Filter records"_s)->clear(); }, [&] { return log.isCaughtUp(); });
        measure(u"choosing a record"_s, [&] { m_window.findChild<LogView*>()->selectRow(500'000); });
        measure(u"running on past the cap"_s, [&] { m_studio.run.start(); }, [&] { return seen() >= 4'000'000; });
        m_results[u"cappedMegabytes"_s] = peakMegabytes();
    }

    void useEditor(const QString& folder, const QString& file)
    {
        measure(u"opening"_s, [&] { m_window.openFolder(folder); });
        measure(
            u"opening the file"_s,
            [&] {
                m_studio.selection.show(file, 5000);
                m_window.showPanel(u"source"_s);
            },
            after(2000));
        m_results = {};
        const QString service = m_studio.project.resolution()->bindings.firstKey();
        pressKeys(u"typing, with re-checks between the words"_s, u"local total = count + 1\r"_s, 250);
        pressKeys(u"typing fast"_s, u"if total then\rtotal = { 1, 2 }\rend\r"_s, 30);
        pressKeys(u"completing a service and its function"_s, u"Services.%1.\t1, "_s.arg(service), 100);
        pressKeys(u"opening a comment over 5,000 lines"_s, u"\r--[=["_s, 100);
        m_window.command(u"find.open"_s)->trigger();
        pressKeys(u"finding in the file"_s, u"total\r\r"_s, 100);
        measure(u"opening the docs"_s, [&] { m_window.showPanel(u"docs"_s); });
        pressKeys(u"searching the docs, and opening the result"_s, u"c"_s + u'\b' + service + u'\r', 100);
    }

    QJsonObject results() const { return m_results; }

private:
    static constexpr int restMilliseconds = 300;

    static double peakMegabytes()
    {
        QFile status(u"/proc/self/status"_s);
        const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
        return text.section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toDouble() / 1024;
    }

    static std::function<bool()> after(int milliseconds)
    {
        return [deadline = QDeadlineTimer(milliseconds)] { return deadline.hasExpired(); };
    }

    static void waitFor(const std::function<bool()>& done)
    {
        QTimer wake;
        wake.start(5);
        for (const QDeadlineTimer deadline(120'000); !done();) {
            if (deadline.hasExpired())
                qFatal("The benchmark is stuck.");
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    static void wait(int milliseconds) { waitFor(after(milliseconds)); }

    QLineEdit* field(const QString& name) const
    {
        const QList<QLineEdit*> fields = m_window.findChildren<QLineEdit*>();
        return *std::ranges::find(fields, name, &QLineEdit::accessibleName);
    }

    /// A letter at a time, and then all deleted.
    std::function<void()> typing(const QString& name, const QString& text)
    {
        return [=, this] {
            for (int letters = 1; letters <= text.size() + 1; ++letters)
                QTimer::singleShot(30 * letters,
                                   [=, this] { field(name)->setText(text.left(letters % (text.size() + 1))); });
        };
    }

    /// As real key events, to whatever has the keyboard.
    void pressKeys(const QString& work, const QString& text, int pause)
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
        measure(work, [&] { keys.start(pause); }, [&] { return pressed == text.size(); });
    }

    void measure(const QString& work, const std::function<void()>& action, const std::function<bool()>& done = after(0))
    {
        m_application.worstWork = m_application.worstPaint = 0;
        bool acted = false;
        QTimer::singleShot(0, [&] {
            action();
            acted = true;
        });
        waitFor([&] { return acted && m_studio.project.isSettled() && m_studio.jobs.idle() && done(); });
        wait(restMilliseconds);
        note(work);
    }

    void note(const QString& work)
    {
        QJsonArray stalls = m_results[u"stalls"_s].toArray();
        stalls.append(QJsonArray{work, m_application.worstWork, m_application.worstPaint});
        m_results[u"stalls"_s] = stalls;
    }

    TimedApplication& m_application;
    Studio m_studio;
    MainWindow m_window{m_studio};
    QJsonObject m_results;
};

} // namespace

int main(int argc, char** argv)
{
    TimedApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    Bench bench(application);
    if (arguments.value(1) == u"flood")
        bench.useFlood(arguments.value(2));
    else if (arguments.value(1) == u"editor")
        bench.useEditor(arguments.value(2), arguments.value(3));
    else
        bench.useWindow(arguments.value(2));
    QTextStream(stdout) << QJsonDocument(bench.results()).toJson();
}
