#include "refactor/diff/ContractDiff.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/ContractText.h"
#include "refactor/diff/TypeDiff.h"
#include "semantics/ArgumentType.h"

#include <map>
#include <ranges>

namespace mortise::refactor {
namespace {

using Reach = ContractChange::Reach;

class Comparison {
public:
    Comparison(const Contract& before, const ContractFinder& olds, const Contract& after, const ContractFinder& news)
        : m_before(before), m_after(after), m_oldScope(before.scope(olds)), m_newScope(after.scope(news))
    {
    }

    std::vector<ContractChange> changes() &&
    {
        for (const ContractFunction& old : m_before.functions) {
            if (const ContractFunction* now = m_after.function(old.name))
                compare(old, *now);
            else
                add({Tr::tr("The function '%1' is gone.").arg(old.name), true, false, Reach::Calls, old.name});
        }
        for (const ContractFunction& now : m_after.functions) {
            if (!m_before.function(now.name))
                add({Tr::tr("The function '%1' is new.").arg(now.name), false, true, Reach::Calls, now.name});
        }
        for (const ContractEvent& old : m_before.events) {
            const ContractChange change{.reach = Reach::Subscribers, .member = old.name};
            if (const ContractEvent* now = m_after.event(old.name))
                retype(change, old.payload, now->payload);
            else
                add({Tr::tr("The event '%1' is gone.").arg(old.name), true, false, Reach::Subscribers, old.name});
        }
        for (const ContractEvent& now : m_after.events) {
            if (!m_before.event(now.name))
                add({Tr::tr("The event '%1' is new.").arg(now.name), false, true, Reach::Subscribers, now.name});
        }
        return std::move(m_changes);
    }

private:
    void add(ContractChange change) { m_changes.push_back(std::move(change)); }

    void compare(const ContractFunction& old, const ContractFunction& now)
    {
        if (movesAnArgument(old, now)) {
            add({Tr::tr("The arguments have moved: %1 is now %2.").arg(signature(old), signature(now)), true, true,
                 Reach::Calls, old.name});
        } else {
            for (size_t at = 0; at < std::max(old.args.size(), now.args.size()); ++at)
                compareArgument(old, now, at);
        }
        retype({.reach = Reach::Result, .member = old.name}, old.returns, now.returns);
        if (hasSeveralResults(old) != hasSeveralResults(now)) {
            const QString message = hasSeveralResults(now) ? Tr::tr("In JSON, the results of '%1' are now a list.")
                                                           : Tr::tr("In JSON, the result of '%1' is no longer a list.");
            add({message.arg(old.name), true, true, Reach::JsonCalls, old.name});
        }
        if (old.deprecated.has_value() != now.deprecated.has_value()) {
            const QString message = now.deprecated ? Tr::tr("The function '%1' is now deprecated.")
                                                   : Tr::tr("The function '%1' is no longer deprecated.");
            add({.message = message.arg(old.name), .member = old.name});
        }
    }

    static bool hasSeveralResults(const ContractFunction& function)
    {
        return function.returns && function.returns->results().size() > 1;
    }

    static bool movesAnArgument(const ContractFunction& old, const ContractFunction& now)
    {
        return std::ranges::any_of(old.args, [&](const TypedName& argument) {
            const auto found = std::ranges::find(now.args, argument.name, &TypedName::name);
            return found != now.args.end() && found - now.args.begin() != &argument - old.args.data();
        });
    }

