// A plugin that run.py adds to its copy of Mortise, to spoil the core's Nth change to the disk.
// FAULT_AT is N. FAULT is "kill", "once" (that call fails) or "always" (that call and all later ones fail).
#include <PluginIid.h>
#include <QObject>

#include <atomic>
#include <cstdio>

#include <windows.h>

namespace {

bool spoils()
{
    static std::atomic_int calls;
    const int call = ++calls;
    const int at = qEnvironmentVariableIntValue("FAULT_AT");
    const QByteArray fault = qgetenv("FAULT");
    if (call == at) {
        std::fputs("[fault]\n", stderr);
        std::fflush(stderr);
        if (fault == "kill")
            TerminateProcess(GetCurrentProcess(), 9);
    }
    if (call != at && (call < at || fault != "always"))
        return false;
    SetLastError(ERROR_DISK_FULL);
    return true;
}

template <auto real, class... Arguments>
BOOL spoiled(Arguments... arguments)
{
    return !spoils() && real(arguments...);
}

BOOL tornWrite(HANDLE file, const char* bytes, DWORD size, DWORD* written, OVERLAPPED* overlapped)
{
    if (GetFileType(file) != FILE_TYPE_DISK)
        return WriteFile(file, bytes, size, written, overlapped);
    // Half goes through first, so that a fault leaves a torn file.
    DWORD half = 0;
    if (!WriteFile(file, bytes, size / 2, &half, nullptr) || spoils() ||
        !WriteFile(file, bytes + half, size - half, written, nullptr))
        return FALSE;
    *written += half;
    return TRUE;
}

/// No power is cut in a test, so flushing can fail but need not wait for the disk.
BOOL quickFlush(HANDLE)
{
    return !spoils();
}

/// Changes the core's table of imported functions.
template <class Function>
void replaceImport(const char* name, Function* replacement)
{
    auto* const base = reinterpret_cast<char*>(GetModuleHandleW(L"libmortise-core.dll"));
    const auto* headers =
        reinterpret_cast<IMAGE_NT_HEADERS*>(base + reinterpret_cast<IMAGE_DOS_HEADER*>(base)->e_lfanew);
    const IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    const auto real = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"kernel32.dll"), name));
    auto* const entries = reinterpret_cast<void**>(base + table.VirtualAddress);
    DWORD protection = 0;
    VirtualProtect(entries, table.Size, PAGE_READWRITE, &protection);
    void** const end = entries + table.Size / sizeof(void*);
    void** const entry = std::find(entries, end, real);
    if (entry == end)
        qFatal("The core does not call %s.", name);
    *entry = reinterpret_cast<void*>(replacement);
}

} // namespace

class Injector : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID MORTISE_PLUGIN_IID)

public:
    Injector()
    {
        replaceImport("WriteFile", tornWrite);
        replaceImport("FlushFileBuffers", quickFlush);
        replaceImport("MoveFileExW", spoiled<MoveFileExW, LPCWSTR, LPCWSTR, DWORD>);
        replaceImport("CopyFileW", spoiled<CopyFileW, LPCWSTR, LPCWSTR, BOOL>);
        replaceImport("CreateDirectoryW", spoiled<CreateDirectoryW, LPCWSTR, LPSECURITY_ATTRIBUTES>);
        replaceImport("DeleteFileW", spoiled<DeleteFileW, LPCWSTR>);
        replaceImport("RemoveDirectoryW", spoiled<RemoveDirectoryW, LPCWSTR>);
    }
};

#include "Injector.moc"
