#include "check/ModCheck.h"

namespace mortise::check {

namespace {

QString typeText(const std::optional<Type>& type)
{
    return type ? type->text() : QString();
}

bool isSame(const TypedName& a, const TypedName& b)
{
    return a.name == b.name && a.type.text() == b.type.text();
}

/// What `other` has that `own` lacks, or types in another way.
QStringList differences(const Contract& own, const Contract& other)
{
    QStringList names;
    for (const ContractFunction& theirs : other.functions) {
        const ContractFunction* ours = own.function(theirs.name);
        if (!ours || !std::ranges::equal(ours->args, theirs.args, isSame) ||
            typeText(ours->returns) != typeText(theirs.returns))
            names << theirs.name;
    }
    for (const TypedName& theirs : other.types) {
        const TypedName* ours = own.type(theirs.name);
        const auto isOurs = [ours](const TypedName& field) {
            const TypedName* mine = ours->type.field(field.name);
            return mine && isSame(*mine, field);
        };
        const bool areRecords = ours && ours->type.kind == Type::Kind::Record && theirs.type.kind == Type::Kind::Record;
        if (areRecords ? !std::ranges::all_of(theirs.type.fields, isOurs) : !ours || !isSame(*ours, theirs))
            names << theirs.name;
    }
    for (const ContractEvent& theirs : other.events) {
        const ContractEvent* ours = own.event(theirs.name);
        if (!ours || typeText(ours->payload) != typeText(theirs.payload))
            names << theirs.name;
    }
    return names;
}

void checkProvidersDisagree(ModCheck& check)
{
    for (const Contract& own : check.mod.contracts) {
        if (check.index.contracts(own.id).size() < 2 || !own.usable || !check.mod.providesService(own.id) ||
            check.mod.contract(own.id) != &own || check.resolution.state(check.self) == ModStatus::State::Shadowed)
            continue;
        for (const auto& [holder, other] : check.index.distinctContracts(own.id)) {
            const Mod& rival = check.index.mod(holder);
            if (other == &own || other->version != own.version)
                continue;
            const QStringList names = differences(own, *other);
            if (names.isEmpty())
                continue;
            check.report({own.file, own.idRange},
                         Tr::tr("This contract lacks or retypes %1, which '%2' has in the same version of '%3'. Match "
                                "it, so that either mod can serve a caller.")
                             .arg(listOfNames(names), rival.id, own.id));
            break;
        }
    }
}

} // namespace

RuleInfo providersDisagreeRule()
{
    return {u"providers-disagree"_s, Severity::Warning, Tr::tr("Two contracts with one id and version differ."),
            checkProvidersDisagree};
}

} // namespace mortise::check
