#pragma once

#include "refactor/Refactoring.h"
#include "semantics/Index.h"

namespace mortise::refactor {

struct RenameRequest {
    enum class Kind : uint8_t {
        /// With the topics and named services below its id. Also an interface that a game's mod makes in code.
        Service,
        /// A service's function or a named service, such as "tides.level"; or else a global one.
        Function,
        Topic,
        /// A record's field, such as "tides.Warning.height".
        Field,
        Mod,
        /// A global or a field below one, such as "Health.hurt".
        Global,
    };

    Kind kind = Kind::Service;
    QString from;
    /// It may leave out the start of a dotted name, which then stays.
    QString to;
};

/// Renames something in contracts, implementations, callers, scenes, manifests and profiles.
Result<Refactoring> rename(const semantics::Index& index, RenameRequest request);

/// The services, functions, topics, fields or mods of the workspace's own mods, sorted. Globals are not listed.
QStringList renameableNames(const semantics::Index& index, RenameRequest::Kind kind);

/// What an editor shows before it asks for the new name.
struct NameAtCaret {
    /// The part that the new name replaces, such as "level".
    QString name;
    /// Such as "the function 'tides.level'".
    QString description;
    Location location;
};

/// The name at a position of a Lua file, a contract or a manifest. Fails when there is none that can be renamed.
Result<NameAtCaret> nameAt(const semantics::Index& index, const QString& path, Position position);
/// Renames what `nameAt` finds.
Result<Refactoring> renameAt(const semantics::Index& index, const QString& path, Position position, const QString& to);

} // namespace mortise::refactor
