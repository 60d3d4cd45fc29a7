#pragma once

#include <memory>

class QProcess;
class QString;

namespace mortise::platform {

/// Ties what a QProcess starts to this program, so that it is killed when the program ends in any way. On Linux the
/// end of the thread that started it is enough.
class ProcessTie {
public:
    explicit ProcessTie(QProcess& process);
    ~ProcessTie();
    ProcessTie(const ProcessTie&) = delete;
    ProcessTie& operator=(const ProcessTie&) = delete;

    /// Runs a command of the system's shell.
    void startShell(const QString& command);
    /// Kills the child, and all that a shell command has started. It does not wait.
    void kill();

private:
    struct State;

    QProcess& m_process;
    std::unique_ptr<State> m_state;
};

} // namespace mortise::platform
