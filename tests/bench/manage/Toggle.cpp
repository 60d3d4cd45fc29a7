// Toggles a mod in the studio's list, and prints for each toggle the UI thread's longest event and the time until the
// new state is shown, in milliseconds.
#include "shell/MainWindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QTimer>
#include <QTreeView>

using namespace mortise;
using namespace mortise::studio;

namespace {

class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (receiver->thread() != thread())
            return QApplication::notify(receiver, event);
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        longest = std::max(longest, timer.nsecsElapsed());
        return handled;
    }

    qint64 longest = 0;
};

void runUntil(const std::function<bool()>& done)
{
    QTimer tick;
    tick.start(5);
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace

int main(int argc, char** argv)
{
    TimedApplication application(argc, argv);
    Studio studio;
    MainWindow window(studio);
    window.show();
    window.openFolder(QCoreApplication::arguments().value(1));
    window.showPanel(u"manage"_s, true);
    const auto settle = [&] {
        QDeadlineTimer quiet(300);
        runUntil([&] {
            if (!studio.project.isSettled() || !studio.jobs.idle())
                quiet.setRemainingTime(300);
            return quiet.hasExpired();
        });
    };
    settle();

    // Nothing needs the mod that loads last, so toggling it opens no preview.
    const ResolutionPtr first = studio.project.resolution();
    studio.selection.select(Subject::mod(first->mod(first->order.back()).id));
    settle();
    auto* list = window.findChild<QWidget*>(u"manage"_s)->findChild<QTreeView*>();
    for (int toggle = 0; toggle < 10; ++toggle) {
        const ResolutionPtr before = studio.project.resolution();
        application.longest = 0;
        QElapsedTimer timer;
        timer.start();
        QCoreApplication::postEvent(list, new QKeyEvent(QEvent::KeyPress, Qt::Key_Select, {}));
        runUntil([&] { return studio.project.resolution()->profile != before->profile; });
        const qint64 shown = timer.nsecsElapsed();
        settle();
        std::printf("%f\t%f\n", double(application.longest) / 1e6, double(shown) / 1e6);
    }
}
