#pragma once

#include "debug/dap/Launch.h"
#include "debug/dap/ValueHandles.h"

/// The Debug Adapter Protocol. This part only converts: every answer comes from a DebugSession.
namespace mortise::dap {

/// Serves one client, for one launch. All mods appear as one thread.
class Adapter : public QObject {
public:
    struct Connection {
        std::function<void(const QJsonObject& message)> send;
        std::function<void()> exit;
    };

    explicit Adapter(Connection connection);

    void receive(const Result<QJsonObject>& message);

private:
    struct Request {
        qint64 number = 0;
        QString command;
        QJsonValue arguments;
    };
    /// A line's breakpoint as the client knows it.
    struct Announced {
        int id = 0;
        debug::LineBreakpoint breakpoint;
        /// Why the run is not told of it.
        QString fault;
        QJsonObject lastSent;
    };

    // Adapter.cpp: the session's course, and its events.
    void initialize(const Request& request);
    void launch(const Request& request);
    void configurationDone(const Request& request);
    void terminate(const Request& request);
    void disconnect(const Request& request);
    void threads(const Request& request);
    void move(const Request& request, debug::DebugSession::Motion motion);
    void pause(const Request& request);
    void cancel(const Request& request);
    void beginIfReady();
    void announceState();
    void announceProgress(qint64 frame, qint64 frames);
    void announceRecords(const std::vector<Record>& records);
    void announceOutput(const QJsonObject& body, const Record& record);
    void announceEnd(int exitCode, const QString& trouble);

    // BreakpointRequests.cpp
    void setBreakpoints(const Request& request);
    void setFunctionBreakpoints(const Request& request);
    void setExceptionBreakpoints(const Request& request);
    void applyBreakpoints(const debug::DebugSession::Answer<std::monostate>& placed);
    void announcePlacements();
    QJsonObject describe(const Announced& announced);

    // LookRequests.cpp
    void stackTrace(const Request& request);
    void scopes(const Request& request);
    void variables(const Request& request);
    void setVariable(const Request& request);
    void evaluate(const Request& request);
    void exceptionInfo(const Request& request);
    /// Refuses the request if there is none.
    const debug::Stop* stopFor(const Request& request);

    debug::DebugSession& session() { return m_launch.session(); }
    /// With `source`, `line` and `column`, if there is a file.
    QJsonObject withPlace(QJsonObject object, const QString& file, int line) const;
    void reply(const Request& request, const Result<QJsonObject>& body = {});
    void notify(const QString& event, const QJsonObject& body = {});
    void send(QJsonObject message);

    Connection m_connection;
    qint64 m_sent = 0;
    /// What the client calls the first line and column.
    int m_firstLine = 1;
    int m_firstColumn = 1;
    bool m_usesUris = false;
    bool m_showsProgress = false;

    /// The `launch` request, until the run has read its workspace or has failed to.
    std::optional<Request> m_launching;
    bool m_isLaunched = false;
    bool m_isConfigured = false;
    bool m_ignoresBreakpoints = false;
    bool m_isInProgress = false;

    std::map<QString, QList<Announced>> m_lines;
    debug::Breakpoints m_others;
    int m_lastBreakpointId = 0;
    ValueHandles m_values;
    Launch m_launch;
};

} // namespace mortise::dap
