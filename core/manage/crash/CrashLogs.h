#pragma once

#include "content/Stack.h"

#include <QDateTime>

namespace mortise {

struct LoggedCrash {
    enum class Phase : uint8_t { Loading, Playing };

    Phase phase = Phase::Loading;
    /// The id of the mod that the game blames; empty when it names none.
    QString mod;
    /// The script that the game was loading, for a game that names it in place of the mod.
    QString script;
    QString message;
    /// Innermost first.
    std::vector<StackFrame> stack;
    /// Invalid when the log does not say.
    QDateTime time;
};

/// One start of the game on a workspace.
struct LoggedRun {
    QDateTime start;
    std::optional<LoggedCrash> crash;
};

/// A ModFormat implements this if its game logs crashes.
class CrashLogs {
public:
    virtual ~CrashLogs() = default;

    /// Oldest first. They need not exist.
    virtual QStringList logFiles(const Workspace& workspace) const = 0;
    /// Oldest first. Unless `world` is empty, runs that the log places in another world are left out.
    virtual std::vector<LoggedRun> readLog(const QStringList& lines, const QString& world) const = 0;
};

} // namespace mortise
