#pragma once

#include <QByteArray>

/// The readers that need no workspace. Each throws the promise that it breaks.
namespace mortise::test {

/// What an editor sends to `mortise lsp` or `mortise debug`.
void readMessages(const QByteArray& bytes);
/// What Luanti's server and the probe write.
void readServerLog(const QByteArray& bytes);
/// The kept result of a load.
void readSurvey(const QByteArray& bytes);

} // namespace mortise::test
