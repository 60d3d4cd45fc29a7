#pragma once

#include "semantics/Facts.h"

namespace mortise::semantics {

/// Makes a file's guards, and knows which one holds at the place being read.
class GuardBuilder {
public:
    /// What holds once an expression has turned out true, or false.
    struct Outcome {
        GuardId yes = unguarded;
        GuardId no = unguarded;
    };

    explicit GuardBuilder(FileFacts& facts) : m_facts(facts) {}

    GuardId current = unguarded;
    /// The mods that may call the function being read, going by the keys that it is stored under.
    std::vector<std::string_view> callers;

    /// The current guard, and `guard` too.
    GuardId within(std::optional<Guard> guard);
    /// The current guard, and one that was made earlier.
    GuardId andAlso(GuardId known);
    /// Of a test that proves `proof` by being true.
    Outcome outcomeOf(std::optional<Guard> proof);
    /// `guard`, and a hint for each of the `callers`.
    GuardId asCallback(GuardId guard);
    /// One of two guards holds, and `common` holds in both cases.
    GuardId oneOf(GuardId either, GuardId other, GuardId common, bool isCondition = false);
    /// A guard for a place with several ways in, which `addWay` adds later. While it has none, it proves nothing.
    GuardId newWays(GuardId outer);
    void addWay(GuardId ways, GuardId way);

private:
    FileFacts& m_facts;
};

} // namespace mortise::semantics
