#pragma once

#include "semantics/ApiEntry.h"
#include "syntax/Tree.h"

namespace mortise::semantics {

/// Describes what is declared at `name`: the parameters of `value` if that is a function, and the comment that ends on
/// the line above, which may be plain, LDoc or LuaLS. `value` may be null.
ApiEntry readDeclaration(const SourceText& source, const syntax::Tree& tree, Span name, const syntax::Node* value);

} // namespace mortise::semantics
