#pragma once

#include "model/Workspace.h"
#include "refactor/Refactoring.h"

/// Each adds the writes that make every stored profile follow a rename, and lists the profiles that cannot be read.
namespace mortise::refactor {

Result<> renameServiceInProfiles(const Workspace& workspace, const QString& from, const QString& to,
                                 Refactoring& refactoring);

/// `folders` maps the old folder of each copy that moves to its new one, both relative to the workspace.
Result<> renameModInProfiles(const Workspace& workspace, const QString& from, const QString& to,
                             const QMap<QString, QString>& folders, Refactoring& refactoring);

} // namespace mortise::refactor
