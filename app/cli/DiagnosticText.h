#pragma once

#include "Terminal.h"
#include "resolve/Resolution.h"

#include <QJsonArray>

#include <span>

namespace mortise::cli {

/// Prints each diagnostic with its line of source and a caret.
void printDiagnostics(Terminal& terminal, const Workspace& workspace, std::span<const Diagnostic> diagnostics);

/// What could not be read, or is misread by the game. Without it, a result would surprise without a word.
std::vector<Diagnostic> readingFaults(const Workspace& workspace);

/// Says why the game would not start, if so.
void printStartFaults(Terminal& terminal, const Resolution& resolution);
QJsonArray startFaultsJson(const Resolution& resolution);

QJsonObject diagnosticJson(const Workspace& workspace, const Diagnostic& diagnostic);

} // namespace mortise::cli
