#include "RecordedRun.h"

#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::cli {
namespace {

replay::Recording readReplay(const Invocation& call, const RunOptions& options)
{
    if (!call.arguments.positionalArguments().isEmpty())
        throw Abort{Exit::Usage, Tr::tr("--replay takes no PATH, since the log holds the files.")};
    for (const char* option : {"record", "test", "watch", "frames", "seed", "shuffle", "dt", "quiet", "with", "game",
                               "profile", "disable", "prefer"}) {
        if (call.arguments.isSet(QLatin1StringView(option)))
            throw Abort{Exit::Usage, Tr::tr("--%1 cannot be used with --replay, which repeats the run as it was.")
                                         .arg(QLatin1StringView(option))};
    }
    Result<replay::Recording> recording = replay::readRecording(call.arguments.value(u"replay"_s), options);
    if (!recording)
        throw Abort{Exit::Usage, recording.error()};
    return std::move(*recording);
}

replay::Recording beginRecording(const Invocation& call, const RunOptions& options)
{
    replay::Recording recording = replay::Playback::newRecording(*resolveWorkspace(call), options);
    recording.setup.test = call.arguments.value(u"test"_s);
    recording.setup.testedMod = call.arguments.value(u"mod"_s);
    return recording;
}

} // namespace

QList<QCommandLineOption> recordingFlags()
{
    return {
        {u"record"_s, Tr::tr("Write a log that also holds the files and commands, so that it can be replayed."),
         u"FILE"_s},
        {u"replay"_s, Tr::tr("Repeat the run of such a log, from that file alone."), u"FILE"_s},
        {u"test"_s, Tr::tr("Run this one test in place of frames, and show its records."), u"NAME"_s},
        {u"mod"_s, Tr::tr("With --test, the mod that the test is for."), u"MOD"_s},
        {u"debug"_s, Tr::tr("With --stdin, also obey the debugger's commands.")},
    };
}

bool needsRecording(const Invocation& call)
{
    const auto has = [&](const char* option) { return call.arguments.isSet(QLatin1StringView(option)); };
    if (has("debug") && !has("stdin"))
        throw Abort{Exit::Usage, Tr::tr("--debug needs --stdin. An editor debugs through 'mortise debug'.")};
    if (has("mod") && !has("test"))
        throw Abort{Exit::Usage, Tr::tr("--mod needs --test.")};
    return has("record") || has("replay") || has("test") || has("debug");
}

RecordedWorkspace openRecording(const Invocation& call, const RunOptions& options)
{
    replay::Recording recording =
        call.arguments.isSet(u"replay"_s) ? readReplay(call, options) : beginRecording(call, options);
    const Result<ResolutionPtr> resolution = replay::Playback::resolveRecording(recording, call.extensions.source({}));
    if (!resolution)
        throw Abort{Exit::Usage, resolution.error()};
    return {std::move(recording), *resolution};
}

} // namespace mortise::cli
