#include "platform/Servers.h"

#include "base/Tr.h"
#include "platform/Disk.h"
#include "platform/Reading.h"
#include "platform/windows/Win32.h"

#include <QScopeGuard>

#include <psapi.h>
#include <winsock2.h>

namespace mortise::platform {

Result<int> freeLoopbackPort()
{
    WSADATA library{};
    ::WSAStartup(MAKEWORD(2, 2), &library);
    const SOCKET socket = ::socket(AF_INET, SOCK_DGRAM, 0);
    const auto closing = qScopeGuard([socket] {
        ::closesocket(socket);
        ::WSACleanup();
    });
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = ::htonl(INADDR_LOOPBACK);
    int size = sizeof address;
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    if (socket == INVALID_SOCKET || ::bind(socket, generic, size) != 0 || ::getsockname(socket, generic, &size) != 0)
        return Failure{Tr::tr("Cannot open a port on this computer: %1.").arg(errorText(::WSAGetLastError()))};
    return int(::ntohs(address.sin_port));
}

// A pipe cannot lie in a folder here, so its reader has to poll a plain file.
Result<> makeNamedPipe(const QString& path)
{
    return disk::createFile(path, {});
}

size_t residentBytes(qint64 processId)
{
    const win32::Handle process(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, DWORD(processId)));
    PROCESS_MEMORY_COUNTERS memory{};
    return process && ::GetProcessMemoryInfo(process.get(), &memory, sizeof memory) ? memory.WorkingSetSize : 0;
}

double processorSeconds(qint64 processId)
{
    const win32::Handle process(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, DWORD(processId)));
    FILETIME start{}, end{}, system{}, user{};
    const auto seconds = [](FILETIME time) {
        return double(quint64(time.dwHighDateTime) << 32 | time.dwLowDateTime) / 1e7;
    };
    return process && ::GetProcessTimes(process.get(), &start, &end, &system, &user) ? seconds(system) + seconds(user)
                                                                                     : 0;
}

} // namespace mortise::platform
