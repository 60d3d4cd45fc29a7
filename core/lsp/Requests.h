#pragma once

#include "check/Analysis.h"
#include "lsp/Client.h"

namespace mortise::lsp {

/// A request, with snapshots that hold all the text that the client sent before it.
struct Request {
    Client& client;
    QJsonValue params;
    const semantics::Index& index;
    /// Only for a method that needs findings.
    const check::Analysis* analysis = nullptr;
    /// The file that it is about, and the place in that, if it has them.
    const Positions* text = nullptr;
    uint32_t offset = 0;
    /// Null unless the mods have been loaded.
    const content::KnownNames* names = nullptr;
};

struct Method {
    enum class About : uint8_t { Workspace, File, Position, Findings };

    About about = About::Position;
    Result<QJsonValue> (*answer)(const Request&) = nullptr;
};

/// Null for a method that is not offered.
const Method* findMethod(const QString& name);
/// What the server tells the client that it offers.
QJsonObject serverCapabilities(const Client& client);

QJsonObject diagnosticJson(Client& client, const Diagnostic& finding);

} // namespace mortise::lsp
