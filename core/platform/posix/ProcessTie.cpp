#include "platform/ProcessTie.h"

#include <QProcess>

#include <csignal>

#include <sys/prctl.h>
#include <unistd.h>

namespace mortise::platform {
namespace {

void signalWhenParentEnds(pid_t parent, int signal)
{
    ::prctl(PR_SET_PDEATHSIG, signal);
    if (::getppid() != parent)
        ::_exit(1);
}

} // namespace

struct ProcessTie::State {
    bool isShell = false;
};

ProcessTie::ProcessTie(QProcess& process) : m_process(process), m_state(std::make_unique<State>())
{
    process.setChildProcessModifier([parent = ::getpid()] { signalWhenParentEnds(parent, SIGKILL); });
}

ProcessTie::~ProcessTie() = default;

void ProcessTie::startShell(const QString& command)
{
    m_state->isShell = true;
    m_process.setChildProcessModifier([parent = ::getpid()] {
        ::setsid();
        std::signal(SIGTERM, SIG_DFL);
        signalWhenParentEnds(parent, SIGTERM);
    });
    // An outer shell leads the new process group, and passes the signal on to all of it.
    const QString leader = QStringLiteral(R"(trap 'kill -KILL 0' TERM; /bin/sh -c "$0" & wait $!)");
    m_process.start(QStringLiteral("/bin/sh"), {QStringLiteral("-c"), leader, command});
}

void ProcessTie::kill()
{
    m_state->isShell ? m_process.terminate() : m_process.kill();
}

} // namespace mortise::platform
