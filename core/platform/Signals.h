#pragma once

#include <functional>
#include <thread>
#include <vector>

class QProcess;
class QString;

namespace mortise::platform {

/// Lets other threads run a function on the thread that made it, inside a signal handler.
class Interrupter {
public:
    explicit Interrupter(std::function<void()> handler);
    Interrupter(const Interrupter&) = delete;
    Interrupter& operator=(const Interrupter&) = delete;

    void interrupt();
    bool isOnItsThread() const;

private:
    std::function<void()> m_handler;
    std::thread::native_handle_type m_thread;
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

/// From now on the first Ctrl+C, or request to terminate, only makes `wasAskedToEnd` true.
void catchRequestToEnd();
bool wasAskedToEnd();

/// For QProcess::setChildProcessModifier: the child is killed when the calling thread ends.
std::function<void()> dieWithParent();
/// Runs a shell command, which is killed with all that it has started on `terminate`, and when the calling thread ends.
void startShell(QProcess& process, const QString& command);

} // namespace mortise::platform
