#include "window/WindowCommands.h"

#include "base/Installation.h"
#include "base/Translations.h"
#include "widgets/Controls.h"
#include "window/MainWindow.h"
#include "window/Workbench.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

namespace mortise::studio {
namespace {

using Menu = Shell::Menu;
using Place = Panel::Place;

void addAreaToggles(MainWindow& window, QMenu& menu, QBoxLayout* row)
{
    Workbench& workbench = window.workbench();
    const auto add = [&](Place place, const Command& command) {
        QAction* action = window.addCommand(
            menu, command, [&workbench, place] { workbench.setOpen(place, !workbench.isOpen(place)); });
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        QObject::connect(&workbench, &Workbench::areasChanged, action,
                         [action, &workbench, place] { action->setChecked(workbench.isOpen(place)); });
        QToolButton* button = actionButton(action);
        setRole(button, "quiet");
        row->addWidget(button);
        QObject::connect(action, &QAction::visibleChanged, button,
                         [action, button] { button->setVisible(action->isVisible()); });
    };
    add(Place::Left,
        {u"view.left"_s, Tr::tr("Left Panels"), u"sidebar-left"_s, Qt::ALT | Qt::Key_0, true, Audience::Authors});
    add(Place::Bottom, {u"view.bottom"_s, Tr::tr("Bottom Panels"), u"sidebar-bottom"_s, Qt::CTRL | Qt::Key_J, true,
                        Audience::Authors});
    add(Place::Right, {u"view.right"_s, Tr::tr("Right Panels"), u"sidebar-right"_s, Qt::ALT | Qt::Key_9, true});
}

void addThemes(MainWindow& window)
{
    Theme& theme = window.studio().theme;
    QMenu* menu = window.menu(Menu::View)->addMenu(Tr::tr("&Theme"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](Theme::Mode mode, const Command& command) {
        QAction* action = window.addCommand(*menu, command, [&theme, mode] { theme.setMode(mode); });
        action->setCheckable(true);
        action->setChecked(theme.mode() == mode);
        group->addAction(action);
    };
    add(Theme::Mode::System, {u"theme.system"_s, Tr::tr("System Theme")});
    add(Theme::Mode::Light, {u"theme.light"_s, Tr::tr("Light Theme")});
    add(Theme::Mode::Dark, {u"theme.dark"_s, Tr::tr("Dark Theme")});
}

void addLanguages(Shell& shell)
{
    QMenu* menu = shell.menu(Menu::View)->addMenu(Tr::tr("&Language"));
    auto* group = new QActionGroup(menu);
    for (const QString& code : QStringList{QString()} + Translations::available()) {
        // Qt's own name for "en" is "American English".
        const QString name = code == u"en" ? u"English"_s : QLocale(code).nativeLanguageName();
        QAction* action = menu->addAction(code.isEmpty() ? Tr::tr("As the System") : name, menu, [&shell, code] {
            Translations::chooseLanguage(code);
            shell.notify({Severity::Note, Tr::tr("The language changes when Mortise next starts.")});
        });
        action->setCheckable(true);
        action->setChecked(code == Translations::chosenLanguage());
        group->addAction(action);
    }
}

void addAudienceSwitch(MainWindow& window)
{
    QAction* player = window.addCommand(Menu::View, {u"view.player"_s, Tr::tr("&Player Layout")}, [&window] {
        window.setAudience(window.audience() == Audience::Players ? Audience::Authors : Audience::Players);
    });
    player->setCheckable(true);
    QObject::connect(&window, &MainWindow::audienceChanged, player,
                     [player, &window] { player->setChecked(window.audience() == Audience::Players); });
}

} // namespace

void addWindowCommands(MainWindow& window)
{
    Workbench& workbench = window.workbench();
    auto* toggles = new QWidget;
    auto* row = new QHBoxLayout(toggles);
    row->setContentsMargins({});
    row->setSpacing(0);

    QMenu* view = window.menu(Menu::View);
    view->addSeparator();
    addAudienceSwitch(window);
    QMenu* layout = view->addMenu(Tr::tr("L&ayout"));
    addAreaToggles(window, *layout, row);
    layout->addSeparator();
    window.addToTopBar(toggles);
    window.addCommand(*layout, {u"view.next"_s, Tr::tr("Focus the Next Area"), {}, Qt::Key_F6, true},
                      [&workbench] { workbench.focusNextArea(); });
    window.addCommand(*layout,
                      {u"view.whole"_s, Tr::tr("Enlarge the Page"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_M, true},
                      [&workbench] { workbench.toggleWholePage(); });
    window.addCommand(*layout,
                      {u"view.tall"_s,
                       Tr::tr("Enlarge the Bottom Panels"),
                       {},
                       Qt::CTRL | Qt::SHIFT | Qt::Key_J,
                       true,
                       Audience::Authors},
                      [&workbench] { workbench.toggleTallBottom(); });
    window.addCommand(*layout, {u"view.reset"_s, Tr::tr("Reset the Layout"), {}, {}, true},
                      [&workbench] { workbench.resetLayout(); });
    addThemes(window);
    addLanguages(window);

    window.menu(Menu::File)->addSeparator();
    window.addCommand(Menu::File, {u"file.quit"_s, Tr::tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [&] { window.close(); });
    window.addCommand(Menu::Help, {u"help.about"_s, Tr::tr("&About Mortise"), u"info"_s}, [&window] {
        QMessageBox::about(&window, Tr::tr("About Mortise"),
                           Tr::tr("Mortise %1\nA mod manager and dependency IDE, running on Qt %2.")
                               .arg(installation::version(), QString::fromLatin1(qVersion())));
    });

    // Last, so that panels are offered a dropped folder first.
    window.addDropHandler([&window](const QStringList& paths) {
        const bool isFolder = paths.size() == 1 && QFileInfo(paths.first()).isDir();
        if (isFolder)
            window.openFolder(paths.first());
        return isFolder;
    });
}

} // namespace mortise::studio
