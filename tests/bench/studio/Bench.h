#pragma once

#include "TimedApplication.h"
#include "window/MainWindow.h"

#include <QJsonObject>

namespace mortise::bench {

using Condition = std::function<bool()>;

/// Runs the event loop until then.
void waitFor(const Condition& done);
void wait(int milliseconds);
Condition after(int milliseconds);

/// A real studio window, and what has been measured in it.
class Bench {
public:
    explicit Bench(TimedApplication& application);

    bool isIdle() const { return studio.session.isSettled() && studio.jobs.idle(); }
    /// Does `action` as an event, waits until `done` and all that it set off are over, and notes the stalls.
    void measure(const QString& work, const std::function<void()>& action, const Condition& done = after(0));
    void forgetStalls() { m_application.worst = {}; }
    /// Adds the stalls since they were last forgotten to the results.
    void note(const QString& work);
    void addToList(const QString& list, const QJsonValue& value);

    studio::Studio studio;
    studio::MainWindow window{studio};
    QJsonObject results;
    /// For how many milliseconds a measurement goes on once all is idle.
    int rest = 300;

private:
    TimedApplication& m_application;
};

void useWindow(Bench& bench, const QString& folder);
void useFlood(Bench& bench, const QString& folder);
void useEditor(Bench& bench, const QString& folder, const QString& file);
/// The folder's catalogue must be a server of the benchmark's.
void useCatalogue(Bench& bench, const QString& folder);
/// These two change the folder.
void useToggle(Bench& bench, const QString& folder);
void useEveryAction(Bench& bench, const QString& folder);

} // namespace mortise::bench
