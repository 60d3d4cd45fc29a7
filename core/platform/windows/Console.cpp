#include "platform/Console.h"

#include "platform/windows/Win32.h"

#include <fcntl.h>
#include <io.h>

namespace mortise::platform {

Console::Console()
{
    for (std::FILE* stream : {stdin, stdout, stderr})
        ::_setmode(::_fileno(stream), _O_BINARY);

    // The console outlives this program, and its standard streams may be redirected.
    const HANDLE screen = ::CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                        nullptr, OPEN_EXISTING, 0, nullptr);
    DWORD mode = 0;
    if (!::GetConsoleMode(screen, &mode))
        return;
    m_restore = [screen, mode, input = ::GetConsoleCP(), output = ::GetConsoleOutputCP()] {
        std::fflush(stdout);
        std::fflush(stderr);
        ::SetConsoleMode(screen, mode);
        ::SetConsoleCP(input);
        ::SetConsoleOutputCP(output);
        ::CloseHandle(screen);
    };
    ::SetConsoleMode(screen, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    ::SetConsoleCP(CP_UTF8);
    ::SetConsoleOutputCP(CP_UTF8);
}

Console::~Console()
{
    if (m_restore)
        m_restore();
}

bool isTerminal(std::FILE* stream)
{
    DWORD mode = 0;
    return ::GetConsoleMode(win32::handleOf(stream), &mode) != 0;
}

} // namespace mortise::platform
