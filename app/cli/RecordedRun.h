#pragma once

#include "Command.h"
#include "replay/Playback.h"

/// The options of `run` that need a recording of the run: `--record`, `--replay`, `--debug` and `--test`.
namespace mortise::cli {

QList<QCommandLineOption> recordingFlags();
bool needsRecording(const Invocation& call);

struct RecordedWorkspace {
    replay::Recording recording;
    ResolutionPtr resolution;
};

/// The log of `--replay`, or else the workspace with a recording that is about to begin. It runs no code.
RecordedWorkspace openRecording(const Invocation& call, const RunOptions& options);

} // namespace mortise::cli
