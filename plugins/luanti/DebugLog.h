#pragma once

#include "manage/crash/CrashLogs.h"

namespace mortise::luanti {

/// Reads debug.txt, to which every run of every world is added.
class DebugLog : public CrashLogs {
public:
    QStringList logFiles(const Workspace& workspace) const override;
    std::vector<LoggedRun> readLog(const QStringList& lines, const QString& world) const override;
};

} // namespace mortise::luanti
