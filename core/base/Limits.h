#pragma once

#include <cstdint>

/// What Mortise refuses to read. docs/limits.md lists these for users.
namespace mortise::limits {

constexpr int64_t textFileBytes = int64_t(16) << 20;
constexpr int folderDepth = 64;
/// Lua's own limit on nested blocks and expressions.
constexpr int syntaxNesting = 200;
/// Chains such as `a + b + c` deepen the tree without nesting, and every walk over it recurses.
constexpr int syntaxHeight = 2000;
constexpr int archiveEntries = 200'000;
/// The text files of an archive that is read in place.
constexpr int64_t archiveTextBytes = int64_t(256) << 20;

} // namespace mortise::limits
