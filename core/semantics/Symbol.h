#pragma once

#include "resolve/Resolution.h"

namespace mortise::semantics {

/// What a name stands for. Two names of one thing give equal symbols, wherever they are written.
struct Symbol {
    enum class Kind : uint8_t {
        None,
        Service,
        /// `member` of the service or remote interface `name`.
        Function,
        /// The record `member` of the service `name`.
        Record,
        Topic,
        NamedService,
        Mod,
        /// `name` is the path of a file that a mod loads.
        File,
        /// `name` is a dotted path among the globals, which a mod or the game may set.
        Global,
        /// `name` is a dotted path in the table at `declaration`, such as one that a module returns.
        Field,
        Local,
        ManifestKey,
    };

    Kind kind = Kind::None;
    QString name;
    QString member;
    /// Where it was found. It takes no part in comparing.
    Location location;
    /// Of a Local, a Record, or a Field's table.
    Location declaration;
    /// The mod that has this Global to itself; -1 for one that mods share.
    ModIndex mod = -1;

    /// Such as "tides.level".
    QString text() const { return member.isEmpty() ? name : name + u'.' + member; }
    explicit operator bool() const { return kind != Kind::None; }
    bool operator==(const Symbol& other) const
    {
        return kind == other.kind && mod == other.mod && name == other.name && member == other.member &&
               declaration.range.span == other.declaration.range.span && declaration.file == other.declaration.file;
    }
};

/// Whether a cursor at `offset` is in the span or just after it.
inline bool touches(Span span, uint32_t offset)
{
    return span.size() > 0 && span.begin <= offset && offset <= span.end;
}

/// One place that names a symbol.
struct Reference {
    enum class Role : uint8_t {
        /// It is declared or given a value here. For a topic or a named service: published or provided.
        Defined,
        Called,
        /// Tested, indexed with a constant, named in a string, or kept in a local whose uses are found too.
        Read,
        /// Passed, returned, stored or indexed with a computed key, so other code may do anything with it.
        HandedOn,
    };
    enum class Spelling : uint8_t {
        Name,
        /// A string literal. The range is that of its contents, such as `Boat.on_flood` or `tides.level`.
        String,
        /// The name of a local that holds the string, or any other expression that gives it.
        Constant,
    };

    /// Of the last name alone: `level` in `Services.tides.level`.
    Location location;
    /// -1 outside every mod, as in the game's stubs.
    ModIndex mod = -1;
    Role role = Role::Read;
    Spelling spelling = Spelling::Name;
    /// What is written there is another name for the symbol, such as `f` after `local f = a.b`. A rename leaves it.
    bool isAlias = false;
    /// Its table is reached through an alias, as in `t.level` after `local t = Services.tides`.
    bool throughAlias = false;
};

} // namespace mortise::semantics
