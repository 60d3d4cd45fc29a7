#pragma once

#include <vector>

namespace mortise {
struct Intent;
namespace check {
class FactReader;
}
} // namespace mortise

namespace mortise::author {

/// Adds a warning to an install's preview for each contract that it changes in a way that breaks callers.
void warnOfBrokenContracts(Intent& intent, const std::vector<const check::FactReader*>& readers);

} // namespace mortise::author
