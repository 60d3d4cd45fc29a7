#pragma once

/// How the plugin talks to the stage program, which runs the mods' code. The two are built together.
///
/// The program reads JSON lines and writes packed records. The first line sets it up, and has no reply:
///
///     mods     [{id, version, folder, shown, files, isBuiltIn, features}]. `shown` is the folder in records, and
///              `files` are its Lua files, below the folder. A file's number counts through all mods, from 1.
///     stored   The startup values of mod-settings.dat, by name.
///     seconds  How long one entry file may run, or with `perLoad` one load.
///     memory, records, valueBytes, valueDepth   The limits of a run.
///     prints, calls   Whether to write those records.
///
/// Each later line gets one reply.
///
///     {load: [indexes into mods], entries, more}   `more` says that other loads follow. It writes a start
///         record before each entry file. The reply has `costs` by mod, and either `error` {mod, message,
///         stack} or `unknown` and `entries`. Unless all were asked for, those are only the removed ones.
///         Each place in it is a `file` number and a `line`.
///     {eval: code, mod}   Runs code in what the last load left.
namespace mortise::factorio {

/// The program's status when a mod is past its time limit where it cannot be interrupted.
constexpr int stuckExitCode = 9;

} // namespace mortise::factorio
