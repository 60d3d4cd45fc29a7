#include "session/Jobs.h"

#include <QPointer>

namespace mortise {

Jobs::Jobs()
{
    // Jobs of different kinds must not queue behind each other, however few cores there are.
    m_pool.setMaxThreadCount(std::max(8, m_pool.maxThreadCount()));
}

Jobs::~Jobs()
{
    for (const auto& progress : m_running)
        progress->cancellation.request();
    m_pool.waitForDone();
}

void Jobs::discard(std::shared_ptr<const void> value)
{
    if (value)
        m_pool.start([value = std::move(value)]() mutable { value.reset(); });
}

Job::~Job()
{
    cancel();
}

void Job::cancel()
{
    if (const auto progress = std::exchange(m_current, nullptr))
        progress->cancellation.request();
}

void Job::launch(const QString& title, std::function<Delivery(Progress&)> work)
{
    cancel();
    m_current = std::make_shared<Progress>();
    m_current->title = title;
    m_jobs.m_running.push_back(m_current);

    auto finish = [jobs = &m_jobs, job = QPointer(this), progress = m_current](const Delivery& deliver) {
        std::erase(jobs->m_running, progress);
        if (job && job->m_current == progress) {
            job->m_current = nullptr;
            if (progress->cancellation.requested())
                emit job->abandoned();
            else
                deliver();
        }
        emit jobs->changed();
    };
    m_jobs.m_pool.start([jobs = &m_jobs, progress = m_current, work = std::move(work), finish] {
        Delivery deliver = progress->cancellation.requested() ? Delivery() : work(*progress);
        if (progress->cancellation.requested())
            deliver = nullptr;
        QMetaObject::invokeMethod(jobs, [finish, deliver = std::move(deliver)] { finish(deliver); });
    });
    emit m_jobs.changed();
}

} // namespace mortise
