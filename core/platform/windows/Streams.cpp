#include "platform/Streams.h"

#include "base/Text.h"
#include "platform/windows/Win32.h"

#include <QUuid>

#include <mutex>
#include <thread>

#include <fcntl.h>
#include <io.h>

namespace mortise::platform {
namespace {

/// A copy that children do not inherit. The program may have been started with this stream closed.
win32::Handle privateCopy(std::FILE* stream)
{
    HANDLE copy = nullptr;
    const HANDLE self = ::GetCurrentProcess();
    if (::_get_osfhandle(::_fileno(stream)) < 0 ||
        !::DuplicateHandle(self, win32::handleOf(stream), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS))
        copy = ::CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    return win32::Handle(copy);
}

int asDescriptor(win32::Handle handle)
{
    return ::_open_osfhandle(reinterpret_cast<intptr_t>(handle.release()), _O_BINARY | _O_NOINHERIT);
}

/// For the C library, and for code that asks the system for its standard handles.
void redirect(std::FILE* stream, DWORD standardHandle, win32::Handle to)
{
    const int descriptor = asDescriptor(std::move(to));
    ::_dup2(descriptor, ::_fileno(stream));
    ::_close(descriptor);
    ::SetStdHandle(standardHandle, win32::handleOf(stream));
}

} // namespace

int writeDirectly(std::FILE* stream, std::string_view bytes)
{
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        const auto size = DWORD(std::min<size_t>(bytes.size(), 1 << 30));
        if (!::WriteFile(win32::handleOf(stream), bytes.data(), size, &count, nullptr))
            return win32::lastError();
    }
    return 0;
}

/// Shared with the thread of `listen`, which may wait in a read until the process ends.
struct PrivateStreams::Input {
    std::string readSome() const
    {
        std::string bytes(size_t(64) << 10, '\0');
        DWORD count = 0;
        bytes.resize(::ReadFile(file.get(), bytes.data(), DWORD(bytes.size()), &count, nullptr) ? count : 0);
        return bytes;
    }

    const win32::Handle file = privateCopy(stdin);
    std::string block;
    size_t used = 0;
    std::mutex mutex;
    /// Lives on the listener's thread, while anyone listens.
    std::unique_ptr<QObject> context;
};

PrivateStreams::PrivateStreams()
    : m_input(std::make_shared<Input>()), m_output(::_fdopen(asDescriptor(privateCopy(stdout)), "wb"))
{
    std::fflush(stdout);
    // A file, unlike a pipe, never blocks one who writes a lot while nobody reads. It stays in memory if it can.
    const QString kept = QDir::tempPath() + u"/mortise-"_s + QUuid::createUuid().toString(QUuid::Id128);
    constexpr DWORD flags = FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE;
    m_kept = asDescriptor(win32::open(kept, GENERIC_READ | GENERIC_WRITE, flags, CREATE_NEW));
    redirect(stdout, STD_OUTPUT_HANDLE, win32::open(kept, GENERIC_WRITE));
    redirect(stdin, STD_INPUT_HANDLE,
             win32::Handle(::CreateFileW(L"NUL", GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr)));
    m_text.reserve(size_t(64) << 10);
}

PrivateStreams::~PrivateStreams()
{
    std::fclose(m_output);
    ::_close(m_kept);
    const std::lock_guard lock(m_input->mutex);
    m_input->context.reset();
}

bool PrivateStreams::readLine(std::string& line, size_t mostBytes)
{
    line.clear();
    for (Input& input = *m_input;;) {
        if (input.used == input.block.size()) {
            input.block = input.readSome();
            input.used = 0;
            if (input.block.empty())
                return !line.empty();
        }
        const char byte = input.block[input.used++];
        if (byte == '\n')
            return true;
        if (line.size() < mostBytes)
            line += byte;
    }
}

// An event loop cannot wait for a pipe or a console, so a thread does.
void PrivateStreams::listen(std::function<void(std::string_view)> receiver)
{
    m_input->context = std::make_unique<QObject>();
    std::thread([input = m_input, shared = std::make_shared<decltype(receiver)>(std::move(receiver))] {
        for (bool isOpen = true; isOpen;) {
            const std::string bytes = input->readSome();
            const std::lock_guard lock(input->mutex);
            isOpen = input->context && !bytes.empty();
            if (input->context)
                QMetaObject::invokeMethod(input->context.get(), [shared, bytes] { (*shared)(bytes); });
        }
    }).detach();
}

std::string_view PrivateStreams::takeWritten()
{
    std::fflush(stdout);
    const auto kept = reinterpret_cast<HANDLE>(::_get_osfhandle(m_kept));
    LARGE_INTEGER end{};
    if (!::GetFileSizeEx(kept, &end) || end.QuadPart <= m_taken)
        return {};
    m_text.resize(size_t(std::min<int64_t>(end.QuadPart - m_taken, 1 << 30)));
    DWORD count = 0;
    ::ReadFile(kept, m_text.data(), DWORD(m_text.size()), &count, nullptr);
    m_taken += count;
    return {m_text.data(), count};
}

} // namespace mortise::platform
