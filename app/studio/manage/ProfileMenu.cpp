#include "manage/ProfileMenu.h"

#include "manage/Downloads.h"
#include "manage/profiles/Profiles.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

namespace mortise::studio {
namespace {

using Edit = std::function<Result<Change>(const Profiles&)>;

void commit(Manager& manager, const Edit& edit, History::Undo undo = History::Undo::Keep,
            const Manager::Then& after = {})
{
    manager.commit([edit](const Setup& setup) { return edit(Profiles(setup.workspace())); }, undo, after);
}

void askName(Manager& manager, const QString& title, const QString& suggestion,
             const std::function<void(const QString&)>& use)
{
    auto* dialog = new QInputDialog(manager.shell().widget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(Tr::tr("The profile's name:"));
    dialog->setTextValue(suggestion);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &manager,
                     [use](const QString& name) { use(name.trimmed()); });
    dialog->open();
}

void switchTo(Manager& manager, const QString& name)
{
    // For a target, the switch changes what the game loads, so the player sees how.
    if (const WorkspacePtr workspace = manager.session().workspace(); workspace && workspace->isPlayable())
        return manager.plan(
            Tr::tr("Making a plan"), [name](const Setup& setup, Progress&) { return switching(setup, name); },
            Manager::Preview::UnlessJustAsAsked);
    commit(manager, [name](const Profiles& profiles) { return profiles.switchTo(name); });
}

void compareWith(Manager& manager, const QString& other)
{
    manager.run({}, [&manager, other](const Setup& setup, Progress&) -> Result<Manager::Then> {
        const auto right = Profiles(setup.workspace()).load(other);
        if (!right)
            return right.failure();
        std::vector<QStringList> rows{{QString(), setup.profile.name, other}};
        for (const ProfileDifference& difference : compareProfiles(setup.profile, *right))
            rows.push_back({difference.subject, difference.left, difference.right});
        return Manager::Then([&manager, rows] {
            auto* dialog = new PreviewDialog(manager.shell().studio().theme, manager.shell().widget(),
                                             Tr::tr("Where the profiles differ"));
            if (rows.size() == 1)
                dialog->addParagraph(Tr::tr("The two profiles are alike."));
            else
                dialog->addTable(rows);
            dialog->present({});
        });
    });
}

QString fileFilter()
{
    return Tr::tr("Profiles (*.json)");
}

void importProfile(Manager& manager)
{
    const QString file =
        QFileDialog::getOpenFileName(manager.shell().widget(), Tr::tr("Import a Profile"), {}, fileFilter());
    if (file.isEmpty())
        return;
    askName(manager, Tr::tr("Import a Profile"), QFileInfo(file).completeBaseName(),
            [&manager, file](const QString& name) { importSharedProfile(manager, name, file); });
}

void exportProfile(Manager& manager, const QString& name)
{
    const QString file = QFileDialog::getSaveFileName(manager.shell().widget(), Tr::tr("Export the Profile"),
                                                      name + u".json"_s, fileFilter());
    if (!file.isEmpty())
        commit(
            manager, [=](const Profiles& profiles) { return profiles.exportTo(name, file); },
            Profiles::undoForExport(file),
            [&manager, file] {
                manager.shell().notify({Severity::Note, Tr::tr("The profile is saved as %1.").arg(file)});
            });
}

void fill(QMenu& menu, Manager& manager)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const WorkspacePtr workspace = manager.shell().studio().session.workspace();
    if (!workspace)
        return;
    const QString active = manager.session().profile().stored.name;
    QStringList names = Profiles(*workspace).names();
    for (const QString& name : std::as_const(names)) {
        QAction* action = menu.addAction(plainMenuText(name), &manager, [&manager, name] { switchTo(manager, name); });
        action->setCheckable(true);
        action->setChecked(name == active);
    }
    names.removeAll(active);

    // A new profile is one to work in, so it becomes the active one.
    const auto addNew = [&](const QString& text, const QString& title,
                            const std::function<Result<Change>(const Profiles&, const QString&)>& make) {
        menu.addAction(text, &manager, [=, &manager] {
            askName(manager, title, {}, [=, &manager](const QString& name) {
                commit(
                    manager, [=](const Profiles& profiles) { return make(profiles, name); }, History::Undo::Keep,
                    [&manager, name] { switchTo(manager, name); });
            });
        });
    };
    menu.addSeparator();
    addNew(Tr::tr("&New, with Nothing Enabled…"), Tr::tr("New Profile"), &Profiles::create);
    addNew(Tr::tr("&Copy…"), Tr::tr("Copy the Profile"),
           [active](const Profiles& profiles, const QString& name) { return profiles.copy(active, name); });
    menu.addAction(Tr::tr("&Rename…"), &manager, [&manager, active] {
        askName(manager, Tr::tr("Rename the Profile"), active, [&manager, active](const QString& name) {
            if (name != active)
                commit(manager, [=](const Profiles& profiles) { return profiles.rename(active, name); });
        });
    });
    QMenu* compare = menu.addMenu(Tr::tr("Compare &With"));
    QMenu* remove = menu.addMenu(Tr::tr("&Delete"));
    for (const QString& name : std::as_const(names)) {
        compare->addAction(plainMenuText(name), &manager, [&manager, name] { compareWith(manager, name); });
        remove->addAction(plainMenuText(name), &manager, [&manager, name] {
            commit(manager, [name](const Profiles& profiles) { return profiles.remove(name); });
        });
    }
    compare->setEnabled(!names.isEmpty());
    remove->setEnabled(!names.isEmpty());
    menu.addSeparator();
    menu.addAction(Tr::tr("&Import…"), &manager, [&manager] { importProfile(manager); });
    menu.addAction(Tr::tr("&Export…"), &manager, [&manager, active] { exportProfile(manager, active); });
}

} // namespace

void addProfileMenu(Manager& manager)
{
    Shell& shell = manager.shell();
    QMenu* menu = shell.menu(Shell::Menu::Mods)->addMenu(shell.studio().theme.icon(u"user"_s), Tr::tr("&Profile"));
    menu->setObjectName(u"profiles"_s);
    QObject::connect(menu, &QMenu::aboutToShow, &manager, [menu, &manager] { fill(*menu, manager); });

    QToolButton* button = iconButton(menu->icon(), Tr::tr("The active profile"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setMaximumWidth(180);
    QObject::connect(button, &QToolButton::clicked, menu,
                     [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    const auto follow = [menu, button, &manager] {
        const bool isUsable = !manager.shell().studio().session.root().isEmpty() && !manager.session().profile().bisect;
        button->setText(plainMenuText(manager.session().profile().stored.name));
        button->setEnabled(isUsable);
        menu->setEnabled(isUsable);
    };
    QObject::connect(&manager.session(), &Session::profileChanged, button, follow);
    follow();
    shell.addToTopBar(button);
}

} // namespace mortise::studio
