#pragma once

#include <QString>

#include <cstdio>
#include <optional>
#include <string>
#include <utility>

#include <windows.h>

/// What the files of this folder share.
namespace mortise::win32 {

/// Closes its handle. Of the system's two values for "none", it knows only null.
class Handle {
public:
    Handle() = default;
    explicit Handle(HANDLE handle) : m_handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
    Handle(Handle&& other) noexcept : m_handle(other.release()) {}
    Handle& operator=(Handle other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~Handle()
    {
        if (m_handle)
            ::CloseHandle(m_handle);
    }

    explicit operator bool() const { return m_handle != nullptr; }
    HANDLE get() const { return m_handle; }
    HANDLE release() { return std::exchange(m_handle, nullptr); }

private:
    HANDLE m_handle = nullptr;
};

inline int lastError()
{
    return int(::GetLastError());
}

/// In the `\\?\` form, which may be longer than 260 characters.
std::wstring longPath(const QString& path);
/// Opens a file or a folder, and lets others read, write, move and delete it meanwhile.
Handle open(const QString& path, DWORD access, DWORD flags = 0, DWORD creation = OPEN_EXISTING);
/// Where an open file is now, with no links and in the disk's own letter case. Empty if that cannot be told.
QString pathOf(HANDLE file);
/// Of what the path leads to, through links.
std::optional<BY_HANDLE_FILE_INFORMATION> describe(const QString& path);
/// Symbolic links and junctions. Other reparse points, such as OneDrive's, are files and folders to us.
bool isLink(DWORD attributes, DWORD reparseTag);
HANDLE handleOf(std::FILE* stream);

} // namespace mortise::win32
