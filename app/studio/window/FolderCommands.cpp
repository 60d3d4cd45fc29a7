#include "editor/EditorTabs.h"
#include "model/StoredLibraries.h"
#include "session/ProfileInForce.h"
#include "state/KnownFolders.h"
#include "widgets/Controls.h"
#include "window/MainWindow.h"
#include "window/WindowCommands.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mortise::studio {
namespace {

using Menu = Shell::Menu;

void editLibraries(Shell& shell)
{
    Studio& studio = shell.studio();
    const QString root = studio.session.root();
    const Result<QStringList> stored = storedLibraries(root);
    if (!stored)
        return shell.notify({Severity::Error, stored.error()});
    QDialog dialog(shell.widget());
    dialog.setWindowTitle(Tr::tr("Library Folders"));
    dialog.resize(560, 320);
    QLabel* explanation = plainLabel(Tr::tr("Mods in these folders load beside yours and supply docs, but are never "
                                            "checked or changed. Add the game's own mods here."),
                                     "muted");
    explanation->setWordWrap(true);
    auto* list = new QListWidget;
    list->setAccessibleName(dialog.windowTitle());
    QStringList known = *stored + KnownFolders(studio.settings).libraries(root);
    known.removeDuplicates();
    list->addItems(known);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setRole(buttons->button(QDialogButtonBox::Ok), "primary");
    QPushButton* add = buttons->addButton(Tr::tr("&Add…"), QDialogButtonBox::ResetRole);
    QPushButton* remove = buttons->addButton(Tr::tr("&Remove"), QDialogButtonBox::ResetRole);
    remove->setEnabled(false);
    QObject::connect(list, &QListWidget::currentRowChanged, remove,
                     [remove](int row) { remove->setEnabled(row >= 0); });
    QObject::connect(remove, &QPushButton::clicked, list, [list] { delete list->currentItem(); });
    QObject::connect(add, &QPushButton::clicked, list, [&] {
        const QString folder = QFileDialog::getExistingDirectory(&dialog, Tr::tr("Add a Library Folder"), root);
        if (!folder.isEmpty() && folder != root && list->findItems(folder, Qt::MatchExactly).isEmpty())
            list->addItem(folder);
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(&dialog);
    column->setSpacing(10);
    column->addWidget(explanation);
    column->addWidget(list);
    column->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return;

    QStringList libraries;
    for (int row = 0; row < list->count(); ++row)
        libraries += list->item(row)->text();
    // Stored with the folder, every program gets them. One that cannot be written keeps them in the user's settings.
    if (QFileInfo(root).isWritable()) {
        const Result<Change> change = storingLibraries(root, libraries);
        if (const Result<> saved = change ? studio.session.apply(*change) : change.failure(); !saved)
            return shell.notify({Severity::Error, saved.error()});
        libraries.clear();
    }
    KnownFolders(studio.settings).setLibraries(root, libraries);
    libraries.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    studio.session.setLibraries(libraries);
}

QMenu* addRecentMenu(Shell& shell)
{
    QMenu* recent = shell.menu(Menu::File)->addMenu(Tr::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, recent, [&shell, recent] {
        recent->clear();
        const QStringList folders = KnownFolders(shell.studio().settings).recent();
        for (const QString& folder : folders)
            recent->addAction(plainMenuText(friendlyPath(folder)), recent,
                              [&shell, folder] { shell.openFolder(folder); });
        recent->addSeparator();
        recent
            ->addAction(Tr::tr("Clear the List"), recent,
                        [&shell] { KnownFolders(shell.studio().settings).clearRecent(); })
            ->setEnabled(!folders.isEmpty());
    });
    return recent;
}

void addFolderButton(Shell& shell, const QList<QAction*>& actions)
{
    Session& session = shell.studio().session;
    QToolButton* button = iconButton(shell.studio().theme.icon(u"folder"_s, Tone::Accent), Tr::tr("The open folder"));
    setRole(button, "heading");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMaximumWidth(260);
    button->addActions(actions);
    const auto follow = [button, &session] {
        const WorkspacePtr workspace = session.workspace();
        button->setText(
            plainMenuText(workspace && workspace->isPlayable() ? workspace->target->name : fileName(session.root())));
        button->setToolTip(plainToolTip(friendlyPath(session.root())));
    };
    QObject::connect(&session, &Session::rootChanged, button, follow);
    QObject::connect(&session, &Session::resolutionChanged, button, follow);
    shell.addToTopBar(button);
}

void reportOnFolder(Shell& shell)
{
    Session& session = shell.studio().session;
    QObject::connect(&session, &Session::failed, shell.widget(), [&shell, &session](const QString& message) {
        // Unsaved work outlives a folder that has gone away, and a folder outlives its libraries.
        if (session.buffers().isEmpty() && (!session.resolution() || !QFileInfo::exists(session.root())))
            session.close();
        shell.notify({.severity = Severity::Error, .text = message, .id = u"open"_s});
    });
    QObject::connect(&session, &Session::warned, shell.widget(), [&shell](const QString& message) {
        shell.notify({.severity = Severity::Warning, .text = message, .id = message});
    });
    QObject::connect(&session, &Session::profileChanged, shell.widget(), [&shell, &session] {
        shell.dismiss(u"profile"_s);
        if (const QString& fault = session.profile().fault; !fault.isEmpty())
            shell.notify({.severity = Severity::Error, .text = fault, .id = u"profile"_s});
    });
    QObject::connect(&session, &Session::resolutionChanged, shell.widget(), [&shell, &session] {
        if (!session.resolution())
            return;
        shell.dismiss(u"open"_s);
        KnownFolders(shell.studio().settings).addRecent(session.root());
    });
    QObject::connect(&session, &Session::moved, shell.widget(), [&shell, &session](const QString& newRoot) {
        const QString oldRoot = session.root();
        QStringList libraries = KnownFolders(shell.studio().settings).move(oldRoot, newRoot);
        libraries.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
        shell.service<EditorTabs>().documents().carryOver(newRoot);
        session.open(newRoot, libraries);
        shell.notify(
            {Severity::Note,
             Tr::tr("The folder %1 is now %2, and is open there.").arg(friendlyPath(oldRoot), friendlyPath(newRoot))});
    });
}

} // namespace

void addFolderCommands(MainWindow& window)
{
    Session& session = window.studio().session;
    QAction* open =
        window.addCommand(Menu::File, {u"file.open"_s, Tr::tr("&Open Folder…"), u"folder"_s, QKeySequence::Open}, [&] {
            const QString folder = QFileDialog::getExistingDirectory(&window, Tr::tr("Open a Folder of Mods"),
                                                                     parentFolder(session.root()));
            if (!folder.isEmpty())
                window.openFolder(folder);
        });
    QMenu* recent = addRecentMenu(window);
    window.addCommand(Menu::File, {u"file.sample"_s, Tr::tr("Run the Sam&ple")}, [&] {
        const Result<QString> sample = sampleFolder();
        if (!sample)
            return window.notify({Severity::Error, sample.error()});
        window.openFolder(*sample);
        if (session.root() == *sample)
            window.startRun();
    });
    QAction* libraries =
        window.addCommand(Menu::File, {u"file.libraries"_s, Tr::tr("&Library Folders…"), u"book"_s, {}, true},
                          [&] { editLibraries(window); });
    QAction* close = window.addCommand(
        Menu::File, {u"file.close"_s, Tr::tr("&Close Folder"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_W, true}, [&] {
            if (window.mayLeave())
                session.close();
        });
    window.menu(Menu::File)->addSeparator();

    addFolderButton(window, {open, recent->menuAction(), libraries, close});
    reportOnFolder(window);
}

} // namespace mortise::studio
