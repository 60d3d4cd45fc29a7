#pragma once

#include "manage/crash/CrashLogs.h"
#include "resolve/Resolution.h"

namespace mortise {

/// A logged crash, in terms of a workspace's mods. Each frame that lies in a mod names it, and has its file's path.
struct Crash : LoggedCrash {
    struct ChangedMod {
        QString id;
        QStringList files;
    };

    QString log;
    /// The innermost frame in `mod`, if it has one.
    std::optional<StackFrame> place;
    /// Innermost first, each once.
    QStringList modsOnStack;
    /// The log has a later run that did not crash.
    bool hasRunSince = false;
    /// Of the last earlier run that did not crash. Invalid when the log has none; then the two lists are empty.
    QDateTime lastGoodStart;
    /// The enabled mods whose files were written since then, with those on the stack first.
    std::vector<ChangedMod> changedMods;
    /// The titles of the changes that Mortise made since then, such as "Enable tides", newest first.
    QStringList changes;

    /// Such as "'tides' crashed the game while it loaded."
    QString headline() const;
};

/// The last crash in `log`, or in the game's own logs when that is empty. Nothing when they hold no crash.
/// Of a long log, only the last `limits::textFileBytes` are read.
Result<std::optional<Crash>> explainCrash(const Resolution& resolution, const QString& log = {});

} // namespace mortise
