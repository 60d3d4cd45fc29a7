#include "platform/Servers.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Disk.h"

#include <QFile>
#include <QScopeGuard>

#include <ctime>

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mortise::platform {

Result<int> freeLoopbackPort()
{
    const int descriptor = ::socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    const auto closing = qScopeGuard([descriptor] { ::close(descriptor); });
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address;
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    if (descriptor < 0 || ::bind(descriptor, generic, size) != 0 || ::getsockname(descriptor, generic, &size) != 0)
        return Failure{Tr::tr("Cannot open a port on this computer: %1.").arg(qt_error_string(errno))};
    return int(ntohs(address.sin_port));
}

Result<> makeNamedPipe(const QString& path)
{
    const disk::Path file = disk::native(path);
    return ::mkfifo(file.c_str(), 0600) == 0 ? Result<>() : disk::cannotWrite(file, errno);
}

size_t residentBytes(qint64 processId)
{
    QFile pages(u"/proc/%1/statm"_s.arg(processId));
    return pages.open(QIODevice::ReadOnly) ? pages.readAll().split(' ').value(1).toULongLong() * size_t(::getpagesize())
                                           : 0;
}

double processorSeconds(qint64 processId)
{
    clockid_t clock = 0;
    timespec used{};
    if (::clock_getcpuclockid(pid_t(processId), &clock) != 0 || ::clock_gettime(clock, &used) != 0)
        return 0;
    return double(used.tv_sec) + double(used.tv_nsec) / 1e9;
}

} // namespace mortise::platform
