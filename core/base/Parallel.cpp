#include "base/Parallel.h"

#include <QSemaphore>
#include <QThreadPool>

namespace mortise {

void parallelFor(size_t count, const std::function<void(size_t)>& work)
{
    std::atomic_size_t next = 0;
    const auto drain = [&] {
        for (size_t index = next++; index < count; index = next++)
            work(index);
    };
    // The caller works too and takes only idle threads, so a job that runs on the pool cannot starve itself.
    QSemaphore finished;
    const auto helper = [&] {
        drain();
        finished.release();
    };
    const size_t workers = std::min(count, size_t(QThread::idealThreadCount()));
    int helpers = 0;
    while (size_t(helpers) + 1 < workers && QThreadPool::globalInstance()->tryStart(helper))
        ++helpers;
    drain();
    finished.acquire(helpers);
}

} // namespace mortise
