#include "check/ModCheck.h"

namespace mortise::check {

namespace {

/// The functions of the impl table that the contract does not name.
QStringList spareFunctions(const ModFacts& facts, const Contract& contract)
{
    const QString table = contract.impl + u'.';
    QSet<QString> spare;
    for (const QString& path : facts.functionPaths()) {
        if (path.startsWith(table))
            spare.insert(path.sliced(table.size()));
    }
    for (const ContractFunction& function : contract.functions)
        spare.remove(function.name);
    return spare.values();
}

void checkMissingImplementation(ModCheck& check)
{
    for (const Contract& contract : check.mod.contracts) {
        if (!contract.usable || contract.impl.isEmpty() || check.index.isGameGlobal(rootOf(contract.impl)))
            continue;
        for (const ContractFunction& function : contract.functions) {
            const QString path = contract.impl + u'.' + function.name;
            if (!check.facts.plainlyLacksFunction(path) ||
                check.facts.mayOffer(BusUse::Kind::Provide, contract.id + u'.' + function.name))
                continue;
            check.report(
                {contract.file, function.range},
                Tr::tr("The contract promises '%1', but the mod never defines '%2'. Define it, or take it out "
                       "of the contract.")
                        .arg(function.name, path) +
                    didYouMean(check.suggest(function.name, [&] { return spareFunctions(check.facts, contract); })));
        }
    }
}

} // namespace

RuleInfo missingImplementationRule()
{
    return {u"missing-implementation"_s, Severity::Error, Tr::tr("A contract's function is not in its impl table."),
            checkMissingImplementation};
}

} // namespace mortise::check
