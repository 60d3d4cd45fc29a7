#pragma once

#include "semantics/Query.h"

/// What an editor asks about a text. The index may be a little older than the text.
namespace mortise::ide {

enum class FileKind : uint8_t { Lua, Contract, Manifest, Other };

FileKind fileKind(const QString& path);

using semantics::Symbol;

/// The name that `offset` is in or just after. A local that holds a service, a function or a global gives that.
Symbol symbolAt(const semantics::Index& index, const SourceText& source, uint32_t offset);

/// Null for a file outside every mod.
const Mod* modOf(const semantics::Index& index, const QString& path);

/// Every global and field that a mod's code sets, with the file that sets it.
std::vector<std::pair<const semantics::FileFacts*, const semantics::Definition*>>
definitionsIn(const semantics::Index& index, const Mod* mod);

} // namespace mortise::ide
