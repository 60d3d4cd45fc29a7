#include "manage/ModCommands.h"

#include "manage/ApplyDialog.h"
#include "manage/CatalogueState.h"
#include "manage/Downloads.h"
#include "manage/profiles/ModPlace.h"
#include "manage/proposals/Providers.h"
#include "widgets/Controls.h"

#include <QFileDialog>
#include <QMenu>
#include <QStandardPaths>

namespace mortise::studio {
namespace {

using Menu = Shell::Menu;

void addChoice(Manager& manager, QMenu& menu, const QString& text, const QString& service)
{
    menu.addAction(manager.shell().studio().theme.icon(u"service"_s), plainMenuText(text), &manager,
                   [&manager, service] { manager.chooseProvider(service); });
}

void addSubjectActions(Manager& manager, QMenu& menu, const Subject& subject)
{
    Shell& shell = manager.shell();
    const Setup setup = manager.setup();
    if (!setup.resolution)
        return;
    const auto offerChoice = [&](const QString& service) {
        if (providersOf(*setup.resolution, service).size() > 1)
            addChoice(manager, menu, Tr::tr("Choose the Provider of %1…").arg(service), service);
    };
    if (subject.kind == Subject::Kind::Service)
        offerChoice(subject.id);
    const CatalogueState& state = shell.service<CatalogueState>();
    if (subject.kind == Subject::Kind::Mod && state.exists() && setup.resolution->find(subject.id) < 0)
        menu.addAction(shell.studio().theme.icon(u"globe"_s), Tr::tr("Get It…"), &manager,
                       [&manager, id = subject.id] { getMods(manager, {id}); });
    const ModIndex index = subject.kind == Subject::Kind::Mod ? setup.resolution->find(subject.id) : -1;
    if (index < 0)
        return;

    const Theme& theme = shell.studio().theme;
    const Mod& mod = setup.resolution->mod(index);
    const bool isOff = setup.resolution->state(index) == ModStatus::State::Disabled;
    if (whyNotSwitchable(setup.workspace(), mod).isEmpty())
        menu.addAction(theme.icon(isOff ? u"check"_s : u"minus"_s), isOff ? Tr::tr("Turn On") : Tr::tr("Turn Off"),
                       &manager, [&manager, isOff, id = mod.id] { manager.setEnabled({id}, isOff); });
    if (const catalogue::Outdated* outdated = state.outdated(mod))
        menu.addAction(theme.icon(u"refresh"_s), Tr::tr("Update…"), &manager,
                       [&manager, package = outdated->installed] { updatePackage(manager, package); });
    for (const ProvidedService& provided : mod.provides)
        offerChoice(provided.name);
    const auto answer = [&shell, id = mod.id](const QString& text) {
        shell.notify({.text = Tr::tr("%1: %2").arg(id, text), .id = u"manage"_s});
    };
    menu.addAction(theme.icon(u"route"_s), Tr::tr("Why Is This Here?"), &manager,
                   [=] { answer(whyIsItHere(setup, index)); });
    menu.addAction(theme.icon(u"link"_s), Tr::tr("Who Needs This?"), &manager,
                   [=] { answer(whoNeedsItInBrief(*setup.resolution, index, 10)); });
    if (ownerOf(setup.workspace(), mod) == ModOwner::Player)
        menu.addAction(theme.icon(u"trash"_s), Tr::tr("Remove…"), &manager,
                       [&manager, folder = mod.folder] { manager.remove({folder}); });
}

void chooseAnyProvider(Manager& manager)
{
    const ResolutionPtr& resolution = manager.session().resolution();
    const QStringList services = resolution ? contestedServices(*resolution) : QStringList();
    if (services.size() == 1)
        return manager.chooseProvider(services.first());
    QWidget* window = manager.shell().widget();
    auto* menu = new QMenu(window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& service : services)
        addChoice(manager, *menu, service, service);
    menu->popup(window->mapToGlobal(window->rect().center() - QPoint(0, window->height() / 4)));
}

void addChoiceCommand(Manager& manager)
{
    QAction* action =
        manager.shell().addCommand(Menu::Mods, {u"mods.choose"_s, Tr::tr("&Choose a Provider…"), u"service"_s},
                                   [&manager] { chooseAnyProvider(manager); });
    const auto follow = [action, &session = manager.session()] {
        action->setVisible(session.resolution() && !contestedServices(*session.resolution()).isEmpty());
    };
    QObject::connect(&manager.session(), &Session::resolutionChanged, action, follow);
    follow();
}

} // namespace

QStringList archivePatterns()
{
    return u"*.zip *.7z *.tar *.tar.gz *.tgz *.tar.bz2 *.tar.xz *.tar.zst"_s.split(u' ');
}

QString whoNeedsItInBrief(const Resolution& resolution, ModIndex mod, int most)
{
    QStringList needs = whoNeedsIt(resolution, mod);
    if (needs.size() > most)
        needs = needs.first(most) << Tr::tr("And %n more.", nullptr, int(needs.size()) - most);
    return needs.isEmpty() ? Tr::tr("No enabled mod needs it.") : needs.join(u' ');
}

void addModCommands(Manager& manager, const std::function<void()>& beginBisect)
{
    Shell& shell = manager.shell();
    shell.menu(Menu::Mods)->addSeparator();
    shell
        .addCommand(Menu::Mods,
                    {u"mods.install"_s, Tr::tr("&Install from Archives…"), u"download"_s,
                     Qt::CTRL | Qt::SHIFT | Qt::Key_I, true},
                    [&] {
                        const QStringList files = QFileDialog::getOpenFileNames(
                            shell.widget(), Tr::tr("Install Mods"),
                            QStandardPaths::writableLocation(QStandardPaths::DownloadLocation),
                            Tr::tr("Archives (%1)").arg(archivePatterns().join(u' ')));
                        if (!files.isEmpty())
                            manager.install(files);
                    })
        ->setIconText(Tr::tr("Install"));
    shell.addCommand(Menu::Mods, {u"mods.installFolder"_s, Tr::tr("Install from a F&older…"), {}, {}, true}, [&] {
        if (const QString folder = QFileDialog::getExistingDirectory(shell.widget(), Tr::tr("Install Mods"));
            !folder.isEmpty())
            manager.install({folder});
    });
    shell.menu(Menu::Mods)->addSeparator();
    addChoiceCommand(manager);
    shell.addCommand(Menu::Mods, {u"mods.fix"_s, Tr::tr("&Fix My Setup…"), u"wrench"_s, {}, true},
                     [&] { manager.fix(); });
    shell.addCommand(Menu::Mods, {u"mods.leftovers"_s, Tr::tr("Clear &Leftover Dependencies…"), {}, {}, true}, [&] {
        manager.plan(
            {}, [](const Setup& setup, Progress&) { return clearingLeftovers(setup); }, Manager::Preview::Always);
    });
    shell.addCommand(Menu::Mods, {u"mods.bisect"_s, Tr::tr("Find a Faulty &Mod…"), u"target"_s, {}, true}, beginBisect);
    shell.menu(Menu::Mods)->addSeparator();
    shell
        .addCommand(Menu::Mods, {u"mods.apply"_s, Tr::tr("&Apply to the Game…"), u"upload"_s, {}, true},
                    [&] { showApply(manager); })
        ->setIconText(Tr::tr("Apply"));
    // A target's own list is written by every change, so there is nothing to apply.
    QObject::connect(&manager.session(), &Session::resolutionChanged, &manager, [&] {
        const WorkspacePtr workspace = manager.session().workspace();
        shell.command(u"mods.apply"_s)->setVisible(!workspace || !workspace->isPlayable());
    });
    shell.addSubjectActions(
        [&manager](QMenu& menu, const Subject& subject) { addSubjectActions(manager, menu, subject); });
}

} // namespace mortise::studio
