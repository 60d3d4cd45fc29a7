#include "Analysis.h"

#include "Stages.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "semantics/AbsentMods.h"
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
        // A file is there whenever its mod is, whatever the order.
        if (std::optional<Link> found = finder.complete(link, file, mention.site))
            links.emplace_back(std::move(*found)).needsOrder = false;
    }
}

void sortByPath(std::vector<const FileFacts*>& files)
{
    std::ranges::sort(files, std::less(), &FileFacts::path);
    files.erase(std::ranges::unique(files).begin(), files.end());
}

/// The three passes of a stage share one state, and each pass runs in every mod before the next begins.
void addStage(const Index& index, const std::vector<ModIndex>& mods, const QString& stage,
              std::vector<HostedMod>& placed)
{
    const auto shared = std::make_shared<SharedGlobals>();
    SharedGlobals& globals = *shared;
    for (HostedMod& mod : placed)
        mod.states.push_back({stage, shared});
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
                placed[at].states.back().files.push_back(file);
                addPaths(index, mods[at], *file, finder, placed[at].links);
                for (Link& link : finder.globalUses(*file)) {
                    // What an earlier pass made is there whatever the order, so a guard is all that it takes.
                    link.declared = link.guarded && earlier.ownersOf(link.member, mods[at]).contains(link.owner);
                    if (!comesWithTheGame(index, mods[at], link.name))
                        placed[at].links.push_back(std::move(link));
                }
            }
            sortByPath(placed[at].states.back().files);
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
        if (std::optional<Link> found = finder.complete(link, file, use.site)) {
            found->declared = comesWithTheGame(index, found->mod, index.otherMod(link));
            links.push_back(std::move(*found));
        }
    }
}

/// A mod's control stage has the globals of its own files, and of those that it requires from other mods.
LuaState controlState(const Index& index, ModIndex mod)
{
    const auto globals = std::make_shared<SharedGlobals>();
    LuaState state{u"control"_s, globals, controlFiles(index, mod)};
    std::map<ModIndex, QStringList> borrowed;
    for (const FileFacts* file : state.files) {
        globals->add(mod, *file);
        for (const FileUse& use : file->files) {
            const ModIndex other = use.name.endsWith(u".lua") ? index.resolution().find(use.mod) : -1;
            if (other >= 0 && other != mod)
                borrowed[other] << index.mod(other).folder + u'/' + use.name;
        }
    }
    for (const auto& [other, entries] : borrowed) {
        for (const FileFacts* file : index.facts(other).loadGraph().reachedFrom(entries))
            globals->add(other, *file);
    }
    return state;
}

void addControl(const Index& index, ModIndex mod, HostedMod& placed)
{
    Links& links = placed.links;
    const SharedGlobals none;
    LinkFinder finder(index, mod, none);
    for (const FileFacts* file : placed.states.emplace_back(controlState(index, mod)).files) {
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

std::vector<HostedMod> Analysis::placeMods(const Index& index, const std::vector<ModIndex>& mods) const
{
    std::vector<HostedMod> placed(mods.size());
    addStage(index, mods, u"settings"_s, placed);
    addStage(index, mods, u"data"_s, placed);
    parallelFor(mods.size(), [&](size_t at) {
        addControl(index, mods[at], placed[at]);
        sortAndDropRepeats(placed[at].links);
    });
    return placed;
}

void Analysis::checkMod(const Index& index, ModIndex mod, std::vector<Diagnostic>& findings) const
{
    checkStages(index, mod, findings);
    for (const Link& link : index.hostLinks(mod)) {
        if (link.kind != Link::Kind::Calls || link.owner < 0 || link.member.isEmpty())
            continue;
        const std::optional<QStringList> functions = functionsOf(index, link.owner, link.name);
        const auto testsForIt = [&](const InFile<ServiceUse>& use) {
            return use->kind == ServiceUse::Kind::Mention && use->service == link.name && use->function == link.member;
        };
        if (!functions || functions->contains(link.member) || isUnexpectedVersion(index, mod, link.owner) ||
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
