#include "DiagnosticText.h"
#include "Fetching.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/proposals/Providers.h"

namespace mortise::cli {
namespace {

QString findId(const Setup& setup, const QString& name)
{
    return isBuiltIn(setup.workspace(), name) ? name : setup.resolution->mod(findMod(setup, name)).id;
}

Exit enable(const Invocation& call)
{
    const Setup setup = openSetup(call, true);
    QStringList titled;
    QStringList ids;
    QMap<QString, QString> copies;
    std::vector<ModIndex> members;
    for (const QString& name : call.arguments.positionalArguments()) {
        const std::vector<ModIndex> pack = findPack(setup, name);
        members.insert(members.end(), pack.begin(), pack.end());
        titled.append(pack.empty() ? findId(setup, name) : name);
        if (pack.empty())
            ids.append(titled.last());
        if (titled.last() != name)
            copies.insert(ids.last(),
                          setup.workspace().relativePath(setup.resolution->mod(findMod(setup, name)).folder));
    }
    titled.removeDuplicates();
    ids.removeDuplicates();
    Intent intent = enabling(setup, titled);
    intent.request.load = ids;
    intent.request.copies = copies;
    if (!members.empty())
        enablePack(intent, members);
    return carryOut(call, intent);
}

Exit disable(const Invocation& call)
{
    if (call.arguments.positionalArguments().isEmpty() && !call.arguments.isSet(u"leftovers"_s))
        throw Abort{Exit::Usage, Tr::tr("Name the mods to disable, or give --leftovers.")};
    const Setup setup = openSetup(call, true);
    if (call.arguments.positionalArguments().isEmpty())
        return carryOut(call, clearingLeftovers(setup));
    QStringList titled;
    QStringList ids;
    for (const QString& name : call.arguments.positionalArguments()) {
        const std::vector<ModIndex> pack = findPack(setup, name);
        titled.append(pack.empty() ? findId(setup, name) : name);
        if (pack.empty())
            ids.append(titled.last());
        for (const ModIndex member : pack) {
            if (setup.resolution->state(member) != ModStatus::State::Shadowed)
                ids.append(setup.resolution->mod(member).id);
        }
    }
    titled.removeDuplicates();
    ids.removeDuplicates();
    Intent intent = disabling(setup, titled);
    intent.request.disable = ids;
    return carryOut(call, intent);
}

Exit choose(const Invocation& call)
{
    const Setup setup = openSetup(call, true);
    const QStringList arguments = call.arguments.positionalArguments();
    const QString& service = arguments.first();
    if (providersOf(*setup.resolution, service).empty())
        throw Abort{Exit::Faults, Tr::tr("No mod provides '%1'.").arg(service) +
                                      didYouMean(nearMatch(service, setup.resolution->bindings.keys()))};
    if (arguments.size() == 1) {
        const std::optional<Intent> picked = offerProviders(call, Intent({}, setup), service);
        return picked ? carryOut(call, *picked) : Exit::Fine;
    }

    Intent intent = choosing(setup, service, findId(setup, arguments.last()));
    if (const Proposal proposal = orAbort(propose(intent)); proposal.isPossible()) {
        const QStringList rivals = idleRivals(*proposal.after.resolution, service);
        if (!rivals.isEmpty() && (call.arguments.isSet(u"disable-others"_s) ||
                                  confirm(call, Tr::tr("Disable %1 too?").arg(listOfNames(rivals)), false)))
            intent.request.disable += rivals;
    }
    return carryOut(call, intent);
}

/// With what is missing, if the player agrees to use the network.
Intent fixingOrFetching(const Invocation& call, const Setup& setup)
{
    const QStringList missing =
        catalogue::Client::exists(setup.workspace()) ? catalogue::missingMods(setup) : QStringList();
    if (missing.isEmpty())
        return fixing(setup);
    if (call.arguments.isSet(u"fetch"_s) || call.arguments.isSet(u"catalogue"_s) ||
        confirm(call, Tr::tr("Look for %1 in the game's catalogue?").arg(listOfNames(missing)), false))
        return fetch(call, openCatalogue(call, setup.resolution->workspace), setup, {.mods = missing});
    if (!mayAsk(call))
        call.out.line(Tr::tr("`mortise fix --fetch` looks for %1 in the game's catalogue.").arg(listOfNames(missing)),
                      Terminal::Style::Dim);
    return fixing(setup);
}

Exit fix(const Invocation& call)
{
    Setup setup = openSetup(call, true);
    std::vector<TextEdit> edits;
    for (const Diagnostic& fault : setup.resolution->startFaults) {
        if (fault.fix)
            std::ranges::copy(fault.fix->edits, std::back_inserter(edits));
    }
    Change mending(Tr::tr("Let the game start"));
    orAbort(mending.edit(*diskFiles(), edits));
    if (carryOut(call, setup.workspace().root, mending))
        setup = openSetup(call, true);
    const bool needsPlan = mending.isEmpty() || !setup.resolution->refused().empty();
    const Exit exit = needsPlan ? carryOut(call, fixingOrFetching(call, setup)) : Exit::Fine;

    // No plan mends a fault of the folders.
    Resolution rest = *setup.resolution;
    std::erase_if(rest.startFaults, [](const Diagnostic& fault) { return fault.fix || fault.location.file.isEmpty(); });
    printStartFaults(call.out, rest);
    return rest.startFaults.empty() ? exit : Exit::Faults;
}

} // namespace

Command enableCommand()
{
    return {.name = u"enable"_s,
            .syntax = u"MOD..."_s,
            .summary = Tr::tr("Enable mods or packs, with all that they require. A folder picks one copy of a mod."),
            .options = planOptions(),
            .leastArguments = 1,
            .mostArguments = -1,
            .run = enable};
}

Command disableCommand()
{
    return {.name = u"disable"_s,
            .syntax = u"MOD..."_s,
            .summary = Tr::tr("Disable mods or packs, and those that cannot load without them."),
            .options = planOptions(),
            .mostArguments = -1,
            .run = disable};
}

Command chooseCommand()
{
    return {.name = u"choose"_s,
            .syntax = u"SERVICE [MOD]"_s,
            .summary = Tr::tr("Compare the providers of a service, or bind one."),
            .options = planOptions() << QCommandLineOption(
                           u"disable-others"_s, Tr::tr("Also disable the other providers, unless a mod needs them.")),
            .leastArguments = 1,
            .mostArguments = 2,
            .run = choose};
}

Command fixCommand()
{
    return {.name = u"fix"_s,
            .summary =
                Tr::tr("Change the profile so that the mods you chose can load, and offer to fetch what is missing."),
            .options = fetchOptions() << QCommandLineOption(
                           u"fetch"_s, Tr::tr("Fetch what is missing, without asking. So does --catalogue.")),
            .mostArguments = 0,
            .run = fix};
}

} // namespace mortise::cli
