#pragma once

#include "semantics/Index.h"

namespace mortise::semantics {

/// Who owns what in a Lua state that mods share. Ownership goes by field: `wire` may be one mod's table, and
/// `wire.stop` another mod's function.
class SharedGlobals {
public:
    using Mods = QVarLengthArray<ModIndex, 4>;

    /// The facts must outlive this.
    void add(ModIndex mod, const FileFacts& file);

    /// The mods that may be what gives `user` the path: those that define its longest known start.
    Mods ownersOf(QStringView path, ModIndex user) const;
    /// Whether the mod makes the table itself when nobody else has.
    bool hasFallback(QStringView path, ModIndex mod) const;
    /// Whether any mod sets the path.
    bool isSet(QStringView path) const;
    /// The mods that set it; with `onlyLasting`, those that do so in a way that others can count on.
    Mods settersOf(QStringView path, bool onlyLasting = false) const;
    /// Whether some mod only makes sure that the table exists, and so expects others to fill it.
    bool isJoint(QStringView table) const;
    /// Whether any mod sets a field of it.
    bool hasFields(QStringView table) const;
    /// The first start of the path that is certainly not set, because all fields of the table before it are spelt out
    /// in the text. Otherwise empty.
    QStringView firstLacking(QStringView path) const;
    /// The last names of the paths directly below a table, or the globals for an empty one.
    QStringList namesIn(QStringView table) const;
    /// The mods that set globals by computed names.
    const Mods& computingMods() const { return m_computing; }

private:
    struct Claim {
        ModIndex mod = -1;
        /// It sets the path in a way that others can build on.
        bool isForOthers = false;
        /// It only makes sure that the table exists, as `g = g or {}` does.
        bool hasFallback = false;
        /// It sets fields of it.
        bool addsFields = false;
        /// It sets the path at all.
        bool isForItself = false;
        /// It may also give the path fields that the text does not show.
        bool isOpen = false;
        /// It gives the path a constructor.
        bool isTable = false;
    };

    using Claims = QVarLengthArray<Claim, 1>;

    Claim& claimOf(QStringView path, ModIndex mod);
    static Mods modsDefining(const Claims& claims, ModIndex user);

    QHash<QStringView, Claims> m_claims;
    /// The paths that are handed to code that may add fields.
    QSet<QStringView> m_escapes;
    Mods m_computing;
};

} // namespace mortise::semantics
