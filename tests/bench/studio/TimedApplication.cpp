#include "TimedApplication.h"

#include <QAbstractEventDispatcher>
#include <QThread>

#include <ctime>

namespace mortise::bench {
namespace {

double threadCpuMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
}

} // namespace

TimedApplication::TimedApplication(int& argc, char** argv) : QApplication(argc, argv)
{
    connect(eventDispatcher(), &QAbstractEventDispatcher::aboutToBlock, this, &TimedApplication::stopClock);
}

bool TimedApplication::notify(QObject* receiver, QEvent* event)
{
    if (receiver->thread() != thread() || thread()->loopLevel() == m_loopLevel)
        return QApplication::notify(receiver, event);
    const int outer = std::exchange(m_loopLevel, thread()->loopLevel());
    stopClock();
    startClock(event->type() == QEvent::UpdateRequest);
    const bool handled = QApplication::notify(receiver, event);
    stopClock();
    m_loopLevel = outer;
    if (outer >= 0)
        startClock(false);
    return handled;
}

void TimedApplication::startClock(bool isPaint)
{
    m_isPaint = isPaint;
    m_cpuAtStart = threadCpuMilliseconds();
    m_clock.start();
}

void TimedApplication::stopClock()
{
    if (!m_clock.isValid())
        return;
    double& longest = m_isPaint ? worst.paint : worst.work;
    longest = std::max(longest, double(m_clock.nsecsElapsed()) / 1e6);
    if (!m_isPaint)
        worst.workCpu = std::max(worst.workCpu, threadCpuMilliseconds() - m_cpuAtStart);
    m_clock.invalidate();
}

} // namespace mortise::bench
