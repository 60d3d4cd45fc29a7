#include "Client.h"

#include "base/Installation.h"
#include "base/Text.h"

#include <QJsonDocument>

namespace mortise::test {

Client::Client(const QStringList& arguments)
{
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_process.start(installation::commandLineProgram(), QStringList{"run", "--stdin", "--format=json"} + arguments);
}

Client::~Client()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool Client::readLine()
{
    while (!m_process.canReadLine()) {
        if (!m_process.waitForReadyRead(30'000))
            return false;
    }
    const QByteArray line = m_process.readLine();
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (json["kind"] == "reply") {
        m_replies[json["id"].toInt()] = json;
    } else if (json["kind"] != "debug") {
        records += line;
    } else if (const QJsonObject notice = notices.emplace_back(json["value"].toObject()); notice["event"] == "cut") {
        records.resize(std::min<qsizetype>(records.size(), notice["records"].toInt()));
    } else if (notice["event"] == "stopped") {
        stop = notice;
        m_hasStopped = true;
    }
    return true;
}

int Client::send(const QString& verb, QJsonObject fields)
{
    fields["do"] = verb;
    fields["id"] = ++m_lastId;
    m_process.write(QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n');
    return m_lastId;
}

QJsonValue Client::ask(const QString& verb, const QJsonObject& fields)
{
    const int id = send(verb, fields);
    while (!m_replies.contains(id) && readLine()) {
    }
    const QJsonObject reply = m_replies.value(id);
    return reply["ok"].toBool() ? reply["value"] : "error: " + reply["message"].toString();
}

bool Client::waitForReply(int id)
{
    while (!m_replies.contains(id) && !m_hasStopped && readLine()) {
    }
    return !std::exchange(m_hasStopped, false);
}

QString Client::run(const QString& verb, const QJsonObject& fields)
{
    send(verb, fields);
    return waitForStop();
}

QString Client::waitForStop()
{
    if (waitForReply(-1))
        return "the run did not stop";
    return u"%1 %2:%3"_s.arg(stop["reason"].toString(), stop["file"].toString()).arg(stop["line"].toInt());
}

int Client::finish()
{
    m_process.closeWriteChannel();
    while (readLine()) {
    }
    m_process.waitForFinished();
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

void Client::breakAt(const QString& file, int line, QJsonObject more)
{
    more["file"] = file;
    more["line"] = line;
    ask("breakpoints", {{"lines", QJsonArray{more}}});
}

QString Client::look(const QString& code, int frame)
{
    const QJsonValue reply = ask("look", {{"code", code}, {"frame", frame}});
    return reply.isString() ? reply.toString() : reply["value"].toString();
}

QStringList Client::stack()
{
    QStringList frames;
    for (const QJsonValue frame : ask("stack")["frames"].toArray())
        frames += u"%1 %2:%3"_s.arg(frame["name"].toString(), frame["file"].toString()).arg(frame["line"].toInt());
    return frames;
}

int Client::scope(const QString& name, int frame)
{
    for (const QJsonValue scope : ask("stack")["frames"][frame]["scopes"].toArray()) {
        if (scope["name"] == name)
            return scope["ref"].toInt();
    }
    return 0;
}

QStringList Client::variables(int reference)
{
    QStringList found;
    for (const QJsonValue variable : ask("variables", {{"ref", reference}}).toArray())
        found += variable["name"].toString() + '=' + variable["value"].toString();
    return found;
}

QStringList Client::printed() const
{
    QStringList lines;
    for (const QByteArray& record : records) {
        if (const QJsonObject json = QJsonDocument::fromJson(record).object(); json["kind"] == "print")
            lines += json["text"].toString();
    }
    return lines;
}

QList<QJsonObject> Client::noticesOf(const QString& event) const
{
    QList<QJsonObject> found = notices;
    found.removeIf([&](const QJsonObject& notice) { return notice["event"] != event; });
    return found;
}

} // namespace mortise::test
