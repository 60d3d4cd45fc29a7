#pragma once

#include "base/SourceText.h"
#include "semantics/Index.h"

/// What an editor asks about a text. The index may be a little older than the text.
namespace mortise::ide {

enum class FileKind : uint8_t { Lua, Contract, Manifest, Other };

FileKind fileKind(const QString& path);

/// What a name in a file stands for.
struct Symbol {
    enum class Kind : uint8_t {
        None,
        Service,
        /// `member` of the service `name`.
        Function,
        /// The record `member` of the contract in this file.
        Record,
        Topic,
        NamedService,
        Mod,
        /// `name` is the path of a file that the mod loads.
        File,
        /// `name` is a path in the Lua API.
        Api,
        /// `name` is a path among the mod's globals.
        Global,
        Local,
        ManifestKey,
    };

    Kind kind = Kind::None;
    QString name;
    QString member;
    /// Where it is written.
    Location location;
    /// Of a Local or a Record.
    Location declaration;

    explicit operator bool() const { return kind != Kind::None; }
};

/// The name that `offset` is in or just after.
Symbol symbolAt(const semantics::Index& index, const SourceText& source, uint32_t offset);

/// The contracts of a service: the one that calls are held against, then its rivals, then any made in code.
std::vector<semantics::HeldContract> contractsOf(const semantics::Index& index, const QString& service);

/// Null for a file outside every mod.
const Mod* modOf(const semantics::Index& index, const QString& path);

/// Every global and field that a mod's code sets, with the file that sets it.
std::vector<std::pair<const semantics::FileFacts*, const semantics::Definition*>>
definitionsIn(const semantics::Index& index, const Mod* mod);

} // namespace mortise::ide
