#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>

namespace mortise {

/// Asks a job to give up. Copies share one flag.
class Cancellation {
public:
    void request() const { m_requested->store(true); }
    bool requested() const { return m_requested->load(std::memory_order_relaxed); }

private:
    std::shared_ptr<std::atomic_bool> m_requested = std::make_shared<std::atomic_bool>(false);
};

/// Calls `work` with each index below `count`, on all cores, and returns when all calls have.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

} // namespace mortise
