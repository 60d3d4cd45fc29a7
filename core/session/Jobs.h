#pragma once

#include "base/Parallel.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <vector>

namespace mortise {

/// What a job and its owner share. Safe on any thread.
struct Progress {
    QString title;
    Cancellation cancellation;
    /// From 0 to 1; negative while unknown.
    std::atomic<double> fraction = -1;
};

/// All background work. A program may show work that has a title, and let the user cancel it.
class Jobs : public QObject {
    Q_OBJECT

public:
    Jobs();
    ~Jobs() override;

    /// Oldest first.
    const std::vector<std::shared_ptr<Progress>>& running() const { return m_running; }
    bool idle() const { return m_running.empty(); }

    /// Lets go of a large value on another thread, where freeing it stalls nothing.
    void discard(std::shared_ptr<const void> value);

signals:
    void changed();

private:
    friend class Job;

    std::vector<std::shared_ptr<Progress>> m_running;
    QThreadPool m_pool;
};

/// One kind of background work, of which the newest request wins. Keep it as the last member of whatever `done`
/// touches: destroying it cancels the work, and drops the result.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(Jobs& jobs) : m_jobs(jobs) {}
    ~Job() override;

    /// Cancels the last request, and runs `work(Progress&)` on another thread. Unless it is cancelled in turn, `done`
    /// then gets its result on this thread. `work` may outlive the Job, so it captures only values.
    template <class Work, class Done>
    void start(const QString& title, Work work, Done done)
    {
        launch(title, [work = std::move(work), done = std::move(done)](Progress& progress) mutable -> Delivery {
            return [result = std::make_shared<decltype(work(progress))>(work(progress)), done]() mutable {
                done(std::move(*result));
            };
        });
    }

    void cancel();
    bool isRunning() const { return m_current != nullptr; }

signals:
    /// The user cancelled the newest request through its `Progress`, and its work has returned.
    void abandoned();

private:
    using Delivery = std::function<void()>;
    void launch(const QString& title, std::function<Delivery(Progress&)> work);

    Jobs& m_jobs;
    std::shared_ptr<Progress> m_current;
};

/// As `Job::start`, for work that a later request must not cancel, such as a write. `done` needs `owner` to be there.
template <class Work, class Done>
void runOnce(Jobs& jobs, QObject* owner, const QString& title, Work work, Done done)
{
    auto* job = new Job(jobs);
    job->setParent(owner);
    QObject::connect(job, &Job::abandoned, job, &Job::deleteLater);
    job->start(title, std::move(work), [job, done = std::move(done)](auto result) {
        job->deleteLater();
        done(std::move(result));
    });
}

} // namespace mortise
