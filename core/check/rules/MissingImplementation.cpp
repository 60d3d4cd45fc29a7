#include "check/ModCheck.h"

namespace mortise::check {

namespace {

/// The function of the impl table that was probably meant to be `name`.
QString unpromisedMatch(const ModCheck& check, const Contract& contract, const QString& name)
{
    const QString table = contract.impl + u'.';
    QStringList spare;
    for (const QString& path : check.facts.functionPaths()) {
        if (path.startsWith(table) && !contract.function(QStringView(path).sliced(table.size())))
            spare << path.sliced(table.size());
    }
    return nearMatch(name, spare);
}

void checkMod(ModCheck& check)
{
    for (const Contract& contract : check.mod.contracts) {
        if (!contract.usable || contract.impl.isEmpty() || check.index.isGameGlobal(rootOf(contract.impl)))
            continue;
        for (const ContractFunction& function : contract.functions) {
            const QString path = contract.impl + u'.' + function.name;
            if (!check.facts.plainlyLacksFunction(path) ||
                check.facts.mayOffer(BusUse::Kind::Provide, contract.id + u'.' + function.name))
                continue;
            check.report({contract.file, function.range},
                         Tr::tr("The contract promises '%1', but the mod never defines '%2'. Define it, or take it out "
                                "of the contract.")
                                 .arg(function.name, path) +
                             didYouMean(unpromisedMatch(check, contract, function.name)));
        }
    }
}

} // namespace

RuleInfo missingImplementationRule()
{
    return {u"missing-implementation"_s, Severity::Error, Tr::tr("A contract's function is not in its impl table."),
            checkMod};
}

} // namespace mortise::check
