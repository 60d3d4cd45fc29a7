#include "manage/Downloads.h"

#include "catalogue/Rivals.h"
#include "manage/CatalogueState.h"
#include "manage/Chooser.h"
#include "manage/DownloadDialog.h"
#include "manage/PlanDialog.h"
#include "widgets/PreviewDialog.h"

namespace mortise::studio {
namespace {

void placeOrder(Manager& manager, const QString& title, const catalogue::Order& order);

/// Another pick makes another plan, which replaces the one in `plan`.
void compareRivalsOf(Manager& manager, PreviewDialog& plan, const QString& title, const catalogue::Order& order,
                     const catalogue::Choice& choice)
{
    const auto pick = [=, &manager, &plan](size_t index) {
        if (index == 0)
            return;
        catalogue::Order changed = order;
        changed.picks.insert(choice.mod, choice.packages.at(index).id);
        plan.reject();
        placeOrder(manager, title, changed);
    };
    download(
        manager, Tr::tr("Compare the packages that hold %1").arg(choice.mod),
        [=, &manager, &plan](const catalogue::Client& client, const Setup& setup,
                             const catalogue::Work& work) -> Result<Manager::Then> {
            const auto comparison = compareRivals(client, setup, order, choice, work);
            if (!comparison)
                return comparison.failure();
            return Manager::Then(
                [=, &manager, &plan] { showRivals(manager.shell().studio().theme, &plan, *comparison, pick); });
        },
        &plan);
}

Result<Manager::Then> planOrder(Manager& manager, const QString& title, const catalogue::Order& order,
                                const catalogue::Client& client, const Setup& setup, const catalogue::Work& work)
{
    Result<catalogue::Delivery> delivery = getting(client, setup, order, work);
    if (!delivery)
        return delivery.failure();
    if (!delivery->clash.isEmpty())
        return Manager::Then([&manager, intent = Intent(title, setup), clash = delivery->clash] {
            showPlan(manager, intent, {.clash = clash});
        });
    const Result<Proposal> proposal = propose(delivery->intent, work.cancellation);
    if (!proposal)
        return proposal.failure();
    const auto offerRivals = [=, &manager, choices = delivery->choices](PreviewDialog& plan) {
        for (const catalogue::Choice& choice : choices)
            plan.addOffer(
                Tr::tr("Several packages hold “%1”. This plan takes %2.").arg(choice.mod, choice.packages.front().id),
                Tr::tr("Compare…"), [=, &manager, &plan] { compareRivalsOf(manager, plan, title, order, choice); });
    };
    return Manager::Then(
        [=, &manager, intent = delivery->intent] { showPlan(manager, intent, *proposal, offerRivals); });
}

void placeOrder(Manager& manager, const QString& title, const catalogue::Order& order)
{
    download(manager, title, std::bind_front(planOrder, std::ref(manager), title, order));
}

void markOutdated(Manager& manager, const std::vector<catalogue::Outdated>& outdated)
{
    manager.shell().service<CatalogueState>().setChecked(outdated);
    if (outdated.empty())
        manager.shell().notify({.text = Tr::tr("All that came from the catalogue is up to date."), .id = u"manage"_s});
}

} // namespace

void installPackages(Manager& manager, const QStringList& ids, const QStringList& titles)
{
    placeOrder(manager, Tr::tr("Install %1").arg(namesInTitle(titles)), {.install = ids});
}

void getMods(Manager& manager, const QStringList& ids)
{
    placeOrder(manager, Tr::tr("Get %1").arg(namesInTitle(ids)), {.mods = ids});
}

void updatePackage(Manager& manager, const InstalledPackage& package)
{
    placeOrder(manager, Tr::tr("Update %1").arg(package.name), {.update = {package.source.package}});
}

void updateAll(Manager& manager)
{
    const QString title = Tr::tr("Update all mods");
    download(manager, title,
             [&manager, title](const catalogue::Client& client, const Setup& setup,
                               const catalogue::Work& work) -> Result<Manager::Then> {
                 const auto outdated = findOutdated(client, setup.workspace(), work.cancellation);
                 if (!outdated)
                     return outdated.failure();
                 catalogue::Order order;
                 for (const catalogue::Outdated& one : *outdated)
                     order.update += one.installed.source.package;
                 const Result<Manager::Then> show = outdated->empty()
                                                        ? Result<Manager::Then>(Manager::Then([] {}))
                                                        : planOrder(manager, title, order, client, setup, work);
                 if (!show)
                     return show.failure();
                 return Manager::Then([=, &manager] {
                     markOutdated(manager, *outdated);
                     (*show)();
                 });
             });
}

void checkForUpdates(Manager& manager)
{
    download(manager, Tr::tr("Check for updates"),
             [&manager](const catalogue::Client& client, const Setup& setup,
                        const catalogue::Work& work) -> Result<Manager::Then> {
                 const auto outdated = findOutdated(client, setup.workspace(), work.cancellation);
                 if (!outdated)
                     return outdated.failure();
                 return Manager::Then([=, &manager] {
                     markOutdated(manager, *outdated);
                     if (!outdated->empty())
                         manager.shell().showPanel(u"manage"_s);
                 });
             });
}

void importSharedProfile(Manager& manager, const QString& name, const QString& file)
{
    const Manager::Then importAlone = [=, &manager] {
        manager.plan(
            Tr::tr("Making a plan"), [=](const Setup& setup, Progress&) { return importing(setup, name, file); },
            Manager::Preview::Always);
    };
    const DownloadTask fetch = [=, &manager](const catalogue::Client& client, const Setup& setup,
                                             const catalogue::Work& work) -> Result<Manager::Then> {
        const Result<Intent> intent = importingWithPackages(client, setup, name, file, work);
        const Result<Proposal> proposal = intent ? propose(*intent, work.cancellation) : intent.failure();
        if (!proposal)
            return proposal.failure();
        return Manager::Then([=, &manager] { showPlan(manager, *intent, *proposal); });
    };
    const Manager::Then importWithPackages = [=, &manager] {
        download(manager, Tr::tr("Get the mods of %1").arg(name), fetch, nullptr,
                 {.button = Tr::tr("Import Without Them"), .action = importAlone});
    };
    manager.run({}, [=](const Setup& setup, Progress&) {
        return catalogue::importNeedsPackages(setup.workspace(), file) ? importWithPackages : importAlone;
    });
}

} // namespace mortise::studio
