#include "platform/ProcessTie.h"

#include "base/Text.h"
#include "platform/windows/Win32.h"

#include <QProcess>

namespace mortise::platform {

/// The child starts inside a job, which kills all that is in it when its one handle closes.
struct ProcessTie::State {
    win32::Handle job{::CreateJobObjectW(nullptr, nullptr)};
    std::array<HANDLE, 1> jobs{job.get()};
    std::vector<char> attributeBytes;
    STARTUPINFOEXW startup{};
};

ProcessTie::ProcessTie(QProcess& process) : m_process(process), m_state(std::make_unique<State>())
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    ::SetInformationJobObject(m_state->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    m_state->attributeBytes.resize(size);
    auto& attributes = m_state->startup.lpAttributeList;
    attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_state->attributeBytes.data());
    ::InitializeProcThreadAttributeList(attributes, 1, 0, &size);
    ::UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, m_state->jobs.data(),
                                sizeof m_state->jobs, nullptr, nullptr);

    process.setCreateProcessArgumentsModifier([&startup = m_state->startup](QProcess::CreateProcessArguments* call) {
        startup.StartupInfo = *call->startupInfo;
        startup.StartupInfo.cb = sizeof startup;
        call->startupInfo = &startup.StartupInfo;
        call->flags |= EXTENDED_STARTUPINFO_PRESENT;
    });
}

ProcessTie::~ProcessTie()
{
    ::DeleteProcThreadAttributeList(m_state->startup.lpAttributeList);
}

void ProcessTie::startShell(const QString& command)
{
    // With /s, cmd takes away the outer quotes and changes nothing else.
    m_process.setNativeArguments(uR"(/d /s /c "%1")"_s.arg(command));
    m_process.start(qEnvironmentVariable("ComSpec"), QStringList());
}

void ProcessTie::kill()
{
    // QProcess tells a kill from an exit by its own exit code.
    m_process.kill();
    ::TerminateJobObject(m_state->job.get(), 1);
}

} // namespace mortise::platform
