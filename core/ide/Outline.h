#pragma once

#include "ide/Symbol.h"

namespace mortise::ide {

/// Something that a file declares.
struct Declaration {
    enum class Kind : uint8_t { Function, Variable, Service, Topic, Type, Mod };

    Kind kind = Kind::Function;
    QString name;
    Location location;
    /// All of it, such as a function with its body. It holds the location.
    Span extent;
    /// The id of its mod, in `findDeclarations`.
    QString mod;
};

/// By position: the named functions and top-level variables of code, the entries of a contract, or the mods and
/// services that a manifest names.
std::vector<Declaration> outlineOf(const semantics::Index& index, const SourceText& source);

/// The mods, services, contract entries and global functions whose names hold every word, best first.
std::vector<Declaration> findDeclarations(const semantics::Index& index, const QString& words, size_t most);

} // namespace mortise::ide
