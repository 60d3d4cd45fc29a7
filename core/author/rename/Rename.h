#pragma once

#include "author/refactor/Refactoring.h"
#include "check/Index.h"

namespace mortise::author {

struct RenameRequest {
    enum class Kind : uint8_t {
        /// With the topics and named services below its id.
        Service,
        /// A contract's function or a named service, such as "tides.level".
        Function,
        Topic,
    };

    Kind kind = Kind::Service;
    QString from;
    /// A function's or a topic's new name may leave out the part up to the first dot.
    QString to;
};

/// Renames something in contracts, implementations, callers, scenes and manifests.
Result<Refactoring> rename(const check::Index& index, RenameRequest request);

/// The names of that kind in the workspace's own mods, sorted.
QStringList renameableNames(const check::Index& index, RenameRequest::Kind kind);

} // namespace mortise::author
