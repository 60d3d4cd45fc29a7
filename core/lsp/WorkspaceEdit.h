#pragma once

#include "change/Change.h"
#include "lsp/Client.h"

namespace mortise::lsp {

/// The change as edits for the editor to make. Fails when it cannot make them all.
Result<QJsonObject> workspaceEdit(const Client& client, const Change& change);

} // namespace mortise::lsp
