#include "base/Text.h"
#include "base/Tr.h"
#include "refactor/diff/ContractDiff.h"
#include "refactor/diff/Subtyping.h"
#include "semantics/ModFacts.h"

namespace mortise::refactor {
namespace {

using semantics::Link;
using semantics::ServiceUse;
using Literal = semantics::Argument::Literal;
using Reach = ContractChange::Reach;

/// The type of a literal that has no parts.
std::optional<Type> plainType(Literal literal)
{
    // clang-format off
    switch (literal) {
    case Literal::Bool: return Type{.base = Type::Base::Bool};
    case Literal::Int: return Type{.base = Type::Base::Int};
    case Literal::Float: return Type{.base = Type::Base::Number};
    case Literal::String: return Type{.base = Type::Base::String};
    case Literal::Function: return Type{.base = Type::Base::Function};
    default: return {};
    }
    // clang-format on
}

Literal givenByName(const QString& name, const std::vector<semantics::Argument>& arguments, bool mayComeElsewhere)
{
    const auto named = std::ranges::find(arguments, name, &semantics::Argument::name);
    return named != arguments.end() ? named->literal : mayComeElsewhere ? Literal::Unknown : Literal::Nil;
}

struct Given {
    Literal literal = Literal::Unknown;
    bool isNamed = true;
};

Given givenFor(const ContractChange& change, const ServiceUse& use)
{
    if (use.kind == ServiceUse::Kind::Effect)
        return {givenByName(change.argument, use.arguments, use.isOpen || use.roles.contains(change.argument))};
    if (change.position < use.arguments.size())
        return {use.arguments[change.position].literal, false};
    return {use.isOpen ? Literal::Unknown : Literal::Nil, false};
}

Given givenFor(const ContractChange& change, const semantics::BusUse& use)
{
    const semantics::Argument& table = use.value;
    return {givenByName(change.argument, table.fields, table.isOpen || table.literal == Literal::Unknown)};
}

bool breaks(const ContractChange& change, Given given)
{
    if (change.reach != Reach::Argument && change.reach != Reach::ArgumentName)
        return true;
    if (change.reach == Reach::ArgumentName)
        return given.isNamed && given.literal != Literal::Nil;
    if (!change.type)
        return given.literal != Literal::Nil;
    if (given.literal == Literal::Nil)
        return !change.type->acceptsNil();
    const std::optional<Type> plain = plainType(given.literal);
    return !plain || change.type->base == Type::Base::Record || !accepts(*change.type, *plain);
}

void noteSite(std::span<ServiceDiff* const> diffs, const Link& site, const auto& use)
{
    for (ServiceDiff* diff : diffs) {
        for (ContractChange& change : diff->changes) {
            const bool isEvent = site.kind == Link::Kind::Subscribes;
            const bool concerns = change.reach == Reach::Everyone ||
                                  (change.member == site.member && (change.reach == Reach::Subscribers) == isEvent);
            if (change.breaksCallers && concerns && breaks(change, givenFor(change, use)))
                change.sites.push_back(site);
        }
    }
}

} // namespace

void findBrokenSites(std::span<ServiceDiff> diffs, const semantics::Index& code)
{
    QHash<QStringView, std::vector<ServiceDiff*>> byService;
    for (ServiceDiff& diff : diffs)
        byService[diff.id].push_back(&diff);
    for (ModIndex mod = 0; mod < code.modCount(); ++mod) {
        for (const auto& use : code.facts(mod).services()) {
            const auto found = byService.constFind(use->service);
            if (found != byService.cend() && use->kind != ServiceUse::Kind::Mention)
                noteSite(*found, {.mod = mod, .member = use->function, .location = use.location()}, *use.fact);
        }
        for (const auto& use : code.facts(mod).bus()) {
            const bool subscribes = use->kind == semantics::BusUse::Kind::Subscribe;
            const auto found = byService.constFind(semantics::rootOf(use->name));
            if (found == byService.cend() || use->isComputed ||
                (!subscribes && use->kind != semantics::BusUse::Kind::Call))
                continue;
            const Link site{.kind = subscribes ? Link::Kind::Subscribes : Link::Kind::Calls,
                            .mod = mod,
                            .member = use->name.section(u'.', 1),
                            .location = use.location()};
            noteSite(*found, site, *use.fact);
        }
    }
}

QStringList ContractChange::places(const Workspace& workspace) const
{
    QStringList places;
    for (const Link& site : sites)
        places += workspace.relativePath(site.location.file) + u':' + QString::number(site.location.range.start.line);
    return places;
}

QString breakageText(const ServiceDiff& diff, const Workspace& workspace)
{
    constexpr int most = 3;
    QStringList sentences;
    QStringList places;
    for (const ContractChange& change : diff.changes) {
        if (change.breaksCallers)
            sentences += change.message;
        places += change.places(workspace);
    }
    places.removeDuplicates();
    if (const int more = int(sentences.size()) - most; more > 0)
        sentences = sentences.first(most) << Tr::tr("And %n more.", nullptr, more);
    if (!places.isEmpty())
        sentences += Tr::tr("That affects %1.").arg(listOfNames(places, most));
    return sentences.join(u' ');
}

} // namespace mortise::refactor
