#pragma once

#include "Terminal.h"
#include "model/Workspace.h"

#include <span>

namespace mortise::cli {

/// Prints each diagnostic with its line of source and a caret.
void printDiagnostics(Terminal& terminal, const Workspace& workspace, std::span<const Diagnostic> diagnostics);

QJsonObject diagnosticJson(const Workspace& workspace, const Diagnostic& diagnostic);

} // namespace mortise::cli
