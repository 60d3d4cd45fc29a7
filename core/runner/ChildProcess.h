#pragma once

#include "platform/ProcessTie.h"

#include <QProcess>

namespace mortise {

/// The one way to start another program. The child dies with this object, and with the thread that started it.
class ChildProcess : public QProcess {
public:
    explicit ChildProcess(QObject* parent = nullptr);
    ~ChildProcess() override;

    /// Starts the command line program of this installation.
    void startMortise(const QStringList& arguments);
    /// Runs a user's shell command. What that starts dies with it.
    void startShell(const QString& command);
    /// Ends it and waits for that, with no signals.
    void end();

    /// The end of what it has written to standard error.
    QString errors() const { return QString::fromUtf8(m_errors).trimmed(); }

private:
    QByteArray m_errors;
    platform::ProcessTie m_tie{*this};
};

} // namespace mortise
