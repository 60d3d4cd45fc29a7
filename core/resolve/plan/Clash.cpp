#include "resolve/plan/LoadModel.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise {

QStringList LoadModel::explain(const std::vector<Constraints::Rule>& clash) const
{
    std::vector<Constraints::Rule> rules = clash;
    std::ranges::sort(rules, {}, [&](Constraints::Rule rule) { return std::pair(m_facts[rule].kind, rule); });
    QStringList sentences;
    for (const Constraints::Rule rule : rules)
        sentences.append(sentence(m_facts[rule]));
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    return sentences;
}

QString LoadModel::sentence(const Fact& fact) const
{
    switch (fact.kind) {
    case Fact::Kind::Missing:
        return Tr::tr("'%1' is not installed.").arg(fact.text);
    case Fact::Kind::NoProvider:
        return Tr::tr("'%1' does not provide '%2'.").arg(fact.text, fact.service);
    case Fact::Kind::TurnedOff:
        return Tr::tr("'%1' is to be disabled.").arg(fact.text);
    case Fact::Kind::Chosen:
        return Tr::tr("'%1' is to be the provider of '%2'.").arg(fact.text, fact.service);
    case Fact::Kind::Declared:
        return declaration(m_before.mod(fact.mod), *fact.dependency);
    case Fact::Kind::OneCopy:
        return Tr::tr("Only one copy of '%1' can load.").arg(m_before.mod(fact.mod).id);
    case Fact::Kind::OneProvider:
        return Tr::tr("All mods must use the same provider of '%1'.").arg(fact.service);
    case Fact::Kind::Unusable:
        return Tr::tr("'%1' is broken. %2").arg(m_before.mod(fact.mod).id, fact.text);
    case Fact::Kind::Cycle:
        return Tr::tr("The game refuses mods that wait for each other: %1.").arg(fact.text);
    case Fact::Kind::Silent:
        break;
    }
    return {};
}

QString LoadModel::declaration(const Mod& mod, const Dependency& dependency) const
{
    if (dependency.need == Dependency::Need::Conflict)
        return Tr::tr("'%1' cannot load beside '%2'.").arg(mod.id, dependency.text());

    QStringList fitting;
    QStringList others;
    const auto sortIn = [&](const Mod& offer, const Version& version) {
        if (dependency.allows(version))
            fitting.append(u"'%1'"_s.arg(offer.id));
        else
            others.append(version.text().isEmpty() ? Tr::tr("'%1' states no version").arg(offer.id)
                                                   : Tr::tr("'%1' has version %2").arg(offer.id, version.text()));
    };
    if (dependency.target == Dependency::Target::Service) {
        for (const Provider& provider : m_providers.value(dependency.name)) {
            const Contract* const contract = m_before.mod(provider.mod).contract(dependency.name);
            sortIn(m_before.mod(provider.mod), contract ? contract->version : Version());
        }
        fitting.removeDuplicates();
        if (!fitting.isEmpty())
            return Tr::tr("'%1' requires the service '%2', offered by %3.")
                .arg(mod.id, dependency.text(), listOfNames(fitting));
        if (others.isEmpty())
            return Tr::tr("'%1' requires the service '%2', which no installed mod provides.")
                .arg(mod.id, dependency.name);
        return Tr::tr("'%1' requires the service '%2', but %3.").arg(mod.id, dependency.text(), listOfNames(others));
    }

    bool loadsLast = false;
    for (const ModIndex copy : copiesOf(dependency.name)) {
        sortIn(m_before.mod(copy), m_before.mod(copy).version);
        loadsLast |= m_before.mod(copy).placement == Mod::Placement::Last;
    }
    if (dependency.need == Dependency::Need::Optional)
        return Tr::tr("'%1' works only with '%2', but %3.").arg(mod.id, dependency.text(), listOfNames(others));
    if (loadsLast)
        return Tr::tr("'%1' requires '%2', which the game loads after all other mods.").arg(mod.id, dependency.name);
    if (!fitting.isEmpty() || m_builtIns.contains(dependency.name))
        return Tr::tr("'%1' requires '%2'.").arg(mod.id, dependency.text());
    if (others.isEmpty())
        return Tr::tr("'%1' requires '%2', which is not installed.").arg(mod.id, dependency.name);
    return Tr::tr("'%1' requires '%2', but %3.").arg(mod.id, dependency.text(), listOfNames(others));
}

} // namespace mortise
