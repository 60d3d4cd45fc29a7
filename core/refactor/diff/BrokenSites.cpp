#include "base/Text.h"
#include "base/Tr.h"
#include "refactor/diff/ContractDiff.h"
#include "refactor/diff/TypeDiff.h"
#include "semantics/ArgumentType.h"
#include "semantics/ModFacts.h"
#include "semantics/flow/PartUses.h"
#include "types/Fit.h"

namespace mortise::refactor {
namespace {

using semantics::Link;
using semantics::ServiceUse;
using Literal = semantics::Argument::Literal;
using Reach = ContractChange::Reach;

Type givenByName(const QString& name, const std::vector<semantics::Argument>& arguments, bool mayComeElsewhere)
{
    const auto named = std::ranges::find(arguments, name, &semantics::Argument::name);
    return named != arguments.end() ? typeOf(*named) : Type{mayComeElsewhere ? Type::Kind::Any : Type::Kind::Nil};
}

struct Given {
    Type type;
    bool isNamed = true;
    bool isJson = false;
};

Given givenFor(const ContractChange& change, const ServiceUse& use)
{
    if (use.kind == ServiceUse::Kind::Effect)
        return {givenByName(change.argument, use.arguments, use.isOpen || use.roles.contains(change.argument))};
    if (change.position < use.arguments.size())
        return {typeOf(use.arguments[change.position]), false};
    return {{use.isOpen ? Type::Kind::Any : Type::Kind::Nil}, false};
}

Given givenFor(const ContractChange& change, const semantics::BusUse& use)
{
    const semantics::Argument& table = use.value;
    return {givenByName(change.argument, table.fields, table.isOpen || table.literal == Literal::Unknown), true, true};
}

bool breaks(const ContractChange& change, const Given& given, const TypeScope& scope)
{
    if (change.reach == Reach::JsonCalls)
        return given.isJson;
    if (change.reach == Reach::ArgumentName)
        return given.isNamed && given.type.kind != Type::Kind::Nil;
    return change.reach != Reach::Argument || fit(given.type, change.type, scope) != Fit::Always;
}

void noteSite(std::span<ServiceDiff* const> diffs, const Link& site, const auto& use, const semantics::Index& code)
{
    for (ServiceDiff* diff : diffs) {
        const TypeScope scope = diff->contract ? scopeOf(*diff->contract, code) : TypeScope();
        for (ContractChange& change : diff->changes) {
            const bool isEvent = site.kind == Link::Kind::Subscribes;
            const bool concerns = change.reach == Reach::Everyone ||
                                  (change.member == site.member && (change.reach == Reach::Subscribers) == isEvent);
            if (change.breaksCallers && concerns && breaks(change, givenFor(change, use), scope))
                change.sites.push_back(site);
        }
    }
}

/// Replaces each call and subscription by the places that use the changed field. One that cannot be followed stays.
void narrowToUses(ContractChange& change, const QString& service, semantics::Query& query)
{
    semantics::ContractPartPath part{(service + u'.' + change.member).toStdString(),
                                     change.reach == Reach::Subscribers,
                                     change.position,
                                     {},
                                     change.isRecursive};
    for (const QString& step : std::as_const(change.path))
        part.steps.push_back(step == TypeChange::item ? std::string() : step.toStdString());
    std::map<ModIndex, std::vector<Link>> byMod;
    for (const Link& site : std::exchange(change.sites, {}))
        byMod[site.mod].push_back(site);
    for (const auto& [mod, sites] : byMod) {
        const semantics::PartUses uses = semantics::usesOfPart(query, mod, part);
        for (const Link& site : sites) {
            if (!uses.followed.contains({site.location.file, site.location.range.span.end}))
                change.sites.push_back(site);
        }
        for (const Location& place : uses.places)
            change.sites.emplace_back(sites.front()).location = place;
    }
    const auto lineOf = [](const Link& site) { return std::tie(site.location.file, site.location.range.start.line); };
    std::ranges::stable_sort(change.sites, {}, lineOf);
    const auto repeats = std::ranges::unique(change.sites, {}, lineOf);
    change.sites.erase(repeats.begin(), repeats.end());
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
                noteSite(*found, {.mod = mod, .member = use->function, .location = use.location()}, *use.fact, code);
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
            noteSite(*found, site, *use.fact, code);
        }
    }
    semantics::Query query(code);
    for (ServiceDiff& diff : diffs) {
        for (ContractChange& change : diff.changes) {
            if (!change.path.isEmpty() && change.reach != Reach::Argument)
                narrowToUses(change, diff.id, query);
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
        if (change.breaksCallers && (!diff.isInferred || !change.sites.empty()))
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