    void compareArgument(const ContractFunction& old, const ContractFunction& now, size_t at)
    {
        const TypedName* was = at < old.args.size() ? &old.args[at] : nullptr;
        const TypedName* is = at < now.args.size() ? &now.args[at] : nullptr;
        const QString& name = was ? was->name : is->name;
        const auto change = [&](const QString& message, bool callers, bool providers, Reach reach = Reach::Argument) {
            const Type type = is ? is->type : Type{Type::Kind::Nil};
            return ContractChange{message, callers, providers, reach, old.name, name, at, type};
        };
        if (!is)
            return add(change(Tr::tr("The argument '%1' of '%2' is gone.").arg(name, old.name), true,
                              !was->type.acceptsNil(m_oldScope)));
        if (!was)
            return add(change(Tr::tr("The argument '%1' (%2) of '%3' is new.").arg(name, is->type.text(), old.name),
                              !is->type.acceptsNil(m_newScope), true));
        if (name != is->name)
            add(change(Tr::tr("The argument '%1' of '%2' is now called '%3'.").arg(name, old.name, is->name), true,
                       false, Reach::ArgumentName));
        retype(change({}, false, false), was->type, is->type);
    }

    static QString subjectOf(const ContractChange& change, const TypeChange& inner)
    {
        const bool isField = !inner.path.isEmpty();
        if (change.reach == Reach::Argument)
            return isField ? Tr::tr("The field '%1' in the argument '%2' of '%3'")
                                 .arg(change.field, change.argument, change.member)
                           : Tr::tr("The argument '%1' of '%2'").arg(change.argument, change.member);
        if (change.reach == Reach::Subscribers)
            return isField ? Tr::tr("The field '%1' in the payload of '%2'").arg(change.field, change.member)
                           : Tr::tr("The payload of '%1'").arg(change.member);
        if (inner.result == 0)
            return isField ? Tr::tr("The field '%1' in the result of '%2'").arg(change.field, change.member)
                           : Tr::tr("The result of '%1'").arg(change.member);
        const QString number = QString::number(inner.result + 1);
        return isField ? Tr::tr("The field '%1' in result %2 of '%3'").arg(change.field, number, change.member)
                       : Tr::tr("Result %1 of '%2'").arg(number, change.member);
    }

    QString sentence(const QString& subject, const TypeChange& inner) const
    {
        if (!inner.after)
            return Tr::tr("%1 is gone.").arg(subject);
        const QString is = inner.after->explainedText(m_newScope);
        if (!inner.before)
            return Tr::tr("%1 (%2) is new.").arg(subject, is);
        const QString was = inner.before->explainedText(m_oldScope);
        return was == is ? Tr::tr("%1 is still %2, but a type inside it has changed.").arg(subject, is)
                         : Tr::tr("%1 was %2, and is now %3.").arg(subject, was, is);
    }

    /// Adds a copy of `change` for each difference.
    void retype(ContractChange change, const std::optional<Type>& before, const std::optional<Type>& after)
    {
        // Callers make arguments, and the provider makes results and payloads.
        const bool isByCallers = change.reach == Reach::Argument;
        const Type old = before.value_or(Type()), now = after.value_or(Type());
        for (const TypeChange& inner : compareTypes(old, m_oldScope, now, m_newScope)) {
            change.path = inner.path;
            change.isRecursive = inner.isRecursive;
            change.field = inner.pathText();
            change.message = sentence(subjectOf(change, inner), inner);
            change.breaksCallers = isByCallers ? inner.isNarrower : inner.isWider;
            change.breaksProviders = isByCallers ? inner.isWider : inner.isNarrower;
            if (!isByCallers)
                change.position = inner.result;
            add(change);
        }
    }

