#include "Analysis.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "semantics/LinkFinder.h"
#include "semantics/LoadGraph.h"

namespace mortise::factorio {
namespace {

using namespace semantics;
using Links = std::vector<Link>;

QStringList scriptsNamed(const Mod& mod, const QString& name)
{
    QStringList found = mod.scripts;
    found.removeIf([&](const QString& script) { return fileName(script).compare(name, Qt::CaseInsensitive) != 0; });
    return found;
}

std::vector<const FileFacts*> filesOfPass(const Index& index, ModIndex mod, const QString& entry)
{
    return index.facts(mod).loadGraph().reachedFrom(scriptsNamed(index.mod(mod), entry));
}

std::vector<const FileFacts*> controlFiles(const Index& index, ModIndex mod)
{
    const QString& folder = index.mod(mod).folder;
    QStringList entries = scriptsNamed(index.mod(mod), u"control.lua"_s);
    for (const QString& source : index.mod(mod).sources) {
        if (parentFolder(source) == folder + "/migrations"_L1)
            entries << source;
    }
    return index.facts(mod).loadGraph().reachedFrom(entries);
}

/// Whether a path into this mod is sure to work, though no manifest here shows it.
bool comesWithTheGame(const Index& index, ModIndex user, const QString& mod)
{
    if (mod == "base"_L1 || mod == "core"_L1 || mod == "level"_L1)
        return true;
    const bool isPartOfSpaceAge = mod == "quality"_L1 || mod == "elevated-rails"_L1 || mod == "recycler"_L1;
    return isPartOfSpaceAge && index.resolution().find(u"space-age"_s) < 0 &&
           Chains(index.resolution(), user).leadsTo(u"space-age"_s);
}

void addPaths(const Index& index, ModIndex mod, const FileFacts& file, LinkFinder& finder, Links& links)
{
    for (const ModMention& mention : file.mods) {
        if (mention.mod == index.mod(mod).id || comesWithTheGame(index, mod, mention.mod))
            continue;
        const Link link{.kind = Link::Kind::Reaches,
                        .target = Link::Target::Mod,
                        .name = mention.mod,
                        .member = mention.text,
                        .owner = index.resolution().find(mention.mod)};
        if (std::optional<Link> found = finder.complete(link, file, mention.site))
            links.push_back(std::move(*found));
    }
}

/// The three passes of a stage share one state, and each pass runs in every mod before the next begins.
void addStage(const Index& index, const std::vector<ModIndex>& mods, const QString& stage, std::vector<Links>& links)
{
    SharedGlobals globals;
    for (const QLatin1StringView ending : {".lua"_L1, "-updates.lua"_L1, "-final-fixes.lua"_L1}) {
        const SharedGlobals earlier = globals;
        std::vector<std::vector<const FileFacts*>> files;
        for (const ModIndex mod : mods) {
            for (const FileFacts* file : files.emplace_back(filesOfPass(index, mod, stage + ending))) {
                if (index.resolution().state(mod) != ModStatus::State::Shadowed)
                    globals.add(mod, *file);
            }
        }
        parallelFor(mods.size(), [&](size_t at) {
            LinkFinder finder(index, mods[at], globals);
            for (const FileFacts* file : files[at]) {
                addPaths(index, mods[at], *file, finder, links[at]);
                for (Link& link : finder.globalUses(*file)) {
                    // What an earlier pass made is there whatever the order, so a guard is all that it takes.
                    link.declared = link.guarded && earlier.ownersOf(link.member, mods[at]).contains(link.owner);
                    if (!comesWithTheGame(index, mods[at], link.name))
                        links[at].push_back(std::move(link));
                }
            }
        });
    }
}

void addRemoteCalls(const Index& index, const FileFacts& file, LinkFinder& finder, Links& links)
{
    for (const ServiceUse& use : file.services) {
        if (use.kind != ServiceUse::Kind::Call)
            continue;
        SharedGlobals::Mods providers;
        for (const ProvidedInCode& provided : index.codeServicesNamed(use.service))
            providers.append(provided.mod);
        const Link link{.name = use.service, .member = use.function, .owner = finder.choose(providers, file, use.site)};
        if (std::optional<Link> found = finder.complete(link, file, use.site))
            links.push_back(std::move(*found));
    }
}

void addControl(const Index& index, ModIndex mod, Links& links)
{
    const SharedGlobals none;
    LinkFinder finder(index, mod, none);
    for (const FileFacts* file : controlFiles(index, mod)) {
        addPaths(index, mod, *file, finder, links);
        addRemoteCalls(index, *file, finder, links);
    }
    for (const CodeService* service : index.facts(mod).codeServices()) {
        const Contract& contract = service->contract;
        links.push_back({.kind = Link::Kind::Provides,
                         .mod = mod,
                         .name = contract.id,
                         .owner = mod,
                         .location = {contract.file, contract.idRange}});
    }
}

/// A file that several passes run has given its links once for each.
void sortAndDropRepeats(Links& links)
{
    const auto place = [](const Link& link) {
        return std::tie(link.location.file, link.location.range.start, link.name);
    };
    std::ranges::stable_sort(links, std::less(), place);
    const auto repeats = std::ranges::unique(links, std::equal_to(), place);
    links.erase(repeats.begin(), repeats.end());
}

/// The functions of a mod's interface, or nothing when the code does not show them all.
std::optional<QStringList> functionsOf(const Index& index, ModIndex provider, const QString& interface)
{
    QStringList names;
    for (const auto& [mod, service] : index.codeServicesNamed(interface)) {
        if (mod != provider)
            continue;
        if (service->isOpen)
            return {};
        for (const ContractFunction& function : service->contract.functions)
            names << function.name;
    }
    return names;
}

} // namespace

// Each mod's control stage has a Lua state of its own.
std::vector<const FileFacts*> Analysis::filesWithOwnGlobals(const Index& index, ModIndex mod) const
{
    QStringList earlier = index.mod(mod).scripts;
    earlier.removeAll(scriptsNamed(index.mod(mod), u"control.lua"_s).value(0));
    const std::vector<const FileFacts*> shared = index.facts(mod).loadGraph().reachedFrom(earlier);
    std::vector<const FileFacts*> own;
    std::ranges::set_difference(controlFiles(index, mod), shared, std::back_inserter(own), std::less(),
                                &FileFacts::path, &FileFacts::path);
    return own;
}

std::vector<Links> Analysis::findLinks(const Index& index, const std::vector<ModIndex>& mods) const
{
    std::vector<Links> links(mods.size());
    addStage(index, mods, u"settings"_s, links);
    addStage(index, mods, u"data"_s, links);
    parallelFor(mods.size(), [&](size_t at) {
        addControl(index, mods[at], links[at]);
        sortAndDropRepeats(links[at]);
    });
    return links;
}

void Analysis::checkMod(const Index& index, ModIndex mod, std::vector<Diagnostic>& findings) const
{
    for (const Link& link : index.hostLinks(mod)) {
        if (link.kind != Link::Kind::Calls || link.owner < 0 || link.member.isEmpty())
            continue;
        const std::optional<QStringList> functions = functionsOf(index, link.owner, link.name);
        const auto testsForIt = [&](const InFile<ServiceUse>& use) {
            return use->kind == ServiceUse::Kind::Mention && use->service == link.name && use->function == link.member;
        };
        if (!functions || functions->contains(link.member) ||
            std::ranges::any_of(index.facts(mod).services(), testsForIt))
            continue;
        findings.push_back({.rule = u"unknown-function"_s,
                            .location = link.location,
                            .message = Tr::tr("The remote interface '%1' of '%2' has no function '%3'.")
                                           .arg(link.name, index.mod(link.owner).id, link.member) +
                                       didYouMean(nearMatch(link.member, *functions))});
    }
}

} // namespace mortise::factorio
