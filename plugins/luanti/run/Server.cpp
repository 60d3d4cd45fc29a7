#include "run/Server.h"

#include "Conf.h"
#include "DebugLog.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Servers.h"

#include <QElapsedTimer>
#include <QLocale>
#include <QRegularExpression>

namespace mortise::luanti {
namespace {

/// What the engine may hold beside the mods' memory, mostly for the map.
constexpr size_t enginesOwnBytes = size_t(512) << 20;

/// The path of a place such as "...tail/init.lua:3", which Lua has shortened, or of a whole one.
const QRegularExpression& pathOfPlace()
{
    static const QRegularExpression path(uR"((?<![^\s(<'"])(\.\.\.|/|\w:[/\\])[^:\n]{0,1000}?\.lua(?=:(\d{1,9})))"_s);
    return path;
}

bool isProbes(const QString& file)
{
    return file.contains(u"mortise_probe/");
}

} // namespace

Server::Server(ResolutionPtr resolution, Limits limits, Listener& listener)
    : m_resolution(std::move(resolution)), m_limits(std::move(limits)), m_listener(listener)
{
    // The log is read here, whole.
    QObject::disconnect(&m_process, &QProcess::readyReadStandardError, nullptr, nullptr);
    m_process.setReadChannel(QProcess::StandardError);
}

Server::~Server() = default;

Result<> Server::start(const ModFormat& luanti, const Engine& engine, const ServerSettings& settings)
{
    Result<std::unique_ptr<ScratchWorld>> scratch = ScratchWorld::make(*m_resolution, luanti, engine, settings);
    if (!scratch)
        return scratch.failure();
    m_scratch = std::move(*scratch);
    m_trustedMods = confAt(engine.settingsFile).value("secure.trusted_mods").remove(u' ').split(u',');
    // Opening a pipe only to write would wait for its reader.
    m_commands.setFileName(m_scratch->channelFile(u"commands"_s));
    if (!m_commands.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return Failure{Tr::tr("Cannot write '%1': %2").arg(m_commands.fileName(), m_commands.errorString())};

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : {u"HOME"_s, u"XDG_CACHE_HOME"_s, u"LUANTI_USER_PATH"_s, u"MINETEST_USER_PATH"_s})
        environment.insert(name, m_scratch->path());
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(m_scratch->path());
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.start(engine.server.first(),
                    engine.server.mid(1) + QStringList{u"--world"_s, m_scratch->world(), u"--config"_s,
                                                       m_scratch->settingsFile(), u"--logfile"_s,
                                                       m_scratch->path() + u"/debug.txt"_s, u"--info"_s, u"--color"_s,
                                                       u"never"_s});
    if (!m_process.waitForStarted())
        return Failure{Tr::tr("Cannot start '%1': %2").arg(m_process.program(), m_process.errorString())};
    return {};
}

void Server::send(const QString& command)
{
    m_commands.write(command.toUtf8() + '\n');
}

std::optional<Value> Server::awaitReply()
{
    constexpr int pollMs = 50;
    // More than this between two looks was spent by whoever reads our records, or with the computer asleep.
    constexpr double longestTurn = 0.25;
    startWaiting();
    bool isStillStarting = false;
    QElapsedTimer turn;
    QElapsedTimer sinceMeasured;
    sinceMeasured.start();
    while (!m_reply && isRunning()) {
        turn.start();
        m_process.waitForReadyRead(pollMs);
        readOutput();
        m_secondsWaited += std::min(double(turn.nsecsElapsed()) / 1e9, longestTurn);
        // The longer time also covers what follows in that step.
        isStillStarting = isStillStarting || (m_secondsWaited > m_limits.seconds && isFinishingStart());
        const double seconds = m_limits.seconds * (isStillStarting ? 6 : 1);
        if (m_limits.cancellation.requested()) {
            m_process.end();
        } else if (!m_reply && isRunning() && hasTakenLongerThan(seconds)) {
            const QString limit = QLocale().toString(seconds);
            endFor(Tr::tr("Mod '%2' is stuck, so the run ends after %1 s.").arg(limit),
                   Tr::tr("The server is stuck, so the run ends after %1 s.").arg(limit));
        } else if (sinceMeasured.hasExpired(pollMs) || m_reply) {
            sinceMeasured.start();
            if (platform::residentBytes(m_process.processId()) > m_limits.memoryBytes + enginesOwnBytes) {
                const auto limit = qulonglong(m_limits.memoryBytes >> 20);
                endFor(Tr::tr("The mods took more than %1 MiB while '%2' ran, so the run ends.").arg(limit),
                       Tr::tr("The mods took more than %1 MiB, so the run ends.").arg(limit));
                m_reply.reset();
            }
        }
    }
    if (!m_reply && !m_fault) {
        readOutput();
        explainEnd();
    }
    return std::exchange(m_reply, {});
}

void Server::startWaiting()
{
    m_secondsWaited = 0;
    m_processorSecondsBefore = platform::processorSeconds(m_process.processId());
}

/// On a busy computer, a server that is hardly given a turn gets more time.
bool Server::hasTakenLongerThan(double seconds) const
{
    constexpr double mostPatience = 6;
    return m_secondsWaited > seconds &&
           (m_secondsWaited > mostPatience * seconds ||
            platform::processorSeconds(m_process.processId()) - m_processorSecondsBefore > seconds / 2);
}

