#pragma once

#include "Command.h"
#include "change/History.h"

namespace mortise::cli {

/// Every command that writes takes this.
QCommandLineOption dryRunOption();
/// `--in PATH`, for commands whose arguments are not the workspace.
QCommandLineOption inOption();
/// The absolute path that `--in` names, by default the current folder. Throws Abort when it is no folder.
QString inFolder(const Invocation& call);

/// One that says on standard error where the files of a dropped entry went.
History historyOf(const Invocation& call, const QString& root);

enum class Preview : uint8_t {
    Diff,
    /// For when standard output holds JSON.
    DiffOnStandardError,
    /// The command has already said what will change.
    None,
};

/// Previews the change, and applies it unless `--dry-run` is given. Returns whether anything was written.
/// Throws Abort when it is refused.
bool carryOut(const Invocation& call, const QString& root, const Change& change, Preview preview = Preview::Diff,
              History::Undo undo = History::Undo::Keep);

void noteDryRun(const Invocation& call);
void printDiff(Terminal& terminal, const QString& diff);

/// Mends what a killed program left in a workspace, and says so. Throws Abort when it cannot.
void recoverWorkspace(const Invocation& call, const QString& root);

/// The value, or Abort with the failure's message.
template <class T>
T orAbort(Result<T> result)
{
    if (!result)
        throw Abort{Exit::Faults, result.error()};
    return std::move(*result);
}

} // namespace mortise::cli
