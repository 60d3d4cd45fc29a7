#pragma once

#include "base/SourceText.h"
#include "syntax/Tree.h"

namespace mortise::syntax {

/// Parses a Lua chunk and binds each name to its local. Accepts what the dialect's own compiler accepts.
Tree parse(const SourceText& source, Dialect dialect = Dialect::Lua54);
Tree parse(SourceText&&, Dialect = Dialect::Lua54) = delete;

} // namespace mortise::syntax
