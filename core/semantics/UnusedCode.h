#pragma once

#include "semantics/GuardQuery.h"
#include "semantics/Index.h"

namespace mortise::semantics {

/// Finds the places in one mod that nothing installed leads to. It may read the mod's files again, so ask it only
/// about a place that has a finding.
class UnusedCode {
public:
    UnusedCode(const Index& index, ModIndex mod);

    bool contains(const FileFacts& file, const Site& site);
    /// Whether only the mod's helper for loading could run the file, and nothing gives it that name.
    bool isNeverLoaded(const FileFacts& file);

private:
    bool isNeverNamed(const QString& function);
    bool isReplaced(const Guard& entry) const;
    bool isOwnAndPrivate(const QString& function) const;
    /// The mod's scripts and manuals, one after the other.
    const std::string& text();

    const Index& m_index;
    ModIndex m_self;
    const ModFacts& m_facts;
    GuardQuery m_inUnusedLocal;
    GuardQuery m_inUnusedGlobal;
    std::optional<std::string> m_text;
    /// Each searches all of the text.
    int m_searchesLeft = 200;
};

} // namespace mortise::semantics
