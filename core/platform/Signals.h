#pragma once

#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

namespace mortise::platform {

/// Lets other threads run a function while the thread that made it stands still at any point, perhaps holding a lock.
/// On Linux that is inside a signal handler. On Windows the thread is suspended, and the caller acts for it.
class Interrupter {
public:
    explicit Interrupter(std::function<void()> handler);
    Interrupter(const Interrupter&) = delete;
    Interrupter& operator=(const Interrupter&) = delete;

    void interrupt();
    bool isOnItsThread() const;

private:
    std::function<void()> m_handler;
    uintptr_t m_thread;
};

/// While it exists, a crash or a call of `exit` runs the handler first. A process has one at a time.
class CrashGuard {
public:
    /// `cause` is such as "Segmentation fault", or null for `exit`.
    using Handler = std::function<void(const char* cause)>;

    explicit CrashGuard(Handler handler);
    CrashGuard(const CrashGuard&) = delete;
    CrashGuard& operator=(const CrashGuard&) = delete;
    ~CrashGuard();

private:
    Handler m_handler;
    std::vector<char> m_stack;
};

/// Kills the process if it is still there after so long.
void endProcessAfter(unsigned seconds);
/// Runs no more code of any library, and takes no lock.
[[noreturn]] void exitAtOnce(int status);

/// From now on the first Ctrl+C, or request to terminate, only makes `wasAskedToEnd` true.
void catchRequestToEnd();
bool wasAskedToEnd();

} // namespace mortise::platform
