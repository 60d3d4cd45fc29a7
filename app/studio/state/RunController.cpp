#include "state/RunController.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "runner/RunBackend.h"
#include "state/RunArguments.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPointer>

namespace mortise::studio {
namespace {

using debug::DebugSession;

constexpr double framesPerSecond = 60;
/// Mods that are slower than real time fall behind; they are never asked to make up more than this many frames.
constexpr double mostLateFrames = 3;

} // namespace

RunController::RunController(Session& session, Jobs& jobs) : m_session(session), m_hashing(jobs)
{
    m_tick.setTimerType(Qt::PreciseTimer);
    m_tick.setInterval(int(1000 / framesPerSecond));
    m_report.setInterval(100);
    m_report.setSingleShot(true);
    connect(&m_tick, &QTimer::timeout, this, &RunController::runDueFrames);
    connect(&m_report, &QTimer::timeout, this, &RunController::report);
    connect(&m_process, &RunProcess::received, this, &RunController::take);
    connect(&m_process, &RunProcess::ended, this, [this](const QString& message) {
        if (message.isEmpty())
            return;
        stop();
        emit failed(message);
    });

    connect(&m_debugger, &DebugSession::stateChanged, this, &RunController::followDebugger);
    connect(&m_debugger, &DebugSession::valuesChanged, this, &RunController::noteProgress);
    connect(&m_debugger, &DebugSession::testEnded, this, &RunController::stop);
    connect(&m_debugger, &DebugSession::futureDropped, this, [this] {
        m_isInPast = false;
        m_asksForFrames = m_purpose.test.isEmpty();
    });
    connect(&m_debugger, &DebugSession::reachedPresent, this, [this] {
        m_isInPast = false;
        if (!m_purpose.replayed || std::exchange(m_asksForFrames, true))
            return;
        pause();
        emit replayEnded();
    });

    connect(&session, &Session::rootChanged, this, [this] {
        stop();
        m_leftBehind = true;
    });
    connect(&session, &Session::resolutionChanged, this, [this] {
        if (m_awaitsProject)
            checkConsent();
    });
    connect(&session, &Session::filesChanged, this, &RunController::reloadFrom);
}

void RunController::reloadFrom(QStringList paths)
{
    if (!isLive() || m_purpose.replayed || !m_purpose.test.isEmpty())
        return;
    // What the studio saves is reported twice, by the save and by the watcher.
    paths.removeIf([this](const QString& path) {
        const QFileInfo file(path);
        const QDateTime changed = file.isFile() ? file.metadataChangeTime() : QDateTime();
        return changed.isValid() && std::exchange(m_reloadedAt[path], changed) == changed;
    });
    if (!paths.isEmpty())
        send(QJsonObject{{u"do"_s, u"refresh"_s}, {u"paths"_s, QJsonArray::fromStringList(paths)}});
    // The reply says whether the game has started again.
    if (!paths.isEmpty() && !traits().hasBus)
        runFrames(0);
}

QString RunController::obstacle() const
{
    const ResolutionPtr& resolution = m_session.resolution();
    if (!resolution)
        return {};
    if (resolution->order.empty())
        return Tr::tr("No mod loads, so there is nothing to run.");
    const Result<const RunBackend*> backend = backendFor(*resolution);
    return backend ? QString() : backend.error();
}

RunTraits RunController::traits() const
{
    const ResolutionPtr& resolution = m_session.resolution();
    const bool isReplay = isLive() && m_purpose.replayed;
    const Result<const RunBackend*> backend = resolution && !isReplay ? backendFor(*resolution) : Failure();
    return backend ? (*backend)->runTraits() : EmbeddedBackend().runTraits();
}

bool RunController::canDebug() const
{
    return m_session.resolution() && obstacle().isEmpty() && traits().hasBus;
}

bool RunController::isOutdated() const
{
    const ResolutionPtr& now = m_session.resolution();
    return isLive() && !m_purpose.replayed && now &&
           m_startedWith != std::pair(now->profile, now->workspace->libraries);
}

void RunController::setState(State state)
{
    if (std::exchange(m_state, state) == state)
        return;
    m_sinceTick.start();
    if (state == State::Running)
        m_tick.start();
    else
        m_tick.stop();
    emit stateChanged();
}

void RunController::start()
{
    m_wanted = State::Running;
    if (m_debugger.stop())
        go(DebugSession::Motion::Continue);
    else if (m_state == State::Paused && m_debugger.state() != DebugSession::State::Travelling)
        setState(State::Running);
    else if (m_state == State::Stopped)
        begin(State::Running, {});
}

void RunController::pause()
{
    m_wanted = State::Paused;
    // Where it asks for no frames, it cannot pause between two.
    if (!m_asksForFrames || (m_debugger.state() == DebugSession::State::Running && m_isInPast))
        m_debugger.pause();
    else if (m_state == State::Running)
        setState(State::Paused);
}

void RunController::step()
{
    pause();
    if (m_state == State::Stopped)
        begin(State::Paused, {});
    else if (m_debugger.stop() && (m_isInPast || !m_asksForFrames))
        go(DebugSession::Motion::Continue);
    else if (m_debugger.stop())
        m_debugger.go(DebugSession::Motion::Continue); // to the end of the frame that it stands in
    else if (m_state == State::Paused && !m_isInPast && m_stepsUnanswered < mostLateFrames)
        runFrames(1);
}

void RunController::restart()
{
    const bool staysPaused = m_state == State::Paused && !m_debugger.stop();
    begin(staysPaused ? State::Paused : State::Running, isLive() && !m_purpose.test.isEmpty() ? m_purpose : Purpose());
}

void RunController::go(DebugSession::Motion motion)
{
    m_debugger.go(motion);
    if (m_debugger.state() == DebugSession::State::Running)
        setState(m_wanted = State::Running);
}

void RunController::pauseAtNextLine()
{
    if (m_state == State::Stopped)
        return begin(State::Running, {.pausesAtOnce = true});
    m_debugger.pause();
    if (!m_debugger.stop())
        start();
}

void RunController::runTo(const FileLine& place)
{
    if (!isLive())
        return begin(State::Running, {.pauseAt = place});
    m_debugger.stopOnceAt(place.file, place.line);
    start();
}

void RunController::debugTest(const QString& mod, const QString& name, const FileLine& place)
{
    begin(State::Running, {.test = {u"--mod="_s + mod, u"--test="_s + name}, .pauseAt = place});
}

void RunController::replay(debug::RecordingPtr recording, uint64_t record)
{
    stop();
    forgetLastRun();
    m_purpose = {.replayed = std::move(recording)};
    m_asksForFrames = false;
    m_recording.reset();
    m_live = true;
    m_leftBehind = false;
    m_debugger.launch(m_session.root(), {u"--replay="_s + m_purpose.replayed->path()});
    m_debugger.goToRecord(record);
}

void RunController::showFrame(int index)
{
    m_shownFrame = index;
    emit shownFrameChanged();
}

void RunController::followDebugger()
{
    const debug::Stop* halt = m_debugger.stop();
    if (!halt && m_debugger.state() != DebugSession::State::Travelling)
        return;
    m_isInPast = !halt || halt->isPast;
    if (halt)
        m_frame = halt->frame;
    setState(m_wanted = State::Paused);
    if (!halt)
        return;
    noteProgress();
    showFrame(0);
}

void RunController::stop()
{
    m_awaitsProject = false;
    m_live = false;
    m_hashing.cancel();
    m_debugger.detach();
    m_process.stop();
    m_faults.clear();
    setState(State::Stopped);
    emit faultsChanged();
}

void RunController::begin(State wanted, Purpose purpose)
{
    if (m_session.root().isEmpty())
        return;
    stop();
    m_wanted = wanted;
    m_purpose = std::move(purpose);
    m_asksForFrames = m_purpose.test.isEmpty();
    setState(State::Starting);
    checkConsent();
}

void RunController::checkConsent()
{
    m_awaitsProject = !m_session.resolution();
    if (m_awaitsProject)
        return;
    if (const QString reason = obstacle(); !reason.isEmpty()) {
        stop();
        emit failed(reason);
        return;
    }
    m_hashing.start(
        {},
        [resolution = m_session.resolution()](Progress&) { return unapprovedLibraries(*resolution, storedConsent()); },
        [this](const std::vector<UnapprovedLibrary>& libraries) {
            const auto isDeclined = [this](const QString& hash) { return m_declinedHashes.contains(hash); };
            if (std::ranges::all_of(libraries, isDeclined, &UnapprovedLibrary::hash))
                proceed();
            else
                emit consentNeeded(libraries);
        });
}

void RunController::proceed(const std::vector<UnapprovedLibrary>& declined)
{
    for (const UnapprovedLibrary& library : declined)
        m_declinedHashes.insert(library.hash);
    const ResolutionPtr& resolution = m_session.resolution();
    if (m_state != State::Starting || !resolution)
        return;
    m_startedWith = {resolution->profile, resolution->workspace->libraries};
    forgetLastRun();
    m_recording = canDebug() ? debug::Recording::temporary() : nullptr;
    emit launched();
    m_live = true;
    m_leftBehind = false;
    launch(*resolution);
    m_libraryWatcher = std::make_unique<FolderWatcher>(QStringList(), nativeLibraries(*resolution));
    connect(m_libraryWatcher.get(), &FolderWatcher::changed, this, &RunController::reloadFrom);
    if (m_asksForFrames)
        runFrames(0);
    else
        setState(State::Running);
}

void RunController::forgetLastRun()
{
    m_frame = 0;
    m_seconds = 0;
    m_stepsUnanswered = 0;
    m_hasEnded = false;
    m_isInPast = false;
    m_faults.clear();
    m_faultLines.clear();
    m_reloadedAt.clear();
}

void RunController::launch(const Resolution& resolution)
{
    QStringList arguments = runArguments(resolution) + m_purpose.test;
    if (!canDebug())
        return m_process.start(arguments);
    if (m_recording)
        arguments += u"--record="_s + m_recording->path();
    m_debugger.launch(resolution.workspace->root, arguments);
    if (!m_purpose.pauseAt.file.isEmpty())
        m_debugger.stopOnceAt(m_purpose.pauseAt.file, m_purpose.pauseAt.line);
    m_debugger.go(m_purpose.pausesAtOnce ? DebugSession::Motion::StepIn : DebugSession::Motion::Continue);
}

void RunController::runDueFrames()
{
    if (const RunTraits run = traits(); run.keepsOwnPace || !run.hasFrames) {
        if (run.hasFrames && !m_hasEnded && m_stepsUnanswered == 0)
            runFrames(1);
        return;
    }
    m_framesDue += double(m_sinceTick.restart()) / 1000 * framesPerSecond * m_speed;
    m_framesDue = std::min(m_framesDue, mostLateFrames * std::max(1.0, m_speed));
    if (const int frames = int(m_framesDue); frames > 0 && m_stepsUnanswered == 0 && m_asksForFrames) {
        m_framesDue -= frames;
        runFrames(frames);
    }
}

void RunController::runFrames(int frames)
{
    ++m_stepsUnanswered;
    send(QJsonObject{{u"do"_s, u"step"_s}, {u"frames"_s, frames}}, this, [this](const Record& reply) {
        --m_stepsUnanswered;
        if (!reply.ok || !isLive())
            return;
        m_frame = reply.value["frame"].toInt();
        m_seconds = reply.value["t"].toDouble();
        const bool hadEnded = std::exchange(m_hasEnded, reply.value["ended"].toBool());
        if (m_state == State::Starting)
            setState(m_wanted);
        else if (hadEnded != m_hasEnded)
            emit stateChanged();
    });
}

void RunController::send(const QJsonObject& command, QObject* receiver, RunProcess::OnReply onReply)
{
    send(QJsonDocument(command).toJson(QJsonDocument::Compact), receiver, std::move(onReply));
}

void RunController::send(const QByteArray& json, QObject* receiver, RunProcess::OnReply onReply)
{
    m_process.sendJson(json, [this, alive = QPointer(receiver), onReply = std::move(onReply)](const Record& reply) {
        noteProgress();
        if (alive)
            onReply(reply);
    });
}

void RunController::inspect(QObject* receiver, RunProcess::OnReply onReply)
{
    m_process.sendJson(R"({"do":"inspect","hooks":true})",
                       [alive = QPointer(receiver), onReply = std::move(onReply)](const Record& reply) {
                           if (alive)
                               onReply(reply);
                       });
}

void RunController::take(const std::vector<Record>& records)
{
    if (m_leftBehind)
        return;
    for (const Record& record : records) {
        if (isTraffic(record.kind)) {
            m_traffic.count(record);
        } else if (record.kind == Record::Kind::Stop || record.kind == Record::Kind::Refused) {
            m_faults.insert(toQString(record.mod), toQString(record.text));
            m_faultLines.insert(toQString(record.mod),
                                {m_debugger.pathOf(toQString(record.source.file)), record.source.line});
            m_faultsDiffer = true;
        } else if (record.kind == Record::Kind::Start || record.kind == Record::Kind::Reload) {
            m_faultsDiffer |= m_faults.remove(toQString(record.mod));
        }
    }
    if (!isLive())
        m_faults.clear();
    noteProgress();
    emit received(records);
}

void RunController::noteProgress()
{
    if (!m_report.isActive())
        m_report.start();
}

void RunController::report()
{
    if (const std::vector<Traffic> counted = m_traffic.take(); !counted.empty())
        emit traffic(counted);
    if (std::exchange(m_faultsDiffer, false))
        emit faultsChanged();
    emit progressed();
}

} // namespace mortise::studio
