#pragma once

#include "refactor/rename/Rename.h"

namespace mortise::refactor {

/// Whether a use of the bus is of the kind that the request renames.
bool isOfKind(RenameRequest::Kind kind, semantics::BusUse::Kind use);

/// What a topic or named service is called afterwards; empty when the request does not concern it.
QString renamedBusName(const RenameRequest& request, const QString& name);

/// Renames in `file.source`. `impl` is the table in which the file's mod renders the service, if it does.
void renameInLua(const RenameRequest& request, const QString& impl, bool isTest, FileEdits& file);

/// For other languages, of which only the names that they hand to the bus are known.
void renameBusNames(const RenameRequest& request, const semantics::FileFacts& facts, FileEdits& file);

} // namespace mortise::refactor
