#pragma once

#include <QApplication>
#include <QElapsedTimer>

namespace mortise::bench {

/// The longest that one event has held the UI thread, in milliseconds.
struct Stalls {
    double work = 0;
    /// The thread's own CPU time, which other programs do not lengthen.
    double workCpu = 0;
    /// Painting the window, which is kept apart.
    double paint = 0;
};

/// Times every event that the UI thread handles. An event that opens a dialog ends where the dialog's loop begins.
class TimedApplication : public QApplication {
public:
    TimedApplication(int& argc, char** argv);

    bool notify(QObject* receiver, QEvent* event) override;

    Stalls worst;

private:
    void startClock(bool isPaint);
    void stopClock();

    /// Of the event loop whose event is being handled; -1 between events.
    int m_loopLevel = -1;
    bool m_isPaint = false;
    QElapsedTimer m_clock;
    double m_cpuAtStart = 0;
};

} // namespace mortise::bench