/// Once all have loaded, mods index the whole content, either at once or in a timer of the first steps.
bool Server::isFinishingStart() const
{
    constexpr int64_t repliesOfStart = 30;
    return m_limits.isForEachMod && m_log.loadingMod().isEmpty() &&
           (m_replies == 0 || (m_replies < repliesOfStart && runningCallback().view()["name"].toString() == "after"));
}

/// As probe/tracing.lua notes it. Null outside a callback.
Value Server::runningCallback() const
{
    const Result<QByteArray> noted = diskFiles()->read(m_scratch->channelFile(u"running"_s));
    const Result<Value> callback = Value::fromJson(toView(noted ? noted->left(noted->indexOf('\n')) : QByteArray()));
    return callback ? *callback : Value();
}

void Server::readOutput()
{
    m_log.read(toView(m_process.readAllStandardError()));
    // Only code on the engine's other threads still prints there.
    for (const QByteArray& line : m_process.readAllStandardOutput().split('\n')) {
        if (!line.isEmpty())
            engineSays(QString::fromUtf8(line), false);
    }
    m_listener.caughtUp();
}

void Server::modStarts(const QString& id)
{
    if (m_limits.isForEachMod)
        startWaiting();
    m_listener.modStarts(id);
}

void Server::probeSays(ValueView message)
{
    if (message["kind"].toString() != "done")
        return m_listener.probeSays(message);
    m_reply = Value(message);
    ++m_replies;
}

void Server::engineSays(const QString& text, bool isError)
{
    m_listener.engineSays(text, isError);
}

/// `inMod` has a place for the mod's id.
void Server::endFor(const QString& inMod, const QString& elsewhere)
{
    m_process.end();
    content::LoadError& fault = m_fault.emplace();
    StackFrame frame{m_log.loadingMod(), u"init.lua"_s};
    if (frame.mod.isEmpty()) {
        const Value callback = runningCallback();
        const ValueView place = callback;
        frame = {toQString(place["mod"].toString()), toQString(place["file"].toString()), int(place["line"].toInt())};
    }
    fault.mod = frame.mod;
    fault.message = frame.mod.isEmpty() ? elsewhere : inMod.arg(frame.mod);
    if (!frame.mod.isEmpty())
        fault.stack = {located(frame)};
}

void Server::explainEnd()
{
    const std::vector<LoggedRun> runs = DebugLog().readLog(m_log.fatalLines(), {});
    if (runs.empty() || !runs.front().crash) {
        if (m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0)
            return;
        const QString how = m_process.exitStatus() == QProcess::CrashExit
                                ? Tr::tr("The server was killed, or crashed.")
                                : Tr::tr("The server ended with status %1.").arg(m_process.exitCode());
        m_fault = {m_log.loadingMod(), (how + u' ' + withWorkspacePaths(m_log.lastWords())).trimmed()};
        return;
    }
    const LoggedCrash& crash = *runs.front().crash;
    content::LoadError& fault = m_fault.emplace();
    fault.message = withWorkspacePaths(crash.message);
    for (const StackFrame& frame : crash.stack) {
        if (!isProbes(frame.file))
            fault.stack.push_back(located(frame));
    }
    // While playing, the engine names the mod whose callback began last, which may have ended long since.
    const auto innermost = std::ranges::find_if(fault.stack, [](const StackFrame& one) { return !one.mod.isEmpty(); });
    const bool isOnStack = !crash.mod.isEmpty() && std::ranges::count(fault.stack, crash.mod, &StackFrame::mod) > 0;
    fault.mod = !m_log.loadingMod().isEmpty()                 ? m_log.loadingMod()
                : isOnStack || innermost == fault.stack.end() ? crash.mod
                                                              : innermost->mod;
    if (!fault.mod.isEmpty() && m_trustedMods.contains(fault.mod))
        fault.message += u'\n' + Tr::tr("Your settings trust this mod, but Mortise keeps every mod in the sandbox.");
}

StackFrame Server::located(StackFrame frame) const
{
    if (!m_finder)
        m_finder.emplace(*m_resolution);
    frame.file = QDir::cleanPath(m_scratch->withRealPaths(frame.file));
    m_finder->locate(frame, m_log.loadingMod());
    return frame;
}

QString Server::withWorkspacePaths(const QString& text) const
{
    // An error that blames its caller finds the probe's wrapper there.
    static const QRegularExpression probesPlace(uR"(^[^:\n]*mortise_probe/\w+\.lua:\d+: )"_s);
    const QString whole = m_scratch->withRealPaths(text).remove(probesPlace);
    QString tidied;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& path : pathOfPlace().globalMatch(whole)) {
        const StackFrame frame = located({{}, path.captured()});
        if (frame.mod.isEmpty())
            continue;
        tidied += whole.sliced(done, path.capturedStart() - done) + m_resolution->workspace->relativePath(frame.file);
        done = path.capturedEnd();
    }
    return tidied + whole.sliced(done);
}

std::optional<StackFrame> Server::placeIn(const QString& text) const
{
    for (const QRegularExpressionMatch& path : pathOfPlace().globalMatch(text)) {
        if (StackFrame frame = located({{}, path.captured(), path.captured(2).toInt()}); !frame.mod.isEmpty())
            return frame;
    }
    return {};
}

} // namespace mortise::luanti
