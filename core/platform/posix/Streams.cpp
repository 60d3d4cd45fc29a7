#include "platform/Streams.h"

#include <QSocketNotifier>

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

namespace mortise::platform {
namespace {

std::FILE* privateCopy(int descriptor, const char* mode)
{
    std::FILE* copy = ::fdopen(::fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), mode);
    // The program may have been started with this stream closed.
    return copy ? copy : std::fopen("/dev/null", mode);
}

} // namespace

int writeDirectly(std::FILE* stream, std::string_view bytes)
{
    pollfd writable{::fileno(stream), POLLOUT, 0};
    while (!bytes.empty()) {
        const ssize_t written = ::write(writable.fd, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(size_t(written));
        else if (errno == EAGAIN)
            ::poll(&writable, 1, -1);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

struct PrivateStreams::Input {
    std::FILE* file = privateCopy(STDIN_FILENO, "re");
    std::unique_ptr<QSocketNotifier> notifier;
};

PrivateStreams::PrivateStreams() : m_input(std::make_shared<Input>()), m_output(privateCopy(STDOUT_FILENO, "we"))
{
    std::fflush(stdout);
    // A file in memory, unlike a pipe, never blocks one who writes a lot while nobody reads.
    m_kept = ::memfd_create("standard-output", MFD_CLOEXEC);
    ::dup2(m_kept, STDOUT_FILENO);
    const int nothing = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
    ::dup2(nothing, STDIN_FILENO);
    ::close(nothing);
    m_text.reserve(size_t(64) << 10);
}

PrivateStreams::~PrivateStreams()
{
    m_input->notifier.reset();
    std::fclose(m_input->file);
    std::fclose(m_output);
    ::close(m_kept);
}

bool PrivateStreams::readLine(std::string& line, size_t mostBytes)
{
    line.clear();
    for (int byte = 0; (byte = ::getc_unlocked(m_input->file)) != '\n';) {
        if (byte == EOF)
            return !line.empty();
        if (line.size() < mostBytes)
            line += char(byte);
    }
    return true;
}

void PrivateStreams::listen(std::function<void(std::string_view)> receiver)
{
    m_input->notifier = std::make_unique<QSocketNotifier>(::fileno(m_input->file), QSocketNotifier::Read);
    QSocketNotifier* const notifier = m_input->notifier.get();
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier, receiver = std::move(receiver)] {
        std::string bytes(size_t(64) << 10, '\0');
        ssize_t size = 0;
        do
            size = ::read(int(notifier->socket()), bytes.data(), bytes.size());
        while (size < 0 && errno == EINTR);
        notifier->setEnabled(size > 0);
        receiver({bytes.data(), size_t(std::max<ssize_t>(size, 0))});
    });
}

std::string_view PrivateStreams::takeWritten()
{
    std::fflush(stdout);
    const off_t end = ::lseek(m_kept, 0, SEEK_END);
    if (end <= m_taken)
        return {};
    m_text.resize(size_t(end - m_taken));
    const ssize_t size = ::pread(m_kept, m_text.data(), m_text.size(), m_taken);
    // Truncating instead would lose what another thread writes meanwhile.
    ::fallocate(m_kept, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0, end);
    m_taken = end;
    return {m_text.data(), size_t(std::max<ssize_t>(size, 0))};
}

} // namespace mortise::platform
