#pragma once

#include "refactor/Refactoring.h"
#include "semantics/Index.h"

namespace mortise::refactor {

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
Result<Refactoring> rename(const semantics::Index& index, RenameRequest request);

/// The names of that kind in the workspace's own mods, sorted.
QStringList renameableNames(const semantics::Index& index, RenameRequest::Kind kind);

} // namespace mortise::refactor
