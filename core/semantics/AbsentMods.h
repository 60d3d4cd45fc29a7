#pragma once

#include "semantics/Chains.h"
#include "semantics/GuardQuery.h"
#include "semantics/Index.h"

namespace mortise::semantics {

/// How much of one mod's code may rest on mods that are not installed. What those might supply is not judged.
class AbsentMods {
public:
    /// `globals` are those of the Lua state in question; null where the mod has its own.
    AbsentMods(const Index& index, ModIndex mod, const SharedGlobals* globals);

    const Chains& chains() const { return m_chains; }
    /// Whether the place runs only after a test that fails here, or its errors are caught.
    bool isDormant(const FileFacts& file, const Site& site) { return m_dormant.holdsAt(file, site); }
    /// Whether it also may: it follows a test for something computed, and the mod names one that is absent.
    bool mayBeDormant(const FileFacts& file, const Site& site);
    /// Whether a global or a file's prefix looks like the id of an absent mod that the dependencies lead to.
    bool resembles(QStringView name) const;

private:
    bool failsHere(const Guard& guard) const;
    bool mayFailHere(const Guard& guard) const;
    bool isAbsent(const QString& mod) const;

    const Index& m_index;
    const ModFacts& m_facts;
    const SharedGlobals* m_globals;
    Chains m_chains;
    QStringList m_absent;
    GuardQuery m_dormant;
    GuardQuery m_maybeDormant;
};

/// Whether one name holds the other, letter case and separators aside, as `3d_armor` holds `armor`.
bool namesResemble(QStringView a, QStringView b);

/// Whether `owner` is one of the game's own mods, and `user` was made for another version of the game.
bool isUnexpectedVersion(const Index& index, ModIndex user, ModIndex owner);

} // namespace mortise::semantics
