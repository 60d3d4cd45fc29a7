#include "manage/bisect/BisectTrial.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "games/Play.h"
#include "runner/ChildProcess.h"
#include "runner/RunBackend.h"

namespace mortise {
namespace {

constexpr int pollMs = 50;
/// The shell's statuses for a command that cannot be run or found.
constexpr int cannotExecute = 126;
constexpr int notFound = 127;
/// The system refuses a longer environment variable.
constexpr qsizetype longestVariable = 100'000;

} // namespace

Result<Bisect::Verdict> BisectTrial::decide(const Workspace& workspace, const QStringList& mods,
                                            const Cancellation& cancellation) const
{
    const bool runsMods = command.isEmpty();
    if (runsMods && std::ranges::any_of(workspace.mods, [](const ModPtr& mod) { return !backendOf(*mod->format); }))
        return Failure{Tr::tr("These mods run only inside their game, so you or a command must judge each trial.")};

    ChildProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    if (runsMods) {
        QStringList arguments{u"run"_s,
                              workspace.root,
                              u"--quiet"_s,
                              u"--format=json"_s,
                              u"--frames=%1"_s.arg(frames),
                              u"--profile="_s + profile};
        for (const QString& library : workspace.givenLibraries)
            arguments.append(u"--with="_s + library);
        process.startMortise(arguments);
    } else {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"MORTISE_WORKSPACE"_s, workspace.root);
        if (QFileInfo::exists(trialFolder(workspace.root)))
            environment.insert(u"MORTISE_TARGET"_s, trialFolder(workspace.root));
        if (const QString list = mods.join(u'\n'); list.toUtf8().size() < longestVariable)
            environment.insert(u"MORTISE_MODS"_s, list);
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::ForwardedChannels);
        process.startShell(command);
    }
    if (!process.waitForStarted())
        return Failure{Tr::tr("The trial cannot be run: %1.").arg(process.errorString())};

    bool sawError = false;
    for (bool ended = false; !ended;) {
        ended = process.waitForFinished(pollMs) || process.state() == QProcess::NotRunning;
        while (runsMods && process.canReadLine())
            sawError |= QJsonDocument::fromJson(process.readLine())[u"kind"] == u"error"_s;
        if (cancellation.requested())
            return Failure{Tr::tr("The search was cancelled.")};
    }
    const int status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : 1;
    if (runsMods ? status == 2 : status == cannotExecute || status == notFound)
        return Failure{Tr::tr("The trial cannot be run: its command ended with status %1.").arg(status)};
    return status == 0 && !sawError ? Bisect::Verdict::Good : Bisect::Verdict::Bad;
}

} // namespace mortise
