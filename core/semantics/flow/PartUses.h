#pragma once

#include "semantics/Query.h"

namespace mortise::semantics {

/// A field inside a function's result or a topic's payload. No contract need have it any longer.
struct ContractPartPath {
    /// Such as "tides.level".
    std::string member;
    bool isPayload = false;
    /// Which of several results.
    size_t result = 0;
    /// The fields that lead to it. An empty one stands for the items of a list or a map.
    std::vector<std::string> steps;
    /// Other paths may lead to it too.
    bool isRecursive = false;
};

struct PartUses {
    /// Those that read the part, or hand on a table that holds it.
    std::vector<Location> places;
    /// The calls and subscriptions whose value was followed, by their file and the end of the member's name.
    QSet<std::pair<QString, uint32_t>> followed;
};

PartUses usesOfPart(Query& query, ModIndex mod, const ContractPartPath& part);

} // namespace mortise::semantics
