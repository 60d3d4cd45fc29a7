#include "Bench.h"

#include <QJsonArray>

namespace mortise::bench {

Condition after(int milliseconds)
{
    return [deadline = QDeadlineTimer(milliseconds)] { return deadline.hasExpired(); };
}

void waitFor(const Condition& done)
{
    QTimer wake;
    wake.start(5);
    for (const QDeadlineTimer deadline(120'000); !done();) {
        if (deadline.hasExpired())
            qFatal("The benchmark is stuck.");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void wait(int milliseconds)
{
    waitFor(after(milliseconds));
}

Bench::Bench(TimedApplication& application) : m_application(application)
{
    window.resize(1920, 1080);
    window.show();
    wait(rest);
}

void Bench::measure(const QString& work, const std::function<void()>& action, const Condition& done)
{
    forgetStalls();
    bool acted = false;
    QTimer::singleShot(0, [&] {
        action();
        acted = true;
    });
    const auto isOver = [&] { return acted && isIdle() && done(); };
    waitFor(isOver);
    wait(rest);
    waitFor(isOver);
    note(work);
}

void Bench::note(const QString& work)
{
    const Stalls& worst = m_application.worst;
    addToList(
        u"stalls"_s,
        QJsonObject{{u"work"_s, work}, {u"stall"_s, worst.work}, {u"cpu"_s, worst.workCpu}, {u"paint"_s, worst.paint}});
}

void Bench::addToList(const QString& list, const QJsonValue& value)
{
    results[list] = results[list].toArray() << value;
}

} // namespace mortise::bench
