#pragma once

#include "debug/DebugSession.h"
#include "model/FolderWatcher.h"

namespace mortise::dap {

/// The run behind one `launch` request: so many frames, or one test. A file that is saved meanwhile is reloaded.
class Launch : public QObject {
    Q_OBJECT

public:
    Launch();

    debug::DebugSession& session() { return m_session; }
    RunProcess& process() { return m_process; }

    /// Takes the request's arguments, and starts the process. No mod runs before `begin`.
    Result<> prepare(const QJsonObject& arguments);
    void begin();
    /// Lets the mods unload.
    void terminate() { m_process.stop(); }

signals:
    /// `trouble` says why it ended by itself before its time; `exitCode` is what `run` or `test` would give.
    void ended(int exitCode, const QString& trouble);

private:
    void runFramesAfter(qint64 frame);
    void finish(bool wentWell);

    RunProcess m_process;
    debug::DebugSession m_session{m_process};
    std::unique_ptr<FolderWatcher> m_watcher;
    bool m_isTest = false;
    qint64 m_lastFrame = 0;
    int m_exitCode = 0;
};

} // namespace mortise::dap
