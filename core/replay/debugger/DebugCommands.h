#pragma once

#include "replay/debugger/CommandQueue.h"

/// What `run --stdin --debug` adds to the commands of docs/records.md. Nothing runs before the first command that lets
/// the run go on. Files are relative to the workspace, or absolute, and lines count from 1.
///
/// Obeyed at once, also inside an endless loop:
///   breakpoints  Replaces all. `lines`: [{file, line, condition, hits, log}]; `bus`: [{on, name, mod, hits}], where a
///                field that is left out matches anything, and a service's name matches its calls; `errors`: a boolean.
///                It stops from the `hits`th hit on. With `log`, a text with {expressions}, it does not stop.
///                Replies {lines: [{line, verified, message}]}.
///   break        Stops at the next line that runs. It also cancels a way back.
///   source       Replies with the text of the version of `file` that is in use.
///
/// Obeyed when the run has stopped, or has nothing to do:
///   continue, stepIn, stepOver, stepOut, stepBack, reverseContinue
///   goto         Stops where the `record`th record was made, counting from 1 and without replies and notices.
///   stack        Replies {frames: [{name, mod, file, line, scopes: [{name, ref}]}],
///                         causes: [{kind, id, frame, mod, name, file, line, value}]}, both nearest first.
///   variables    The children of `ref`, from `start`, at most `count`. Each is {name, value, type, ref, count}.
///   look         The value of the expression `code` in `frame`, or among the globals of `mod`. It changes nothing.
///   execute      Runs `code` in `frame`. This and `set` become part of the run, and replace any future that it had.
///   set          Gives the child `name` of `ref` the value of `code`.
///   inspect
///
/// The other commands, and `finish`, which unloads the mods, wait until the run has nothing to do.
///
/// A notice is a record of the kind `debug`, whose value has an `event`:
///   stopped      `reason` (breakpoint, bus, step, pause, error, goto, start or departed), `message`, `mod`, `file`,
///                `line`, `frame`, `records` so far, and whether it is in the `past`.
///   progress     `frame` of about `frames`, on a way back.
///   present      The run has caught up with its log. On the way there it sent no record twice.
///   cut          The log now ends after so many `records`.
///   log          `text`, `frame`, `mod`, `file` and `line` of a breakpoint that logs.
///   verdict      `ok`, `message`, `file` and `line` of the test of `--test`.
namespace mortise::replay {

class Debugger;

CommandQueue::Urgency urgencyOf(std::string_view verb);
/// Nothing for a command that is not the debugger's.
std::optional<Result<Value>> obeyDebugCommand(Debugger& debugger, ValueView command);

} // namespace mortise::replay
