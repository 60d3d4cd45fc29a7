#pragma once

#include "semantics/Query.h"

#include <unordered_map>

namespace mortise::semantics {

/// The keys in a Lua file that are fields of something that a contract describes. Each has the name of its record if
/// that is one of `contract`, and else an empty one.
using RecordKeys = std::unordered_map<const syntax::Node*, QString>;

/// A table counts by its own type, or else by the type that is wanted where it goes.
RecordKeys recordKeys(Query& query, const ParsedFile& file, const Contract& contract);

} // namespace mortise::semantics
