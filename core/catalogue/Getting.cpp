#include "catalogue/Getting.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "catalogue/Selection.h"
#include "manage/install/Install.h"
#include "manage/profiles/Profiles.h"
#include "model/GameInterface.h"
#include "refactor/diff/UpdateWarnings.h"

namespace mortise::catalogue {
namespace {

constexpr qsizetype longestNotes = 600;

void tellStep(const Work& work, const QString& step, double fraction = -1)
{
    if (work.progress)
        work.progress(step, fraction);
}

Download asDownload(const Client& client, const Pick& pick)
{
    const Release& release = pick.release;
    const Catalogue& catalogue = client.catalogue();
    const QString archiveName = catalogue.archiveName(release);
    QStringList sentences{Tr::tr("By %1.").arg(release.package.author)};
    if (archiveName.isEmpty())
        sentences.prepend(Tr::tr("Release %1.").arg(release.title));
    if (!pick.neededBy.isEmpty())
        sentences.append(Tr::tr("'%1' requires it.").arg(pick.neededBy));
    return {.archive = pick.archive,
            .source = {release.package.id, release.id},
            .name = archiveName.isEmpty() ? release.package.name : archiveName,
            .staysPacked = !archiveName.isEmpty(),
            .label = [&catalogue, release](const QString& folder) { return catalogue.label(folder, release); },
            .replaces = pick.replaces ? pick.replaces->path : QString(),
            .turnsOn = pick.purpose == Purpose::Wanted,
            .isAskedFor = pick.purpose != Purpose::Needed,
            .detail = sentences.join(u' ')};
}

/// Unpacks what was downloaded. With nothing to install, it is an intent that does nothing yet.
Result<Intent> installingPicks(const Client& client, const Setup& setup, const std::vector<Pick>& picks,
                               const QStringList& files, const Work& work)
{
    if (picks.empty() && files.isEmpty())
        return Intent({}, setup);
    std::vector<Download> downloads;
    for (const Pick& pick : picks)
        downloads.push_back(asDownload(client, pick));
    UnpackOptions options{.cancellation = work.cancellation};
    options.progress = [&](double done) { tellStep(work, Tr::tr("Unpacking"), done); };
    auto intent = installing(setup, files, options, downloads);
    for (const Pick& pick : picks) {
        const QString notes = pick.release.notes.simplified();
        if (intent && pick.replaces && !notes.isEmpty())
            intent->fileEffects.push_back(
                {Effect::Kind::Note, pick.release.package.name,
                 Tr::tr("What is new: %1")
                     .arg(notes.size() > longestNotes ? notes.first(longestNotes) + u'…' : notes)});
    }
    return intent;
}

void retitle(Intent& intent, const QString& title)
{
    Change files(title);
    files.append(std::move(intent.files));
    intent.files = std::move(files);
}

/// Turns on what was asked for and did not come as a wanted download, and the mods that were waiting for it.
void wishForTheRest(Intent& intent, const Setup& setup, const Order& order, const Selection& selection)
{
    if (order.mods.isEmpty() && selection.present.empty())
        return;
    const Resolution& start = *intent.start.resolution;
    intent.request.wish = fixing(setup).request.wish + intent.request.wish;
    for (const InstalledPackage& package : selection.present) {
        std::vector<ModIndex> members;
        for (const ModIndex mod : package.mods)
            members.push_back(ModIndex(std::ranges::find(start.workspace->mods, setup.workspace().mods[size_t(mod)]) -
                                       start.workspace->mods.begin()));
        std::erase(members, ModIndex(start.workspace->mods.size()));
        enablePack(intent, members);
    }
    for (const QString& id : order.mods) {
        if (start.find(id) < 0)
            continue;
        intent.request.wish.append(id);
        if (setup.profile.chosen.contains(id))
            intent.picked.append(id);
    }
    intent.request.wish.removeDuplicates();
}

Result<Order> withIds(const Client& client, Service& service, Order order)
{
    const auto resolveName = [&](QString& name) -> Result<> {
        const auto id = client.catalogue().isPackageName(name)
                            ? service.find(name)
                            : Failure{Tr::tr("No package of %1 can be called '%2'.").arg(client.title(), name)};
        if (id)
            name = *id;
        return id ? Result<>() : id.failure();
    };
    Result<> done;
    for (QString& name : order.install)
        done = done ? resolveName(name) : done;
    for (QString& name : order.picks)
        done = done ? resolveName(name) : done;
    order.install.removeDuplicates();
    return done ? Result<Order>(order) : done.failure();
}

QString titleFor(const Order& order, const Selection& selection)
{
    QStringList names = order.mods;
    for (const InstalledPackage& package : selection.present)
        names.append(package.name);
    return !selection.present.empty() ? Tr::tr("Enable %1").arg(namesInTitle(names))
           : names.isEmpty()          ? Tr::tr("Update %1").arg(namesInTitle(order.update))
                                      : Tr::tr("Install %1").arg(namesInTitle(names));
}

std::vector<Outdated> olderThan(const Client& client, std::vector<InstalledPackage> installed,
                                const QHash<QString, QString>& newest)
{
    // Of several copies, only the newest can be out of date.
    QHash<QString, Version> highest;
    for (const InstalledPackage& one : installed) {
        Version& known = highest[client.key(one.source.package)];
        known = std::max(known, Version(one.source.release));
    }
    std::vector<Outdated> outdated;
    for (InstalledPackage& one : installed) {
        const QString key = client.key(one.source.package);
        const Version own(one.source.release);
        if (own == highest.value(key) && own < Version(newest.value(key)))
            outdated.push_back({std::move(one), newest.value(key)});
    }
    return outdated;
}

/// Those of an exported profile that are not installed in that release.
std::vector<PackageSource> lackingPackages(const Workspace& workspace, const QString& file)
{
    std::vector<PackageSource> lacking;
    const auto* sources = gameInterface<PackageSources>(workspace);
    const auto profile = StoredProfile::fromFile({}, StateFile::read(file));
    if (!sources || !profile)
        return lacking;
    QSet<std::pair<QString, QString>> known;
    for (const InstalledPackage& one : installedPackages(workspace))
        known.insert({sources->packageKey(one.source.package), one.source.release});
    QSet<QString> seen;
    for (const PackageSource& source : sharedPackages(*profile, sources->catalogueId())) {
        const QString key = sources->packageKey(source.package);
        if (!known.contains({key, source.release}) && !seen.contains(key))
            lacking.push_back(source);
        seen.insert(key);
    }
    return lacking;
}

} // namespace

QStringList missingMods(const Setup& setup)
{
    const Resolution& now = *setup.resolution;
    QStringList missing = setup.profile.missingFrom(setup.workspace());
    std::vector<ModIndex> open = now.refused();
    QSet<ModIndex> seen(open.begin(), open.end());
    while (!open.empty()) {
        const Mod& mod = now.mod(open.back());
        open.pop_back();
        for (const Dependency& dependency : mod.dependencies) {
            if (dependency.target != Dependency::Target::Mod || dependency.need != Dependency::Need::Required ||
                isBuiltIn(setup.workspace(), dependency.name))
                continue;
            const ModIndex named = now.find(dependency.name);
            if (named < 0 || !dependency.allows(now.mod(named).version)) {
                missing.append(dependency.name);
            } else if (!seen.contains(named)) {
                seen.insert(named);
                open.push_back(named);
            }
        }
    }
    missing.sort();
    missing.removeDuplicates();
    return missing;
}

Result<Delivery> getting(const Client& client, const Setup& setup, const Order& order, const Work& work)
{
    if (const auto readable = checkGameList(setup.workspace()); !readable)
        return readable.failure();
    tellStep(work, Tr::tr("Asking %1").arg(client.title()));
    const Connection connection(client, work.cancellation);
    const std::unique_ptr<Service> service = client.catalogue().service(connection, setup.workspace());
    auto wider = withIds(client, *service, order);
    if (!wider)
        return wider.failure();
    const QStringList missedBefore = missingMods(setup);
    while (true) {
        auto selection = select(client, *service, *setup.resolution, *wider, work.cancellation);
        if (!selection)
            return selection.failure();
        if (!selection->clash.isEmpty())
            return Delivery{.clash = selection->clash};
        if (const auto downloaded = download(connection, *service, selection->picks, work); !downloaded)
            return downloaded.failure();
        if (const auto gone = std::ranges::find(selection->picks, QString(), &Pick::archive);
            gone != selection->picks.end())
            return Failure{
                Tr::tr("%1 lists %2, but has no file for it.").arg(client.title(), gone->release.package.id)};
        auto intent = installingPicks(client, setup, selection->picks, order.files, work);
        if (!intent)
            return intent.failure();

        // A catalogue may know only the needs of a package's newest release. The manifests have the last word.
        QStringList unforeseen = missingMods(intent->start);
        unforeseen.removeIf([&](const QString& id) { return missedBefore.contains(id) || wider->mods.contains(id); });
        if (!unforeseen.isEmpty()) {
            wider->mods += unforeseen;
            continue;
        }
        if (intent->files.title().isEmpty())
            retitle(*intent, titleFor(order, *selection));
        wishForTheRest(*intent, setup, order, *selection);
        std::ranges::move(selection->notes, std::back_inserter(intent->fileEffects));
        tellStep(work, Tr::tr("Checking the calls of other mods"));
        refactor::warnOfBrokenContracts(*intent, work.readers);
        return Delivery{.intent = std::move(*intent), .choices = std::move(selection->choices)};
    }
}

Result<std::vector<Outdated>> findOutdated(const Client& client, const Workspace& workspace,
                                           const Cancellation& cancellation)
{
    std::vector<InstalledPackage> installed = installedPackages(workspace);
    if (installed.empty())
        return std::vector<Outdated>();
    const Connection connection(client, cancellation);
    const auto newest = client.catalogue().service(connection, workspace)->newestReleases();
    if (!newest)
        return newest.failure();
    return olderThan(client, std::move(installed), *newest);
}

std::vector<Outdated> findOutdated(const Client& client, const Workspace& workspace, const Listing& listing)
{
    QHash<QString, QString> newest;
    for (const Summary& package : listing.packages())
        newest.insert(client.key(package.id), package.release);
    return olderThan(client, installedPackages(workspace), newest);
}

bool importNeedsPackages(const Workspace& workspace, const QString& file)
{
    return !lackingPackages(workspace, file).empty();
}

Result<Intent> importingWithPackages(const Client& client, const Setup& setup, const QString& name, const QString& file,
                                     const Work& work)
{
    // A name that is taken should not cost a download.
    if (const auto possible = Profiles(setup.workspace()).import(name, file); !possible)
        return possible.failure();
    std::vector<PackageSource> sources = lackingPackages(setup.workspace(), file);
    std::vector<Effect> warnings;
    const auto cannotBeHad = [&](const PackageSource& source) {
        warnings.push_back({Effect::Kind::Warning, source.package,
                            Tr::tr("%1 does not have its release %2.").arg(client.title(), source.release), true});
    };
    tellStep(work, Tr::tr("Asking %1").arg(client.title()));
    const Connection connection(client, work.cancellation);
    const std::unique_ptr<Service> service = client.catalogue().service(connection, setup.workspace());
    const auto releases = service->exactReleases(sources);
    if (!releases)
        return releases.failure();

    const std::vector<InstalledPackage> installed = installedPackages(setup.workspace());
    std::vector<Pick> picks;
    for (size_t index = 0; index < sources.size(); ++index) {
        const std::optional<Release>& release = releases->at(index);
        if (!release) {
            cannotBeHad(sources[index]);
            continue;
        }
        const auto old = std::ranges::find(installed, client.key(sources[index].package),
                                           [&](const InstalledPackage& one) { return client.key(one.source.package); });
        picks.push_back({*release, Purpose::Wanted, old == installed.end() ? std::nullopt : std::optional(*old)});
    }
    if (const auto downloaded = download(connection, *service, picks, work); !downloaded)
        return downloaded.failure();
    for (const Pick& pick : picks) {
        if (pick.archive.isEmpty())
            cannotBeHad({pick.release.package.id, pick.release.id});
    }
    std::erase_if(picks, [](const Pick& pick) { return pick.archive.isEmpty(); });

    auto arrivals = installingPicks(client, setup, picks, {}, work);
    if (!arrivals)
        return arrivals;
    std::ranges::move(warnings, std::back_inserter(arrivals->fileEffects));
    refactor::warnOfBrokenContracts(*arrivals, work.readers);
    return importing(setup, name, file, &*arrivals);
}

} // namespace mortise::catalogue
