#include "support/Program.h"

#include "base/Installation.h"

#include <QJsonDocument>
#include <QProcess>

namespace mortise::test {

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Outcome runProgram(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Outcome runMortise(const QStringList& arguments, const QByteArray& input)
{
    return runProgram(installation::commandLineProgram(), arguments, input);
}

} // namespace mortise::test
