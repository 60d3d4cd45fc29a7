#include "platform/Signals.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include <pthread.h>
#include <unistd.h>

namespace mortise::platform {
namespace {

constexpr int crashSignals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

// These handlers belong to the process, and take no argument of ours.
std::atomic<const CrashGuard::Handler*> crashHandler = nullptr;
std::atomic_bool askedToEnd = false;

int interruptSignal()
{
    return SIGRTMIN + 3;
}

void handleOnce(int signal, void (*handler)(int))
{
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_RESTART | int(SA_RESETHAND);
    ::sigaction(signal, &action, nullptr);
}

void reportEnd(const char* cause)
{
    if (const CrashGuard::Handler* handler = crashHandler)
        (*handler)(cause);
}

} // namespace

Interrupter::Interrupter(std::function<void()> handler) : m_handler(std::move(handler)), m_thread(::pthread_self())
{
    struct sigaction action{};
    action.sa_sigaction = [](int, siginfo_t* info, void*) {
        if (info->si_code == SI_QUEUE && info->si_pid == ::getpid())
            static_cast<Interrupter*>(info->si_value.sival_ptr)->m_handler();
    };
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    ::sigaction(interruptSignal(), &action, nullptr);
}

void Interrupter::interrupt()
{
    ::pthread_sigqueue(m_thread, interruptSignal(), {.sival_ptr = this});
}

bool Interrupter::isOnItsThread() const
{
    return ::pthread_equal(::pthread_self(), m_thread) != 0;
}

CrashGuard::CrashGuard(Handler handler) : m_handler(std::move(handler)), m_stack(size_t(256) << 10)
{
    crashHandler = &m_handler;
    // A stack of its own lets the handler run after a stack overflow.
    const stack_t stack{.ss_sp = m_stack.data(), .ss_size = m_stack.size()};
    ::sigaltstack(&stack, nullptr);
    for (const int signal : crashSignals)
        handleOnce(signal, [](int caught) { reportEnd(::sigdescr_np(caught)); });
    std::atexit([] { reportEnd(nullptr); });
}

CrashGuard::~CrashGuard()
{
    for (const int signal : crashSignals)
        std::signal(signal, SIG_DFL);
    const stack_t none{.ss_flags = SS_DISABLE};
    ::sigaltstack(&none, nullptr);
    crashHandler = nullptr;
}

void endProcessAfter(unsigned seconds)
{
    ::alarm(seconds);
}

void exitAtOnce(int status)
{
    std::_Exit(status);
}

void catchRequestToEnd()
{
    for (const int signal : {SIGINT, SIGTERM})
        handleOnce(signal, [](int) { askedToEnd = true; });
}

bool wasAskedToEnd()
{
    return askedToEnd;
}

} // namespace mortise::platform
