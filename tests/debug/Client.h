#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>

namespace mortise::test {

/// Drives `mortise run --stdin`, and waits for each answer.
class Client {
public:
    explicit Client(const QStringList& arguments);
    ~Client();
    Q_DISABLE_COPY_MOVE(Client)

    /// Gives its id.
    int send(const QString& verb, QJsonObject fields = {});
    /// The reply's value, or "error: " and its message.
    QJsonValue ask(const QString& verb, const QJsonObject& fields = {});
    /// Reads on until that command has its reply, which gives true, or until the run stops.
    bool waitForReply(int id);
    /// Sends the command, and gives where the run stops next: "REASON FILE:LINE".
    QString run(const QString& verb, const QJsonObject& fields = {});
    QString waitForStop();
    /// Ends the input, reads the rest, and gives the exit status.
    int finish();

    void breakAt(const QString& file, int line, QJsonObject more = {});
    /// The expression's value as text, or "error: " and the message.
    QString look(const QString& code, int frame = 0);
    /// "NAME FILE:LINE" for each frame.
    QStringList stack();
    int scope(const QString& name, int frame = 0);
    /// "NAME=VALUE" for each.
    QStringList variables(int reference);
    QStringList printed() const;
    QList<QJsonObject> noticesOf(const QString& event) const;

    /// As they were printed, without replies and notices, and cut where the run says so.
    QByteArrayList records;
    QList<QJsonObject> notices;
    QJsonObject stop;

private:
    bool readLine();

    QProcess m_process;
    int m_lastId = 0;
    QMap<int, QJsonObject> m_replies;
    bool m_hasStopped = false;
};

} // namespace mortise::test
