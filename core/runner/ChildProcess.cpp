#include "runner/ChildProcess.h"

#include "base/Installation.h"

namespace mortise {

ChildProcess::ChildProcess(QObject* parent) : QProcess(parent)
{
    constexpr qsizetype keptErrorBytes = 2000;
    connect(this, &QProcess::readyReadStandardError, this,
            [this] { m_errors = (m_errors + readAllStandardError()).right(keptErrorBytes); });
}

ChildProcess::~ChildProcess()
{
    end();
}

void ChildProcess::startMortise(const QStringList& arguments)
{
    start(installation::commandLineProgram(), arguments);
}

void ChildProcess::startShell(const QString& command)
{
    m_tie.startShell(command);
}

void ChildProcess::end()
{
    disconnect();
    // Otherwise the wait below would write what is left to a pipe that nobody reads.
    waitForBytesWritten(0);
    m_tie.kill();
    waitForFinished();
}

} // namespace mortise
