#include "semantics/AbsentMods.h"

#include "semantics/CodeHost.h"
#include "semantics/SharedGlobals.h"

namespace mortise::semantics {

bool namesResemble(QStringView a, QStringView b)
{
    const auto letters = [](QStringView name) {
        return name.toString().toLower().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    };
    const QString first = letters(a), second = letters(b);
    constexpr qsizetype shortestPart = 4;
    return first == second || (std::min(first.size(), second.size()) >= shortestPart &&
                               (first.contains(second) || second.contains(first)));
}

AbsentMods::AbsentMods(const Index& index, ModIndex mod, const SharedGlobals* globals)
    : m_index(index),
      m_facts(index.facts(mod)),
      m_globals(globals),
      m_chains(index.resolution(), mod),
      m_absent(m_chains.mods()),
      m_dormant(m_facts, [this](const Guard& guard) { return failsHere(guard); }),
      m_maybeDormant(m_facts, [this](const Guard& guard) { return failsHere(guard) || mayFailHere(guard); })
{
    m_absent.removeIf([this](const QString& id) { return !isAbsent(id); });
}

bool AbsentMods::mayBeDormant(const FileFacts& file, const Site& site)
{
    return m_absent.isEmpty() ? isDormant(file, site) : m_maybeDormant.holdsAt(file, site);
}

bool AbsentMods::resembles(QStringView name) const
{
    // As `space_collision_layer` is the work of `space-exploration`.
    const auto firstWord = [](QStringView text) {
        return QStringView(text.begin(), std::ranges::find_if_not(text, [](QChar c) { return c.isLetter(); }));
    };
    const QStringView word = firstWord(name);
    return std::ranges::any_of(m_absent, [&](const QString& id) {
        return namesResemble(name, id) || (word.size() > 4 && word != name && word == firstWord(id));
    });
}

bool AbsentMods::isAbsent(const QString& mod) const
{
    return !mod.isEmpty() && m_index.resolution().find(mod) < 0;
}

bool AbsentMods::failsHere(const Guard& guard) const
{
    switch (guard.kind) {
    case Guard::Kind::Protected:
        return true;
    case Guard::Kind::Mod:
        return isAbsent(guard.name);
    case Guard::Kind::Hint:
        return m_absent.contains(guard.name);
    case Guard::Kind::Service:
        return m_globals && m_index.codeServicesNamed(guard.name).isEmpty();
    case Guard::Kind::Global: {
        const QStringView root = rootOf(guard.name);
        if (root.isEmpty() || (m_globals ? m_globals->isSet(root) : !m_facts.definitionsOf(root).empty()))
            return false;
        return !m_facts.host().environment(*m_facts.mod(), {}).isBuiltIn(root.toString().toStdString());
    }
    default:
        return false;
    }
}

bool AbsentMods::mayFailHere(const Guard& guard) const
{
    if (guard.kind == Guard::Kind::Mod)
        return guard.name.isEmpty();
    if (guard.kind != Guard::Kind::Global || !m_globals || m_globals->isSet(guard.name))
        return false;
    // A field that nobody here sets may be another mod's, if several fill its table.
    return m_globals->isJoint(rootOf(guard.name));
}

bool isUnexpectedVersion(const Index& index, ModIndex user, ModIndex owner)
{
    const ModStatus& status = index.resolution().status[size_t(user)];
    const auto isOfGame = [](const Refusal& refusal) {
        return refusal.kind == Refusal::Kind::VersionMismatch && !refusal.dependency;
    };
    return status.refusal && (isOfGame(*status.refusal) || std::ranges::any_of(status.furtherFaults, isOfGame)) &&
           index.mod(user).format->traits().load.builtInMods.contains(index.mod(owner).id);
}

} // namespace mortise::semantics
