#include "check/SharedGlobals.h"

namespace mortise::check {

void SharedGlobals::add(ModIndex mod, const FileFacts& file)
{
    using enum Definition::Value;
    for (const Definition& definition : file.definitions) {
        if (definition.path.isEmpty())
            continue;
        auto& claims = m_claims[definition.path];
        auto claim = std::ranges::find(claims, mod, &Claim::mod);
        if (claim == claims.end())
            claim = claims.insert(claims.end(), {mod});
        // A value that is set inside a function is state, or a forgotten `local`; nobody can count on it.
        const bool isLasting = definition.site.atLoad || definition.value == Function;
        claim->isForItself |= definition.value != ComputedFields;
        claim->isForOthers |= definition.value != ComputedFields && isLasting;
        claim->isOpen |= definition.value == Unknown || definition.value == ComputedFields;
    }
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
            Mods defining;
            for (const Claim& claim : *claims) {
                if (claim.mod == user ? claim.isForItself : claim.isForOthers)
                    defining.append(claim.mod);
            }
            if (!defining.isEmpty()) {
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

} // namespace mortise::check
