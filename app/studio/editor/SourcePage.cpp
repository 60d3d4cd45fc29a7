#include "editor/SourcePage.h"

#include "editor/EditorTabs.h"
#include "editor/FileTree.h"
#include "editor/NewDialogs.h"
#include "editor/assist/CodeActions.h"
#include "editor/assist/SearchPanel.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>

namespace mortise::studio {
namespace {

using Menu = Shell::Menu;

/// Adds commands that act on the current tab. Their keys work only inside the editor.
class PageCommands {
public:
    PageCommands(Shell& shell, EditorTabs& tabs) : m_shell(shell), m_tabs(tabs) {}

    QAction* add(QMenu& menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                 std::function<void(EditorPage&)> run)
    {
        QAction* action =
            m_shell.addCommand(menu, {.id = id, .text = text, .shortcut = keys.first(), .audience = Audience::Authors},
                               [&tabs = m_tabs, run = std::move(run)] { run(*tabs.current()); });
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setEnabled(false);
        m_tabs.addAction(action);
        QObject::connect(&m_tabs, &EditorTabs::currentChanged, action,
                         [&tabs = m_tabs, action] { action->setEnabled(tabs.current() != nullptr); });
        return action;
    }

    /// One that needs the source to be seen.
    void addForCode(QMenu& menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void(EditorPage&)> run)
    {
        add(menu, id, text, keys, [&shell = m_shell, run = std::move(run)](EditorPage& page) {
            page.showCode();
            shell.showPanel(u"source"_s, !page.isAncestorOf(page.window()->focusWidget()));
            run(page);
        });
    }

private:
    Shell& m_shell;
    EditorTabs& m_tabs;
};

void addFileCommands(Shell& shell, EditorTabs& tabs)
{
    QMenu* menu = shell.menu(Menu::File);
    const qsizetype first = menu->actions().size();
    const auto nearPath = [&] {
        return tabs.current() && !tabs.current()->document().isReadOnly()
                   ? parentFolder(tabs.current()->document().path())
                   : shell.studio().session.root();
    };
    const auto add = [&](const QString& id, const QString& text, const QString& icon, const QKeySequence& keys,
                         std::function<void()> run) {
        return shell.addCommand(Menu::File, {id, text, icon, keys, true, Audience::Authors}, std::move(run));
    };
    add(u"file.newMod"_s, Tr::tr("New &Mod…"), u"plus"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_N,
        [&shell] { askForNewMod(shell); });
    add(u"file.newService"_s, Tr::tr("New Ser&vice…"), u"service"_s, {},
        [&shell, nearPath] { askForNewService(shell, nearPath()); });
    add(u"file.new"_s, Tr::tr("&New File…"), u"file"_s, Qt::CTRL | Qt::Key_N,
        [&shell, nearPath] { askForNewFile(shell, nearPath()); });
    menu->addSeparator();
    PageCommands commands(shell, tabs);
    commands
        .add(*menu, u"file.save"_s, Tr::tr("&Save"), {Qt::CTRL | Qt::Key_S},
             [&tabs](EditorPage& page) { tabs.save({&page.document()}); })
        ->setShortcutContext(Qt::WindowShortcut);
    add(u"file.saveAll"_s, Tr::tr("Save &All"), u"save"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [&tabs] { tabs.save(tabs.documents().modified()); });
    commands.add(*menu, u"file.closeFile"_s, Tr::tr("Close F&ile"), {Qt::CTRL | Qt::Key_W},
                 [&tabs](EditorPage& page) { tabs.close({&page.document()}); });
    menu->addSeparator();
    menu->insertActions(menu->actions().first(), menu->actions().sliced(first));

    shell.addSubjectActions([&shell](QMenu& subjectMenu, const Subject& subject) {
        if (subject.kind == Subject::Kind::Service && shell.audience() == Audience::Authors)
            subjectMenu.addAction(shell.studio().theme.icon(u"plus"_s), Tr::tr("Write a New Provider…"),
                                  [&shell, subject] { askForNewMod(shell, subject.id); });
    });
}

void askForLine(EditorPage& page)
{
    auto* dialog = new QInputDialog(&page);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Go to Line"));
    dialog->setLabelText(Tr::tr("Line, from 1 to %1").arg(page.code().blockCount()));
    dialog->setIntRange(1, page.code().blockCount());
    dialog->setIntValue(page.code().textCursor().blockNumber() + 1);
    QObject::connect(dialog, &QInputDialog::intValueSelected, &page,
                     [&page](int line) { page.code().goTo({.start = {line, 1}}); });
    dialog->open();
}

void addFindCommands(Shell& shell, EditorTabs& tabs)
{
    PageCommands commands(shell, tabs);
    QMenu& menu = *shell.menu(Menu::Edit);
    menu.addSeparator();
    commands.addForCode(menu, u"find.open"_s, Tr::tr("Fin&d…"), {Qt::CTRL | Qt::Key_F},
                        [](EditorPage& page) { page.findBar().open(false); });
    commands.addForCode(menu, u"find.replace"_s, Tr::tr("&Replace…"), {Qt::CTRL | Qt::Key_H},
                        [](EditorPage& page) { page.findBar().open(true); });
    commands.addForCode(menu, u"find.next"_s, Tr::tr("Find the Next"), {Qt::Key_F3},
                        [](EditorPage& page) { page.findBar().findNext(); });
    commands.addForCode(menu, u"find.previous"_s, Tr::tr("Find the Previous"), {Qt::SHIFT | Qt::Key_F3},
                        [](EditorPage& page) { page.findBar().findNext(true); });
    shell.addCommand(Menu::Edit,
                     {u"find.inFiles"_s,
                      Tr::tr("Search in All &Mods…"),
                      {},
                      Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                      true,
                      Audience::Authors},
                     [&] {
                         shell.service<SearchPanel>().startSearch(
                             tabs.current() ? tabs.current()->code().textCursor().selectedText().section(
                                                  QChar::ParagraphSeparator, 0, 0)
                                            : QString());
                     });
}

/// Returns those for the context menu.
QList<QAction*> addCodeCommands(Shell& shell, EditorTabs& tabs, CodeActions& actions)
{
    PageCommands commands(shell, tabs);
    QMenu* menu = shell.menu(Menu::Edit)->addMenu(Tr::tr("&Code"));
    QObject::connect(shell.menu(Menu::Edit), &QMenu::aboutToShow, menu,
                     [&shell, menu] { menu->menuAction()->setVisible(shell.audience() == Audience::Authors); });
    const auto ask = [&](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                         void (CodeActions::*question)(CodeEditor&)) {
        commands.addForCode(*menu, id, text, keys,
                            [&actions, question](EditorPage& page) { (actions.*question)(page.code()); });
    };
    ask(u"code.fix"_s, Tr::tr("&Quick Fix…"), {Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter},
        &CodeActions::offerFixes);
    ask(u"code.declaration"_s, Tr::tr("Go to the &Contract or Definition"), {Qt::Key_F12},
        &CodeActions::goToDeclaration);
    ask(u"code.implementation"_s, Tr::tr("Go to the &Implementation"), {Qt::CTRL | Qt::Key_F12, Qt::Key_F4},
        &CodeActions::goToImplementation);
    ask(u"code.uses"_s, Tr::tr("Find Callers and &Uses"), {Qt::SHIFT | Qt::Key_F12}, &CodeActions::findUses);
    ask(u"code.outline"_s, Tr::tr("Outline of the File"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
        &CodeActions::showOutline);
    ask(u"code.docs"_s, Tr::tr("Look Up in the &Docs"), {Qt::Key_F1}, &CodeActions::showDocs);
    menu->addAction(shell.command(u"refactor.renameAtCaret"_s));
    const QList<QAction*> forContextMenu = menu->actions();

    const auto add = [&](const QString& id, const QString& text, const QKeySequence& keys,
                         std::function<void(EditorPage&)> run) {
        commands.addForCode(*menu, id, text, {keys}, std::move(run));
    };
    menu->addSeparator();
    add(u"code.complete"_s, Tr::tr("Complete"), Qt::CTRL | Qt::Key_Space,
        [](EditorPage& page) { page.assistant().complete(); });
    add(u"code.explain"_s, Tr::tr("Explain What Is at the Cursor"), Qt::CTRL | Qt::Key_I,
        [](EditorPage& page) { page.assistant().explain(); });
    add(u"code.comment"_s, Tr::tr("Comment or Uncomment"), Qt::CTRL | Qt::Key_Slash,
        [](EditorPage& page) { page.code().toggleComment(); });
    add(u"code.fold"_s, Tr::tr("Fold"), Qt::CTRL | Qt::Key_BracketLeft, [](EditorPage& page) { page.code().fold(); });
    add(u"code.unfold"_s, Tr::tr("Unfold"), Qt::CTRL | Qt::Key_BracketRight,
        [](EditorPage& page) { page.code().unfold(); });
    menu->addSeparator();
    add(u"code.line"_s, Tr::tr("Go to Line…"), Qt::CTRL | Qt::Key_L, askForLine);
    commands.add(*menu, u"code.back"_s, Tr::tr("Go Back"), {Qt::ALT | Qt::Key_Left},
                 [&tabs](EditorPage&) { tabs.goBack(); });
    commands.add(*menu, u"code.forward"_s, Tr::tr("Go Forward"), {Qt::ALT | Qt::Key_Right},
                 [&tabs](EditorPage&) { tabs.goForward(); });
    commands.add(*menu, u"code.nextFile"_s, Tr::tr("Next File"), {Qt::CTRL | Qt::Key_Tab},
                 [&tabs](EditorPage&) { tabs.stepTab(1); });
    commands.add(*menu, u"code.previousFile"_s, Tr::tr("Previous File"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab},
                 [&tabs](EditorPage&) { tabs.stepTab(-1); });
    return forContextMenu;
}

void connectPage(EditorPage& page, CodeActions& actions, const QList<QAction*>& commands)
{
    CodeEditor* code = &page.code();
    QObject::connect(code, &CodeEditor::linkClicked, &actions, [&actions, code] { actions.goToDeclaration(*code); });
    QObject::connect(code, &CodeEditor::markClicked, &actions, [&actions, code] { actions.offerFixes(*code); });
    code->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(code, &QWidget::customContextMenuRequested, code, [code, commands](const QPoint& point) {
        if (!code->textCursor().hasSelection())
            code->setTextCursor(code->cursorForPosition(point));
        QMenu* menu = code->createStandardContextMenu();
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setFont(QApplication::font());
        menu->insertActions(menu->insertSeparator(menu->actions().first()), commands);
        menu->popup(code->viewport()->mapToGlobal(point));
    });
}

/// A run reads the disk, so unsaved text is easily taken for a fault in the mod.
void warnOfUnsavedAtRun(Shell& shell, EditorTabs& tabs)
{
    const QString id = u"unsaved"_s;
    QObject::connect(&shell.studio().run, &RunController::launched, &tabs, [&shell, &tabs, id] {
        if (const int count = int(tabs.documents().modified().size()); count > 0)
            shell.notify({Severity::Note,
                          Tr::tr("The run does not see the unsaved changes in %n file(s).", nullptr, count),
                          Tr::tr("Save All"), [&tabs] { tabs.save(tabs.documents().modified()); }, id});
    });
    QObject::connect(&shell.studio().session, &Session::filesChanged, &tabs, [&shell, &tabs, id] {
        if (tabs.documents().modified().isEmpty())
            shell.dismiss(id);
    });
}

} // namespace

void addSourcePage(Shell& shell)
{
    auto* tabs = &shell.service<EditorTabs>();
    auto* actions = new CodeActions(shell, tabs->documents());
    shell.addPanel({u"source"_s, Tr::tr("Source"), u"code"_s, Panel::Place::Centre, tabs, Qt::CTRL | Qt::Key_2,
                    Audience::Authors, Panel::roomyWidth});
    addFileCommands(shell, *tabs);
    addFindCommands(shell, *tabs);
    const QList<QAction*> commands = addCodeCommands(shell, *tabs, *actions);
    QObject::connect(tabs, &EditorTabs::pageAdded, actions,
                     [actions, commands](EditorPage* page) { connectPage(*page, *actions, commands); });
    addFileTree(shell, *tabs);
    warnOfUnsavedAtRun(shell, *tabs);
}

} // namespace mortise::studio
