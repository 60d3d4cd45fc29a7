#pragma once

#include <vector>

namespace mortise {
struct Intent;
namespace semantics {
class FactReader;
}
} // namespace mortise

namespace mortise::refactor {

/// Adds a warning to an install's preview for each contract that it changes in a way that breaks callers, and for each
/// inferred API whose known calls it breaks.
void warnOfBrokenContracts(Intent& intent, const std::vector<const semantics::FactReader*>& readers);

} // namespace mortise::refactor
