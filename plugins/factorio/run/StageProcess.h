#pragma once

#include "base/Parallel.h"
#include "bus/Record.h"
#include "runner/ChildProcess.h"

#include <QJsonObject>

namespace mortise::factorio {

/// The stage program, which StageProtocol.h describes. It keeps its own time limit, so this only waits.
class StageProcess {
public:
    using OnRecords = std::function<void(std::span<const Record> records)>;

    Result<> start(const QJsonObject& setupLine);
    bool isRunning() const { return m_process.state() == QProcess::Running; }

    /// Gives the reply's value. If the program ends first, the failure says why, as a sentence about the mod that ran.
    Result<Value> ask(const QJsonObject& command, const OnRecords& onRecords, const Cancellation& cancellation = {});
    /// The mod whose entry file began last.
    const QString& lastMod() const { return m_lastMod; }

private:
    void send(const QJsonObject& line);
    Failure whyItEnded() const;

    ChildProcess m_process;
    double m_limitSeconds = 0;
    QString m_lastMod;
};

} // namespace mortise::factorio
