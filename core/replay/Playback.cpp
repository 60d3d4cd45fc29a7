#include "replay/Playback.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "bus/Bus.h"
#include "replay/MixedStack.h"
#include "replay/debugger/Debugger.h"
#include "runtime/RecordFormat.h"
#include "runtime/RunCommands.h"

namespace mortise::replay {

Recording Playback::newRecording(const Resolution& resolution, const RunOptions& options)
{
    const Workspace& workspace = *resolution.workspace;
    return {.setup = {workspace.root, workspace.libraries, workspace.bundled, resolution.profile, options},
            .files = std::make_shared<RecordedFiles>(workspace.files)};
}

Result<ResolutionPtr> Playback::resolveRecording(const Recording& recording, WorkspaceSource source)
{
    source.root = recording.setup.root;
    source.libraries = recording.setup.libraries;
    source.bundled = recording.setup.bundled;
    source.files = recording.files;
    source.readsOnlyFiles = !recording.files->hasSource();
    const Result<WorkspacePtr> workspace = openWorkspace(std::move(source));
    return workspace ? Result<ResolutionPtr>(resolve(*workspace, recording.setup.profile)) : workspace.failure();
}

Playback::Playback(Recording recording, const RunRequest& request, bool repeatsRecords)
    : m_recording(std::move(recording)),
      m_resolution(request.resolution),
      m_languages(request.languages),
      m_streams(request.streams),
      m_sink(request.sink),
      m_repeatsRecords(repeatsRecords)
{
}

Playback::~Playback()
{
    if (m_pass)
        endPass();
}

Result<> Playback::prepare(Debugger* debugger, const QString& recordingPath)
{
    m_debugger = debugger;
    if (const RunSetup& setup = m_recording.setup; !setup.test.isEmpty()) {
        const testing::TestRunner runner{*m_resolution, m_languages, setup.options, m_streams};
        auto tests = runner.find(setup.testedMod.isEmpty() ? QStringList() : QStringList{setup.testedMod}, setup.test);
        // A file that cannot be run says so whatever the name, which matters only if no test has that name.
        std::ranges::stable_partition(tests, [](const auto& test) { return !test.verdict.name.isEmpty(); });
        if (tests.empty())
            return Failure{Tr::tr("There is no test '%1'.").arg(setup.test)};
        if (!tests.front().stage)
            return Failure{tests.front().verdict.failure};
        m_test = tests.front();
    }
    newPass();
    return recordingPath.isEmpty() ? Result<>() : m_writer.emplace().open(recordingPath, m_recording.setup);
}

/// A runtime may still write as it goes, so the pass outlasts it.
void Playback::endPass()
{
    m_pass->isAbandoned = true;
    m_pass->runtime.reset();
    m_pass->trial.reset();
}

void Playback::newPass()
{
    // The old runtime goes first, since a library may be in only one.
    if (m_pass)
        endPass();
    m_pass = std::make_unique<Pass>();
    m_recording.files->setTime(0, [this] { return isPast(); });
    watch = Watch::Nothing;
    RunObserver* observer = m_debugger || !m_recording.changes.empty() ? this : nullptr;
    RecordSink& sink = *this;
    const RunOptions& options = m_recording.setup.options;
    if (m_test) {
        const testing::TestRunner runner{*m_resolution, m_languages, options, m_streams};
        m_pass->trial = std::make_unique<testing::Trial>(runner, *m_test, &sink, observer);
    } else {
        m_pass->runtime = std::make_unique<Runtime>(m_resolution, m_languages, options, sink, observer);
        runtime().captureOutput(m_streams);
        runtime().reportCrashes();
    }
    expectNextChange();
    if (m_debugger)
        m_debugger->passBegins();
}

QString Playback::absolutePath(std::string_view file) const
{
    return QDir::cleanPath(QDir(m_recording.setup.root).absoluteFilePath(toQString(file)));
}

bool Playback::isPast() const
{
    return m_pass->isAbandoned || m_recording.goesBeyond(m_pass->progress) || m_pass->moments.tick() < m_furthestTick;
}

void Playback::playToEnd()
{
    while (!m_hasEnded) {
        if (m_pass->isAbandoned) {
            newPass();
        } else if (playNext()) {
            continue;
        } else if (m_pass->progress.records < m_recording.records) {
            depart(Tr::tr("The replay ends without it."));
        } else if (m_pass->progress.changes < m_recording.changes.size()) {
            depart(Tr::tr("The replay did not come to the place where the debugger changed the run."));
        } else if (!m_stalePaths.isEmpty()) {
            add(RecordedCommand::Kind::RefreshLater, std::exchange(m_stalePaths, {}).join(u'\n').toStdString());
        } else {
            break;
        }
    }
}

bool Playback::playNext()
{
    Progress& progress = m_pass->progress;
    const std::vector<RecordedCommand>& commands = m_recording.commands;
    if (!std::exchange(m_pass->hasStarted, true)) {
        m_pass->trial ? m_pass->trial->run() : runtime().start();
        if (m_pass->trial && m_debugger && !m_pass->isAbandoned)
            m_debugger->testEnded(m_pass->trial->verdict());
    } else if (progress.commands < commands.size() &&
               (m_test || commands[progress.commands].frame <= progress.frames)) {
        // It is a copy, since a change in the past drops commands.
        const RecordedCommand command = commands[progress.commands];
        m_recording.files->setTime(++progress.commands, [this] { return isPast(); });
        carryOut(command);
    } else if (!m_test && progress.frames < std::max(m_recording.frames, m_wantedFrames)) {
        m_recording.frames = std::max(m_recording.frames, ++progress.frames);
        runtime().step();
        if (m_debugger)
            m_debugger->frameEnded();
    } else {
        // A test runs its frames by itself.
        progress.frames = m_recording.frames;
        return false;
    }
    return true;
}

void Playback::add(RecordedCommand::Kind kind, std::string text)
{
    m_recording.commands.push_back({kind, m_recording.frames, std::move(text)});
    if (m_writer) {
        m_writer->addLines(m_recording.files->takeLines());
        m_writer->add(m_recording.commands.back());
    }
}

void Playback::carryOut(const RecordedCommand& command)
{
    if (command.kind == RecordedCommand::Kind::Obey)
        obeyCommand(runtime(), command.text, *this);
    else if (command.kind == RecordedCommand::Kind::RefreshLater)
        runtime().refreshLater(toQString(command.text).split(u'\n'));
    else
        runtime().finish();
}

void Playback::step()
{
    m_wantedFrames = m_recording.frames + 1;
    playToEnd();
}

void Playback::obey(std::string_view line)
{
    const Result<Value> command = readCommand(line, m_recording.setup.options);
    const std::string_view verb = command ? command->view()["do"].toString() : "";
    const Result<uint64_t> frames = verb == "step" ? framesToStep(*command) : Failure();
    if (frames) {
        m_wantedFrames = m_recording.frames + *frames;
        playToEnd();
        writeReply(m_sink, *command, runtime().clock().frame, stepReply(runtime().clock()));
    } else if (!command || verb == "step" || verb == "inspect") {
        obeyCommand(runtime(), line, m_sink);
    } else if (m_test) {
        writeReply(m_sink, *command, runtime().clock().frame, Failure{Tr::tr("The run is a test, which has ended.")});
    } else {
        add(RecordedCommand::Kind::Obey, std::string(line));
        m_unanswered = m_recording.commands.size();
        m_unansweredId = commandId(*command);
        playToEnd();
    }
    flush();
}

void Playback::refreshLater(const QStringList& paths)
{
    add(RecordedCommand::Kind::RefreshLater, paths.join(u'\n').toStdString());
}

bool Playback::finish()
{
    if (!m_hasEnded)
        add(RecordedCommand::Kind::Finish);
    playToEnd();
    return wentWell();
}

bool Playback::wentWell() const
{
    if (m_pass->isAbandoned)
        return bool(m_departure);
    return m_pass->trial ? m_pass->trial->verdict().failure.isEmpty() : !m_pass->runtime->hadFailures();
}

Result<> Playback::outcome()
{
    flush();
    return m_departure && m_writer ? m_writer->outcome() : m_departure;
}

void Playback::beginAgain()
{
    m_pass->isAbandoned = true;
    runtime().abandon();
}

void Playback::end()
{
    m_hasEnded = true;
    beginAgain();
}

void Playback::depart(const QString& how)
{
    const QString message =
        Tr::tr("The replay departs from its log at record %1, in frame %2. %3")
            .arg(QString::number(m_pass->progress.records + 1), QString::number(runtime().clock().frame), how);
    if (!m_debugger) {
        m_departure = Failure{message};
        return end();
    }
    m_debugger->departed(message);
    if (!m_pass->isAbandoned)
        dropFuture();
}

void Playback::dropFuture()
{
    if (!isPast())
        return;
    Progress& progress = m_pass->progress;
    progress.frames = runtime().clock().frame;
    m_recording.cutAt(progress);
    if (m_writer)
        m_writer->cutAt(progress);
    if (const QStringList paths = m_recording.files->dropFuture(); m_recording.files->hasSource() && !m_test)
        m_stalePaths += paths;
    m_furthestTick = m_pass->moments.tick();
    m_wantedFrames = 0;
    expectNextChange();
    m_debugger->futureDropped();
    if (m_unanswered > progress.commands) {
        const std::string message = Tr::tr("The run was changed at a moment before this command.").toStdString();
        m_sink.write({.kind = Record::Kind::Reply, .ok = false, .id = m_unansweredId, .text = message});
        m_unanswered = 0;
    }
}

void Playback::write(const Record& record)
{
    if (!m_pass || m_pass->isAbandoned)
        return;
    Progress& progress = m_pass->progress;
    if (record.kind == Record::Kind::Reply) {
        if (m_unanswered == progress.commands && std::exchange(m_unanswered, 0))
            m_sink.write(record);
        return;
    }
    progress.frames = record.frame;
    m_json.clear();
    appendRecordJson(m_json, record);
    if (const RecordMark* known = m_recording.mark(progress.records + 1);
        known && known->hash != RecordMark(record, m_json).hash) {
        depart(Tr::tr("It gives this instead: %1").arg(toQString(m_json).trimmed().left(400)));
        if (m_pass->isAbandoned)
            return;
    }
    const bool isNew = ++progress.records > m_recording.records;
    if (isNew) {
        m_recording.add(record, m_json);
        m_recording.frames = std::max(m_recording.frames, record.frame);
    }
    if (isNew && m_writer)
        m_writer->addRecord(m_json);
    if (isNew || m_repeatsRecords)
        m_sink.write(record);
}

bool Playback::isFull() const
{
    return m_sink.isFull() || (m_writer && m_writer->isFull());
}

void Playback::flush()
{
    // The file comes first, since a client may copy it as soon as it has a reply.
    if (m_writer) {
        m_writer->addLines(m_recording.files->takeLines());
        m_writer->flush(m_recording.frames);
    }
    m_sink.flush();
}

void Playback::writeLast(const Record& record)
{
    m_sink.writeLast(record);
    if (m_writer && !isPast()) {
        m_json.clear();
        appendRecordJson(m_json, record);
        m_writer->addRecord(m_json);
        flush();
    }
}

void Playback::reached(const RunPoint& given)
{
    for (RunPoint point = given; !m_pass->isAbandoned && !m_pass->isChanging; point = {RunPoint::Kind::Changed}) {
        Pass& pass = *m_pass;
        pass.moments.pass(point);
        m_furthestTick = std::max(m_furthestTick, pass.moments.tick());
        const size_t changes = pass.progress.changes;
        const bool isChangeDue = pass.nextChange.arrivesAt(point, pass.moments.tick());
        if (m_debugger)
            m_debugger->reached(point);
        if (pass.isAbandoned)
            return;
        if (point.kind != RunPoint::Kind::Line)
            updateWatch(point.kind == RunPoint::Kind::CallbackBegins);
        // The user may have made another change in its place.
        if (!isChangeDue || pass.progress.changes != changes || changes == m_recording.changes.size())
            return;
        if (!m_recording.changes[changes].moment.isExact)
            return depart(Tr::tr("The debugger changed the run while it was paused inside a long callback, at a "
                                 "moment that cannot be found again."));
        (void)carryOut(RecordedChange(m_recording.changes[changes]));
    }
}

Result<Variable> Playback::change(const VariablePath& path, std::string_view code)
{
    const Result<MixedStack::Place> place = MixedStack(runtime()).locate(path);
    if (const Result<> compiles = place ? place->script->checkSyntax(code) : place.failure(); !compiles)
        return compiles.failure();
    dropFuture();
    const RecordedChange change{m_pass->moments.now(), path, std::string(code)};
    m_recording.changes.push_back(change);
    if (m_writer)
        m_writer->add(change);
    Result<Variable> result = carryOut(change);
    m_pass->moments.pass({RunPoint::Kind::Changed});
    m_furthestTick = m_pass->moments.tick();
    return result;
}

Result<Variable> Playback::carryOut(const RecordedChange& change)
{
    ++m_pass->progress.changes;
    expectNextChange();
    const Result<MixedStack::Place> place = MixedStack(runtime()).locate(change.path);
    if (!place)
        return place.failure();
    Result<Variable> result;
    m_pass->isChanging = true;
    runtime().bus().interject([&] {
        result = change.path.names.empty() ? place->script->execute(place->path.frame, change.code)
                                           : place->script->assign(place->path, change.code);
    });
    m_pass->isChanging = false;
    return result;
}

void Playback::expectNextChange()
{
    const size_t next = m_pass->progress.changes;
    m_pass->nextChange = MomentFinder(next < m_recording.changes.size() ? m_recording.changes[next].moment : Moment());
}

void Playback::settle()
{
    m_pass->moments.settle();
    updateWatch(true);
}

void Playback::updateWatch(bool isForced)
{
    Watch wanted = m_debugger ? m_debugger->wantedWatch() : Watch::Nothing;
    if (m_pass->nextChange.needsLines(m_pass->moments.tick()))
        wanted = Watch::AllLines;
    if (wanted == watch && (!isForced || wanted == Watch::Nothing))
        return;
    watch = wanted;
    m_pass->moments.setWatch(wanted);
    runtime().followWatch();
}

bool Playback::hasBreakpointIn(std::string_view file, int firstLine, int lastLine) const
{
    return m_debugger && m_debugger->breakpoints().hasLineIn(file, firstLine, lastLine);
}

void Playback::coroutineEnded(uint32_t coroutine)
{
    if (m_debugger)
        m_debugger->coroutineEnded(coroutine);
}

void Playback::attend()
{
    isAttentionDue = false;
    if (!m_debugger || m_pass->isAbandoned || m_pass->isChanging)
        return;
    const bool sawAllLines = watch == Watch::AllLines;
    m_debugger->obeyUrgent();
    updateWatch(true);
    if (!sawAllLines || watch != Watch::AllLines)
        m_pass->moments.loseCount();
}

} // namespace mortise::replay
