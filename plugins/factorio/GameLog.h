#pragma once

#include "manage/crash/CrashLogs.h"

namespace mortise::factorio {

/// Reads factorio-previous.log and factorio-current.log, each of which holds one run.
class GameLog : public CrashLogs {
public:
    QStringList logFiles(const Workspace& workspace) const override;
    std::vector<LoggedRun> readLog(const QStringList& lines, const QString& world) const override;
};

} // namespace mortise::factorio
