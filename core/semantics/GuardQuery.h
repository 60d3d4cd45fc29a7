#pragma once

#include "semantics/ModFacts.h"

#include <functional>
#include <unordered_map>

namespace mortise::semantics {

/// Asks whether places in one mod can be reached only when something holds. It follows flags, the callers of
/// functions and the loaders of files, and remembers its answers. Where it has to give up, the answer is yes.
class GuardQuery {
public:
    /// Whether one guard is enough by itself.
    using Test = std::function<bool(const Guard&)>;

    GuardQuery(const ModFacts& facts, Test test) : m_facts(facts), m_test(std::move(test)) {}
    /// Holds where the service has been tested for, or errors are caught.
    static GuardQuery forService(const ModFacts& facts, const QString& service);
    /// Holds only in code that never runs.
    static GuardQuery forDeadCode(const ModFacts& facts);
    /// Holds there too, and in local functions that nothing uses.
    static GuardQuery forUnusedCode(const ModFacts& facts);
    /// Holds in code that the loading of the mod does not call.
    static GuardQuery forLaterCode(const ModFacts& facts);

    bool holdsAt(const FileFacts& file, const Site& site);

private:
    bool holdsInFile(const FileFacts& file, GuardId guard);
    bool holdsInChain(const FileFacts& file, GuardId guard);
    bool follows(const FileFacts& file, const Guard& guard);
    bool holdsAtAll(std::span<const InFile<Site>> sites);
    bool flagProves(const QString& path);
    template <class Work>
    bool assuming(const void* subject, Work work);

    const ModFacts& m_facts;
    Test m_test;
    /// By guard (with those around it), by file, or by a list of sites.
    std::unordered_map<const void*, bool> m_answers;
    /// The answers of the running question that were yes; they may rest on an assumption that fails.
    std::vector<const void*> m_tentative;
    int m_depth = 0;
};

} // namespace mortise::semantics
