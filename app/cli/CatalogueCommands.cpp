#include "Fetching.h"
#include "Table.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QLocale>

namespace mortise::cli {
namespace {

constexpr size_t mostPackagesPrinted = 40;

catalogue::ListingPtr listingOrLast(const Invocation& call, const catalogue::Client& client)
{
    auto listing = client.listing({});
    catalogue::ListingPtr last = listing ? *listing : client.cachedListing();
    if (!last)
        throw Abort{Exit::Faults, listing.error()};
    if (!listing)
        call.err.line(listing.error() + u' ' +
                          Tr::tr("This is the list of %1.")
                              .arg(QLocale().toString(last->fetched().toLocalTime(), QLocale::ShortFormat)),
                      Terminal::Style::Yellow);
    return last;
}

Exit searchCatalogue(const Invocation& call)
{
    const bool isJson = call.choice(u"format"_s, textOrJson()) == u"json";
    const WorkspacePtr workspace = readWorkspace(call, inFolder(call));
    const catalogue::Client client = openCatalogue(call, workspace);
    const catalogue::ListingPtr listing = listingOrLast(call, client);
    const std::vector<int> found = listing->search(call.arguments.positionalArguments().join(u' '));
    const QSet<QString> installed = client.installedKeys(*workspace);

    QJsonArray packages;
    Table rows;
    for (const int index : found) {
        const catalogue::Summary& package = listing->packages()[size_t(index)];
        const bool isInstalled = installed.contains(client.key(package.id));
        if (isJson)
            packages.append(QJsonObject{{u"id"_s, package.id},
                                        {u"title"_s, package.title},
                                        {u"summary"_s, package.summary},
                                        {u"installed"_s, isInstalled}});
        else if (rows.size() < mostPackagesPrinted)
            rows.push_back(
                {{package.id, Terminal::Style::Bold},
                 {isInstalled      ? Tr::tr("installed")
                  : package.isGame ? Tr::tr("game")
                                   : QString(),
                  Terminal::Style::Green},
                 {(package.summary.isEmpty() ? package.title : u"%1: %2"_s.arg(package.title, package.summary))
                      .simplified()}});
    }
    if (isJson) {
        call.out.writeJson({{u"packages"_s, packages}});
        return Exit::Fine;
    }
    printTable(call.out, rows);
    if (found.empty())
        call.out.line(Tr::tr("%1 has nothing like that for this game.").arg(client.title()));
    else if (found.size() > rows.size())
        call.out.line(Tr::tr("%n more package(s) match. Add a word, or give --format json for all.", nullptr,
                             int(found.size() - rows.size())),
                      Terminal::Style::Dim);
    return Exit::Fine;
}

/// The keys of the installed packages that the arguments name: by id, by name, or by a mod in them.
QSet<QString> namedPackages(const Invocation& call, const catalogue::Client& client, const Setup& setup)
{
    const QStringList names = call.arguments.positionalArguments();
    const auto installed = names.isEmpty() ? std::vector<InstalledPackage>() : installedPackages(setup.workspace());
    QSet<QString> keys;
    for (const QString& name : names) {
        auto package = std::ranges::find_if(installed, [&](const InstalledPackage& one) {
            return one.name == name || client.key(one.source.package) == client.key(name);
        });
        if (package == installed.end())
            package = std::ranges::find_if(installed, [mod = findMod(setup, name)](const InstalledPackage& one) {
                return std::ranges::count(one.mods, mod) > 0;
            });
        if (package == installed.end())
            throw Abort{Exit::Faults, Tr::tr("'%1' was not installed from %2. `mortise install %1` replaces it with "
                                             "the package of that name.")
                                          .arg(name, client.title())};
        keys.insert(client.key(package->source.package));
    }
    return keys;
}

Exit updatePackages(const Invocation& call)
{
    const Setup setup = openSetup(call, true);
    const catalogue::Client client = openCatalogue(call, setup.resolution->workspace);
    const QSet<QString> named = namedPackages(call, client, setup);
    catalogue::Order order;
    for (const catalogue::Outdated& outdated : orAbort(catalogue::findOutdated(client, setup.workspace()))) {
        if (const QString& id = outdated.installed.source.package; named.isEmpty() || named.contains(client.key(id)))
            order.update.append(id);
    }
    if (!order.update.isEmpty())
        return carryOut(call, fetch(call, client, setup, order));
    call.out.line(Tr::tr("Everything from %1 is up to date.").arg(client.title()));
    return Exit::Fine;
}

} // namespace

Command searchCommand()
{
    return {.name = u"search"_s,
            .syntax = u"[TEXT]..."_s,
            .summary = Tr::tr("Find mods, packs and games in the game's catalogue."),
            .options = {inOption(), withOption(), gameOption(), catalogueOption(), formatOption(textOrJson())},
            .mostArguments = -1,
            .run = searchCatalogue};
}

Command updateCommand()
{
    return {.name = u"update"_s,
            .syntax = u"[MOD]..."_s,
            .summary = Tr::tr("Update what came from the game's catalogue, and warn of the calls that this breaks."),
            .options = fetchOptions(),
            .mostArguments = -1,
            .run = updatePackages};
}

} // namespace mortise::cli
