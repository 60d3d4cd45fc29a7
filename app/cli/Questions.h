#pragma once

#include "Command.h"

namespace mortise::cli {

/// Every command that may ask takes this, and `--dry-run`.
QCommandLineOption yesOption();

/// Whether a person is at the terminal, and neither `--yes` nor `--dry-run` is given.
bool mayAsk(const Invocation& call);

/// A line typed at the terminal, or nothing when input has ended.
std::optional<QString> ask(const Invocation& call, const QString& question);

/// The answer at the terminal. It is `usual` for a bare Enter, and where nobody may be asked.
bool confirm(const Invocation& call, const QString& question, bool usual);

} // namespace mortise::cli
