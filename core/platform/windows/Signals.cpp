#include "platform/Signals.h"

#include "platform/windows/Win32.h"

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace mortise::platform {
namespace {

// These handlers belong to the process, and take no argument of ours.
std::atomic<const CrashGuard::Handler*> crashHandler = nullptr;
std::atomic_bool askedToEnd = false;
/// The thread that is inside `Interrupter::interrupt`, and the suspended one that it acts for.
std::atomic<DWORD> actingThread = 0;
std::atomic<DWORD> suspendedThread = 0;

void reportEnd(const char* cause)
{
    if (const CrashGuard::Handler* handler = crashHandler)
        (*handler)(cause);
}

const char* nameOfException(DWORD code)
{
    // Not translated: it is written while the process crashes.
    return code == EXCEPTION_ACCESS_VIOLATION      ? "Access violation"
           : code == EXCEPTION_STACK_OVERFLOW      ? "Stack overflow"
           : code == EXCEPTION_INT_DIVIDE_BY_ZERO  ? "Division by zero"
           : code == EXCEPTION_ILLEGAL_INSTRUCTION ? "Illegal instruction"
                                                   : "Unhandled exception";
}

/// A timer that ends the process. It is made ahead of need, as making a thread takes locks that a crash may hold.
HANDLE lastTimer()
{
    static const HANDLE timer = [] {
        const HANDLE made = ::CreateWaitableTimerW(nullptr, TRUE, nullptr);
        std::thread([made] {
            if (::WaitForSingleObject(made, INFINITE) == WAIT_OBJECT_0)
                exitAtOnce(1);
        }).detach();
        return made;
    }();
    return timer;
}

} // namespace

Interrupter::Interrupter(std::function<void()> handler)
    : m_handler(std::move(handler)), m_thread(::GetCurrentThreadId())
{
    lastTimer();
}

void Interrupter::interrupt()
{
    const win32::Handle thread(::OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, DWORD(m_thread)));
    if (::SuspendThread(thread.get()) == DWORD(-1))
        return;
    // Suspending only asks the thread to stop. Reading its registers waits until it has.
    CONTEXT registers{};
    registers.ContextFlags = CONTEXT_CONTROL;
    ::GetThreadContext(thread.get(), &registers);
    suspendedThread = DWORD(m_thread);
    actingThread = ::GetCurrentThreadId();
    m_handler();
    actingThread = 0;
    ::ResumeThread(thread.get());
}

bool Interrupter::isOnItsThread() const
{
    const DWORD thread = ::GetCurrentThreadId();
    return (thread == actingThread ? suspendedThread.load() : thread) == m_thread;
}

CrashGuard::CrashGuard(Handler handler) : m_handler(std::move(handler))
{
    crashHandler = &m_handler;
    lastTimer();
    // Room for the handler after a stack overflow.
    ULONG stackBytes = 128 << 10;
    ::SetThreadStackGuarantee(&stackBytes);
    ::SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* exception) -> LONG {
        // GCC's code for a C++ exception that nobody catches. It must go on, to reach `std::terminate`.
        constexpr DWORD thrownByGcc = 0x20474343;
        if (exception->ExceptionRecord->ExceptionCode == thrownByGcc)
            return EXCEPTION_CONTINUE_EXECUTION;
        reportEnd(nameOfException(exception->ExceptionRecord->ExceptionCode));
        return EXCEPTION_CONTINUE_SEARCH;
    });
    std::signal(SIGABRT, [](int) { reportEnd("Aborted"); });
    std::atexit([] { reportEnd(nullptr); });
}

CrashGuard::~CrashGuard()
{
    std::signal(SIGABRT, SIG_DFL);
    crashHandler = nullptr;
}

void endProcessAfter(unsigned seconds)
{
    // Negative means from now, in units of 100 ns.
    const LARGE_INTEGER due{.QuadPart = -10'000'000LL * seconds};
    ::SetWaitableTimer(lastTimer(), &due, 0, nullptr, nullptr, FALSE);
}

void exitAtOnce(int status)
{
    ::TerminateProcess(::GetCurrentProcess(), UINT(status));
    std::abort();
}

void catchRequestToEnd()
{
    ::SetConsoleCtrlHandler([](DWORD) -> BOOL { return !askedToEnd.exchange(true); }, TRUE);
}

bool wasAskedToEnd()
{
    return askedToEnd;
}

} // namespace mortise::platform
