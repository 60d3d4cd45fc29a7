#include "semantics/SharedGlobals.h"

#include "semantics/ModFacts.h"

namespace mortise::semantics {

SharedGlobals::Claim& SharedGlobals::claimOf(QStringView path, ModIndex mod)
{
    Claims& claims = m_claims[path];
    const auto claim = std::ranges::find(claims, mod, &Claim::mod);
    return claim != claims.end() ? *claim : claims.emplace_back(Claim{mod});
}

void SharedGlobals::add(ModIndex mod, const FileFacts& file)
{
    using enum Definition::Value;
    QStringView lastTable;
    for (const Definition& definition : file.definitions) {
        if (definition.path.isEmpty()) {
            if (!m_computing.contains(mod))
                m_computing.append(mod);
            continue;
        }
        const QStringView table = parentOf(definition.path);
        if (!table.isEmpty() && std::exchange(lastTable, table) != table)
            claimOf(table, mod).addsFields = true;
        Claim& claim = claimOf(definition.path, mod);
        claim.isOpen |= definition.value == Unknown || definition.value == ComputedFields;
        if (definition.value == ComputedFields)
            continue;
        claim.isTable |= definition.value == Table;
        // A value that is set inside a function or a loop is state, or a forgotten `local`; nobody can count on it.
        const bool isLasting = (definition.site.atLoad && definition.scope.size() == 0) || definition.value == Function;
        claim.isForItself = true;
        (definition.isFallback ? claim.hasFallback : claim.isForOthers) |= isLasting;
    }
    for (const GlobalUse& use : file.globals) {
        if (use.role == GlobalUse::Role::Passed)
            m_escapes.insert(use.path);
    }
}

bool SharedGlobals::isSet(QStringView path) const
{
    const auto claims = m_claims.constFind(path);
    return claims != m_claims.cend() && std::ranges::any_of(*claims, &Claim::isForItself);
}

SharedGlobals::Mods SharedGlobals::settersOf(QStringView path, bool onlyLasting) const
{
    Mods mods;
    for (const Claim& claim : m_claims.value(path)) {
        if (onlyLasting ? claim.isForOthers || claim.hasFallback : claim.isForItself)
            mods.append(claim.mod);
    }
    return mods;
}

bool SharedGlobals::isJoint(QStringView table) const
{
    return std::ranges::any_of(m_claims.value(table), &Claim::hasFallback);
}

bool SharedGlobals::hasFields(QStringView table) const
{
    return std::ranges::any_of(m_claims.value(table), &Claim::addsFields);
}

QStringView SharedGlobals::firstLacking(QStringView path) const
{
    for (qsizetype dot = path.indexOf(u'.'); dot > 0;) {
        const QStringView table = path.first(dot);
        const Claims claims = m_claims.value(table);
        // A table without a single field is a stand-in, or is filled out of sight.
        if (std::ranges::none_of(claims, &Claim::isTable) || std::ranges::none_of(claims, &Claim::addsFields) ||
            std::ranges::any_of(claims, &Claim::isOpen) || m_escapes.contains(table))
            break;
        dot = path.indexOf(u'.', dot + 1);
        if (!isSet(path.left(dot)))
            return path.left(dot);
    }
    return {};
}

QStringList SharedGlobals::namesIn(QStringView table) const
{
    QStringList names;
    for (auto path = m_claims.keyBegin(); path != m_claims.keyEnd(); ++path) {
        if (parentOf(*path) == table && isSet(*path))
            names << path->sliced(path->lastIndexOf(u'.') + 1).toString();
    }
    return names;
}

bool SharedGlobals::hasFallback(QStringView path, ModIndex mod) const
{
    return std::ranges::any_of(m_claims.value(path),
                               [mod](const Claim& claim) { return claim.mod == mod && claim.hasFallback; });
}

SharedGlobals::Mods SharedGlobals::modsDefining(const Claims& claims, ModIndex user)
{
    Mods mods;
    for (const Claim& claim : claims) {
        // An empty fallback only stands in for a mod that may be absent.
        const bool builds = claim.hasFallback && (claim.addsFields || claim.isOpen);
        if (claim.mod == user ? claim.isForItself : claim.isForOthers || builds)
            mods.append(claim.mod);
    }
    return mods;
}

SharedGlobals::Mods SharedGlobals::ownersOf(QStringView path, ModIndex user) const
{
    Mods owners;
    Mods open;
    for (qsizetype end = 0; end < path.size();) {
        const qsizetype dot = path.indexOf(u'.', end + 1);
        end = dot < 0 ? path.size() : dot;
        const auto claims = m_claims.constFind(path.first(end));
        if (claims != m_claims.cend()) {
            if (const Mods defining = modsDefining(*claims, user); !defining.isEmpty()) {
                owners = defining;
                owners.append(open.data(), open.size());
            }
            for (const Claim& claim : *claims) {
                if (claim.isOpen && owners.contains(claim.mod))
                    open.append(claim.mod);
            }
        }
        // Fields of a table that no mod here makes belong to whoever does.
        if (owners.isEmpty())
            break;
    }
    return owners;
}

} // namespace mortise::semantics
