#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace mortise::platform {

/// Writes past the stream's buffer and lock, so that a signal handler may call it. Gives the system's error, or 0.
int writeDirectly(std::FILE* stream, std::string_view bytes);

/// Takes standard input and output away from the rest of the process. Input is then empty, and output is kept.
/// It is never undone, since a library may still write as the process exits.
class PrivateStreams {
public:
    PrivateStreams();
    PrivateStreams(const PrivateStreams&) = delete;
    PrivateStreams& operator=(const PrivateStreams&) = delete;
    ~PrivateStreams();

    /// What standard output was.
    std::FILE* output() const { return m_output; }
    /// The next line of what standard input was, or false at its end. Bytes past `mostBytes` are dropped.
    bool readLine(std::string& line, size_t mostBytes);
    /// In place of `readLine`: has this thread's event loop give `receiver` the bytes as they come, and none at the
    /// end.
    void listen(std::function<void(std::string_view)> receiver);

    /// What the process has written to standard output since the last time. Valid until the next.
    std::string_view takeWritten();

private:
    struct Input;

    std::shared_ptr<Input> m_input;
    std::FILE* m_output;
    int m_kept;
    int64_t m_taken = 0;
    std::string m_text;
};

} // namespace mortise::platform
