#pragma once

#include "base/Diagnostic.h"
#include "lsp/Client.h"
#include "session/Session.h"

#include <list>

/// The Language Server Protocol. This layer only converts: every answer comes from `ide`, `refactor` or a Session.
namespace mortise::lsp {

/// Messages take effect in their order. A request waits until the snapshots hold the text that was sent before it, and
/// holds up later changes meanwhile. It holds up no other request.
class Server : public QObject {
public:
    struct Connection {
        std::function<void(const QJsonObject& message)> send;
        /// `isOrderly` says that the client asked for a shutdown first.
        std::function<void(bool isOrderly)> exit;
    };

    /// Without a `folder`, it takes the client's.
    Server(const Extensions& extensions, Connection connection, QString folder, QStringList libraries);

    void receive(const Result<QJsonObject>& message);
    /// Does what can be done with the messages so far. Call it after a batch of them, which may cancel its own
    /// requests.
    void work();

private:
    enum class State : uint8_t { Starting, Serving, ShutDown, Ended };

    /// False when it must wait for the session.
    bool answer(const QJsonObject& request);
    void initialize(const QJsonValue& id, const QJsonValue& params);
    void obey(const QString& method, const QJsonValue& params);
    void setText(const QString& path, const QByteArray& text);
    void publishFindings();

    void reply(const QJsonValue& id, const QJsonValue& result) const;
    void refuse(const QJsonValue& id, int code, const QString& message) const;
    void warn(const QString& message) const;

    Connection m_connection;
    QString m_folder;
    QStringList m_libraries;
    State m_state = State::Starting;
    Client m_client;
    std::list<QJsonObject> m_waiting;
    /// Why the folder could not be read, until it can.
    QString m_fault;
    /// What the client was last told, by file.
    QHash<QString, std::vector<Diagnostic>> m_published;
    /// The files that it has changed since. It is told of those even if their findings are the same.
    QSet<QString> m_edited;
    Jobs m_jobs;
    Session m_session;
};

} // namespace mortise::lsp
