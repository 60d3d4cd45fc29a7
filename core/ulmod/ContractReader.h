#pragma once

#include "base/Diagnostic.h"
#include "base/SourceText.h"
#include "model/Contract.h"

namespace mortise::ulmod {

/// Parses a `.ulservice` file, and never runs it. Adds one `bad-contract`, or any warnings, to `diagnostics`.
Contract readContract(const SourceText& source, std::vector<Diagnostic>& diagnostics);

/// What stands for a contract that cannot be read: its file's stem.
Contract unusableContract(const QString& file);

} // namespace mortise::ulmod
