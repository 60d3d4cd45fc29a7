#include "DiagnosticText.h"
#include "RecordText.h"
#include "RecordedRun.h"
#include "RunFlags.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "model/FolderWatcher.h"
#include "platform/Signals.h"
#include "platform/Streams.h"
#include "replay/debugger/Debugger.h"
#include "runner/RunBackend.h"
#include "runtime/RecordFormat.h"
#include "runtime/RunCommands.h"

#include <QEventLoop>

namespace mortise::cli {
namespace {

qsizetype widestId(const Resolution& resolution)
{
    qsizetype width = 0;
    for (const ModIndex index : resolution.order)
        width = std::max(width, resolution.mod(index).id.size());
    return std::min<qsizetype>(width, 24);
}

/// Returns once changes are being seen.
std::unique_ptr<FolderWatcher> watch(const Invocation& call, const Resolution& resolution, ActiveRun& mods)
{
    const Workspace& workspace = *resolution.workspace;
    auto watcher =
        std::make_unique<FolderWatcher>(QStringList{workspace.root} + workspace.libraries, nativeLibraries(resolution));
    QEventLoop untilReady;
    QObject::connect(watcher.get(), &FolderWatcher::ready, &untilReady, &QEventLoop::quit);
    QObject::connect(watcher.get(), &FolderWatcher::changed, watcher.get(),
                     [&mods](const QStringList& paths) { mods.refreshLater(paths); });
    QObject::connect(watcher.get(), &FolderWatcher::failed, watcher.get(), [&call](const QString& message) {
        call.err.line(u"mortise: "_s + message, Terminal::Style::Yellow);
    });
    untilReady.exec();
    return watcher;
}

void obeyInput(ActiveRun& mods, platform::PrivateStreams& streams, const RunOptions& options)
{
    for (std::string line; streams.readLine(line, longestCommand(options));) {
        QCoreApplication::processEvents();
        if (!trimmed(line).empty())
            mods.obey(line);
    }
}

/// Keeps simulated time in step with the clock, for someone who edits while it runs.
void runLive(ActiveRun& mods, qint64 frames, double dt, RecordSink& sink)
{
    using Clock = std::chrono::steady_clock;
    const std::chrono::duration<double> pace(std::clamp(dt, 0.001, 1.0));
    platform::catchRequestToEnd();
    for (auto due = Clock::now(); frames > 0 && !platform::wasAskedToEnd(); --frames) {
        due = std::max(due + std::chrono::duration_cast<Clock::duration>(pace), Clock::now());
        std::this_thread::sleep_until(due);
        QCoreApplication::processEvents();
        mods.step();
        sink.flush();
    }
}

Exit runMods(const Invocation& call)
{
    constexpr qint64 endless = std::numeric_limits<qint64>::max();
    const bool isPacked = call.arguments.isSet(u"packed"_s);
    const bool isText = call.choice(u"format"_s, textOrJson()) == u"text" && !isPacked;
    const bool obeysInput = call.arguments.isSet(u"stdin"_s);
    const bool watches = call.arguments.isSet(u"watch"_s);
    const qint64 frames = call.integer(u"frames"_s, watches ? endless : 60, 0, endless);
    RunOptions options = readRunFlags(call);
    options.quiet = call.arguments.isSet(u"quiet"_s);
    options.measureCosts = obeysInput && !options.quiet;

    const bool isReplay = call.arguments.isSet(u"replay"_s);
    std::optional<RecordedWorkspace> recorded;
    if (needsRecording(call))
        recorded = openRecording(call, options);
    const ResolutionPtr resolution = recorded ? recorded->resolution : resolveWorkspace(call);
    const Result<const RunBackend*> backend = backendFor(*resolution);
    if (!backend)
        throw Abort{Exit::Faults, backend.error() + u' ' + Tr::tr("'check' and 'graph' work on them.")};
    if ((recorded || options.shuffle) && !(*backend)->runTraits().hasBus)
        throw Abort{Exit::Usage,
                    Tr::tr("These mods run as their game does, so they cannot be recorded, debugged or shuffled.")};
    printDiagnostics(call.err, *resolution->workspace, resolution->workspace->diagnostics);

    platform::PrivateStreams streams;
    RecordText text(streams.output(), widestId(*resolution));
    RecordWriter writer(streams.output(), isPacked ? RecordWriter::Format::Packed : RecordWriter::Format::Json);
    RecordSink& sink = isText ? static_cast<RecordSink&>(text) : writer;
    const RunRequest request{resolution, options, call.extensions.all<ModLanguage>(), sink, streams};
    std::optional<replay::Playback> playback;
    std::optional<replay::Debugger> debugger;
    std::unique_ptr<ActiveRun> plain;
    if (recorded) {
        const bool debugs = call.arguments.isSet(u"debug"_s);
        // The debugger's client has the log already.
        playback.emplace(std::move(recorded->recording), request, isReplay && !debugs);
        if (debugs)
            debugger.emplace(*playback, sink);
        if (const Result<> ready = playback->prepare(debugs ? &*debugger : nullptr, call.arguments.value(u"record"_s));
            !ready)
            throw Abort{Exit::Usage, ready.error()};
    } else if (auto created = (*backend)->createRun(request)) {
        plain = std::move(*created);
    } else {
        throw Abort{Exit::Faults, created.error()};
    }
    ActiveRun& mods = playback ? *playback : *plain;
    const auto watcher = watches ? watch(call, *resolution, mods) : nullptr;

    if (!debugger)
        mods.start();
    sink.flush();
    if (debugger) {
        debugger->serve(streams);
    } else if (obeysInput) {
        obeyInput(mods, streams, options);
    } else if (watches) {
        runLive(mods, frames, options.dt, sink);
    } else if (!isReplay) {
        for (qint64 frame = 0; frame < frames && !writer.error(); ++frame)
            mods.step();
    }
    // A log says for itself whether the mods were unloaded.
    const bool wentWell = isReplay ? playback->wentWell() : mods.finish();
    sink.flush();
    if (const Result<> outcome = playback ? playback->outcome() : Result<>(); !outcome)
        throw Abort{isReplay ? Exit::Faults : Exit::Usage, outcome.error()};
    if (!wentWell && options.shuffle)
        call.err.line(Tr::tr("The load order was that of --shuffle %1.").arg(options.shuffle));
    if (writer.error() || std::ferror(streams.output()))
        throw Abort{Exit::Usage,
                    Tr::tr("Cannot write the output: %1.").arg(qt_error_string(writer.error() ? writer.error() : -1))};
    return wentWell ? Exit::Fine : Exit::Faults;
}

} // namespace

Command runCommand()
{
    // The studio's own channel, whose form may change with any build.
    QCommandLineOption packed(u"packed"_s);
    packed.setFlags(QCommandLineOption::HiddenFromHelp);
    const QList<QCommandLineOption> options{
        {u"frames"_s, Tr::tr("How many frames to run (default 60; with --watch, until interrupted)."), u"N"_s},
        formatOption(textOrJson()),
        {u"quiet"_s, Tr::tr("Leave out the records of events and calls.")},
        {u"watch"_s, Tr::tr("Run in real time, and reload mods as their files change.")},
        {u"stdin"_s, Tr::tr("Advance only on commands from standard input, one JSON object a line.")},
        packed,
    };
    return {.name = u"run"_s,
            .syntax = u"[PATH]"_s,
            .summary = Tr::tr("Run the mods, and show what they print, publish and call."),
            .options = options + recordingFlags() + runFlags() + workspaceOptions(),
            .run = runMods};
}

} // namespace mortise::cli
