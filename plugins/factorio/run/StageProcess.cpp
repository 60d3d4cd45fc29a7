#include "StageProcess.h"

#include "../StageProtocol.h"
#include "base/Files.h"
#include "base/Installation.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Paths.h"
#include "runtime/RecordFormat.h"

namespace mortise::factorio {

Result<> StageProcess::start(const QJsonObject& setupLine)
{
    m_limitSeconds = setupLine[u"seconds"].toDouble();
    m_process.start(platform::programFile(parentFolder(installation::commandLineProgram()) + u"/mortise-factorio"_s),
                    QStringList());
    if (!m_process.waitForStarted())
        return Failure{Tr::tr("Cannot start '%1': %2").arg(m_process.program(), m_process.errorString())};
    send(setupLine);
    return {};
}

void StageProcess::send(const QJsonObject& line)
{
    m_process.write(QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n');
}

Result<Value> StageProcess::ask(const QJsonObject& command, const OnRecords& onRecords,
                                const Cancellation& cancellation)
{
    constexpr int pollMilliseconds = 50;
    send(command);
    QByteArray unread;
    std::vector<Record> records;
    while (!cancellation.requested()) {
        if (!m_process.bytesAvailable() && !m_process.waitForReadyRead(pollMilliseconds) && !isRunning())
            return whyItEnded();
        unread += m_process.readAllStandardOutput();
        records.clear();
        const Result<size_t> used = unpackRecords(toView(unread), records);
        if (!used) {
            m_process.end();
            return used.failure();
        }
        const auto reply = std::ranges::find(records, Record::Kind::Reply, &Record::kind);
        for (const Record& record : records) {
            if (record.kind == Record::Kind::Start)
                m_lastMod = toQString(record.mod);
        }
        onRecords({records.begin(), reply});
        if (reply != records.end())
            return reply->ok ? Result<Value>(Value(reply->value)) : Failure{toQString(reply->text)};
        unread.remove(0, qsizetype(*used));
    }
    m_process.end();
    return Failure{Tr::tr("The load was cancelled.")};
}

Failure StageProcess::whyItEnded() const
{
    if (m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == stuckExitCode)
        return {Tr::tr("It was still running after %1 s, which is the limit.").arg(m_limitSeconds)};
    return {Tr::tr("Lua crashed or was killed while it ran. %1").arg(m_process.errors()).trimmed()};
}

} // namespace mortise::factorio
