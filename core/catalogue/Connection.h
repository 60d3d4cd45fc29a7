#pragma once

#include "catalogue/Client.h"
#include "platform/Disk.h"

#include <QJsonValue>

namespace mortise::catalogue {

using Query = QList<std::pair<QString, QString>>;

struct Request {
    QUrl address;
    /// What is asked for, as a message names it, such as "the list of packages".
    QString subject;
    /// They are added to the address only where that is the catalogue's own. The last one is the secret.
    Query credentials;
    /// Sentences that say what to do when the server wants a login.
    QString loginHelp;
    qint64 mostBytes = qint64(64) << 20;
    /// The limit for an answer that does not say how long it is.
    qint64 mostUnstatedBytes = mostBytes;
    /// Is told the bytes so far, and their stated number or -1.
    std::function<void(qint64, qint64)> progress;
};

/// The requests of one job. It follows redirects, asks a busy server again, and gives up on a slow or endless answer.
/// Its failures never quote an address or the server's words, as those may hold a secret. Any thread may call it.
class Connection {
public:
    Connection(Client client, Cancellation cancellation);

    const Client& client() const { return m_client; }
    /// Below the catalogue's address. Nothing is encoded yet, and an empty last part gives a slash at the end.
    QUrl address(const QStringList& parts, const Query& query = {}) const;
    /// A link from one of the catalogue's answers, or an empty address unless it leads to the web.
    QUrl link(const QString& text) const;

    /// False where there is no such thing.
    Result<bool> get(const Request& request, const disk::Sink& sink) const;
    /// A list or an object; undefined where there is no such thing.
    Result<QJsonValue> json(const QUrl& address, const QString& subject) const;
    /// For an answer that is missing, or that has another shape than it should.
    Failure unexpected(const QString& subject) const;

    /// Calls `work` with each index below `count`, several at a time. The first failure ends the whole connection.
    Result<> sideBySide(size_t count, const std::function<Result<>(size_t)>& work) const;

    /// How long the answers so far may be cached.
    std::chrono::seconds freshFor() const { return std::chrono::seconds(m_freshSeconds.load()); }

private:
    class Exchange;

    Result<> checkCancelled() const;
    Result<> wait(std::chrono::milliseconds time) const;
    Result<QUrl> withCredentials(const Request& request) const;
    Result<QUrl> redirected(const Request& request, const QUrl& from, const QByteArray& location) const;
    Failure wantsLogin(const Request& request) const;
    Failure failed(const Request& request, const QString& cause) const;

    Client m_client;
    Cancellation m_cancellation;
    Cancellation m_failure;
    mutable std::atomic_int m_freshSeconds = 0;
};

bool isWebAddress(const QUrl& address);

} // namespace mortise::catalogue