    const Contract& m_before;
    const Contract& m_after;
    TypeScope m_oldScope;
    TypeScope m_newScope;
    std::vector<ContractChange> m_changes;
};

ServiceDiff goneService(const OwnedContract& old)
{
    const ContractChange change{Tr::tr("The service is gone."), true, false, Reach::Everyone};
    return {old.second->id, old.first, old.second->version, {}, {change}};
}

ServiceDiff newService(const OwnedContract& now)
{
    const ContractChange change{Tr::tr("The service is new."), false, false, Reach::Everyone};
    return {now.second->id, now.first, {}, now.second->version, {change}};
}

} // namespace

QString ContractChange::verdict() const
{
    if (breaksCallers)
        return breaksProviders ? Tr::tr("breaks callers and providers") : Tr::tr("breaks callers");
    return breaksProviders ? Tr::tr("breaks providers") : Tr::tr("compatible");
}

QString ServiceDiff::heading() const
{
    const auto text = [](const std::optional<Version>& version) { return version ? version->text() : u"–"_s; };
    if (isInferred) {
        const bool hasVersions = !text(before).isEmpty() && !text(after).isEmpty();
        return Tr::tr("%1  (inferred API)").arg(hasVersions ? u"%1  %2 → %3"_s.arg(id, text(before), text(after)) : id);
    }
    return u"%1  %2 → %3"_s.arg(id, text(before), text(after)) + (mod.isEmpty() ? QString() : u"  (%1)"_s.arg(mod));
}

QString ServiceDiff::advice() const
{
    if (isInferred || !fails() || !before || !after)
        return {};
    return Tr::tr("This breaks callers, so raise the version above %1.").arg(before->text());
}

bool ServiceDiff::breaksCallers() const
{
    return std::ranges::any_of(changes, &ContractChange::breaksCallers);
}

bool ServiceDiff::fails() const
{
    if (isInferred)
        return std::ranges::any_of(changes, [](const ContractChange& change) { return !change.sites.empty(); });
    return breaksCallers() && !(after > before);
}

std::vector<OwnedContract> contractsOf(const Workspace& workspace)
{
    std::vector<OwnedContract> contracts;
    for (const ModPtr& mod : workspace.mods) {
        for (const Contract& contract : mod->contracts) {
            if (mod->origin == Mod::Origin::Workspace)
                contracts.emplace_back(mod->id, &contract);
        }
    }
    return contracts;
}

std::vector<ServiceDiff> compareContracts(std::span<const OwnedContract> before, std::span<const OwnedContract> after,
                                          const Workspace* around)
{
    using Versions = std::pair<std::vector<OwnedContract>, std::vector<OwnedContract>>;
    std::map<QString, Versions> byService;
    for (const OwnedContract& old : before)
        byService[old.second->id].first.push_back(old);
    for (const OwnedContract& now : after)
        byService[now.second->id].second.push_back(now);

    QHash<QString, const Contract*> others;
    for (const ModPtr& mod : around ? std::span(around->mods) : std::span<const ModPtr>()) {
        for (const Contract& contract : mod->contracts)
            others.insert(contract.id, others.value(contract.id, &contract));
    }
    const auto finder = [&](auto side) -> ContractFinder {
        return [&, side](const QString& service) {
            const auto found = byService.find(service);
            const bool isThere = found != byService.end() && !(found->second.*side).empty();
            return isThere ? (found->second.*side).front().second : others.value(service);
        };
    };
    const ContractFinder oldContract = finder(&Versions::first), newContract = finder(&Versions::second);

    std::vector<ServiceDiff> diffs;
    for (const auto& [olds, nows] : byService | std::views::values) {
        if (olds.empty() || nows.empty()) {
            diffs.push_back(olds.empty() ? newService(nows.front()) : goneService(olds.front()));
            continue;
        }
        for (const auto& [mod, old] : olds) {
            // Of several copies of one mod, an unchanged one is its own match.
            auto now = std::ranges::find_if(nows, [&](const OwnedContract& one) {
                return one.first == mod && one.second->version == old->version;
            });
            if (now == nows.end())
                now = std::ranges::find(nows, mod, &OwnedContract::first);
            if (now == nows.end())
                now = nows.begin();
            if ((now->second == old && !semantics::borrowsTypes(*old)) || !old->usable || !now->second->usable)
                continue;
            const auto& [holder, contract] = *now;
            std::vector<ContractChange> changes = Comparison(*old, oldContract, *contract, newContract).changes();
            if (!changes.empty() || old->version != contract->version)
                diffs.push_back({contract->id, holder, old->version, contract->version, std::move(changes),
                                 std::make_shared<Contract>(*contract)});
        }
    }
    return diffs;
}

} // namespace mortise::refactor
