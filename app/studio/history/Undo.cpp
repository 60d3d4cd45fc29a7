#include "history/Undo.h"

#include "change/History.h"
#include "change/Journal.h"
#include "manage/profiles/GameList.h"
#include "widgets/Controls.h"

#include <QAction>
#include <QMenu>
#include <QMessageBox>
#include <QUuid>

namespace mortise::studio {
namespace {

enum class Step : uint8_t { Undo, Redo };

const QString refusalId = u"undo.refused"_s;

Result<History::Entry> nextEntry(const QString& root, Step step)
{
    const auto entries = step == Step::Undo ? History(root).entries(1) : History(root).undone(1);
    if (!entries)
        return entries.failure();
    if (entries->empty())
        return Failure{step == Step::Undo ? Tr::tr("There is no change to undo in this folder.")
                                          : Tr::tr("There is no change to redo in this folder.")};
    return entries->front();
}

/// The number alone is given out again once its entry has been undone.
bool isSame(const History::Entry& a, const History::Entry& b)
{
    return a.number == b.number && a.time == b.time && a.title == b.title;
}

bool confirm(Shell& shell, Step step, const History::Entry& entry)
{
    const bool isUndo = step == Step::Undo;
    QMessageBox box(QMessageBox::Question, isUndo ? Tr::tr("Undo") : Tr::tr("Redo"),
                    (isUndo ? Tr::tr("Undo “%1”, from %2?") : Tr::tr("Redo “%1”, from %2?"))
                        .arg(entry.title, QLocale().toString(entry.time.toLocalTime(), QLocale::ShortFormat)),
                    QMessageBox::Yes | QMessageBox::Cancel, shell.widget());
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

/// Skips a change that can no longer be undone, so that those before it can be.
void forget(Shell& shell, const History::Entry& entry)
{
    Session& session = shell.studio().session;
    const Result<> forgotten = History(session.root(), session.warningSink()).forget(entry.number);
    shell.notify(forgotten
                     ? Notice{Severity::Note,
                              Tr::tr("“%1” stays as it is. Undo now reaches the change before it.").arg(entry.title)}
                     : Notice{Severity::Error, forgotten.error()});
}

void take(Shell& shell, Step step, const History::Entry& entry);

/// Shows `text` with a button for the next step, until any program changes the history.
void offer(Shell& shell, const QString& text, Step step)
{
    const Session& session = shell.studio().session;
    const Result<History::Entry> entry = nextEntry(session.root(), step);
    if (!entry)
        return shell.notify({.text = text});
    // The notice holds `lifetime`, so the connections end with it.
    const auto lifetime = std::make_shared<QObject>();
    const HistoryFolder history{session.root()};
    const QString id = QUuid::createUuid().toString();
    const auto withdraw = [&shell, id] { shell.dismiss(id); };
    QObject::connect(&session, &Session::rootChanged, lifetime.get(), withdraw);
    QObject::connect(&session, &Session::historyChanged, lifetime.get(), [=, numbers = history.numbers()] {
        if (history.numbers() != numbers)
            withdraw();
    });
    shell.notify({Severity::Note, text, step == Step::Undo ? Tr::tr("Undo") : Tr::tr("Redo"),
                  [&shell, lifetime, step, entry = *entry] { take(shell, step, entry); }, id});
}

void take(Shell& shell, Step step, const History::Entry& entry)
{
    Session& session = shell.studio().session;
    runOnce(
        shell.studio().jobs, shell.widget(), {},
        [root = session.root(), files = session.files(), warn = session.warningSink(), step, entry,
         formats = shell.studio().extensions.all<ModFormat>()](Progress&) -> Result<> {
            if (const auto next = nextEntry(root, step); next && !isSame(*next, entry))
                return Failure{Tr::tr("“%1” is no longer the newest change, so nothing was changed.").arg(entry.title)};
            const History history(root, warn, gameListMerge(root, formats));
            return step == Step::Undo ? history.undo(entry.number, *files) : history.redo(entry.number, *files);
        },
        [&shell, &session, root = session.root(), step, entry](const Result<>& done) {
            if (session.root() != root)
                return;
            shell.dismiss(refusalId);
            if (!done)
                return shell.notify({Severity::Error, done.error(),
                                     step == Step::Undo ? Tr::tr("Forget This Step") : QString(),
                                     [&shell, entry] { forget(shell, entry); }, refusalId});
            session.wrote(entry.paths);
            if (step == Step::Undo)
                offer(shell, Tr::tr("Undone: %1").arg(entry.title), Step::Redo);
            else
                offer(shell, Tr::tr("Redone: %1").arg(entry.title), Step::Undo);
        });
}

/// While its menu is open, the command is called `namedText`, with the change's title for "%1".
void addStep(Shell& shell, Step step, const Command& command, const QString& namedText)
{
    const Session& session = shell.studio().session;
    const QDateTime started = QDateTime::currentDateTime().addSecs(-1);
    QAction* action = shell.addCommand(Shell::Menu::Edit, command, [&shell, &session, step, started] {
        const Result<History::Entry> entry = nextEntry(session.root(), step);
        if (!entry)
            shell.notify({Severity::Note, entry.error()});
        else if (entry->time >= started || confirm(shell, step, *entry)) // the user may not have an old one in mind
            take(shell, step, *entry);
    });

    QMenu* menu = shell.menu(Shell::Menu::Edit);
    QObject::connect(menu, &QMenu::aboutToShow, action, [action, &session, step, namedText] {
        if (session.root().isEmpty())
            return;
        if (const Result<History::Entry> entry = nextEntry(session.root(), step))
            action->setText(namedText.arg(plainMenuText(entry->title)));
    });
    QObject::connect(menu, &QMenu::aboutToHide, action, [action, text = command.text] { action->setText(text); });
}

} // namespace

void announceChange(Shell& shell, const QString& title)
{
    offer(shell, Tr::tr("Done: %1").arg(title), Step::Undo);
}

void addUndo(Shell& shell)
{
    addStep(shell, Step::Undo, {u"edit.undo"_s, Tr::tr("&Undo the Last Change"), u"undo"_s, QKeySequence::Undo, true},
            Tr::tr("&Undo “%1”"));
    addStep(shell, Step::Redo, {u"edit.redo"_s, Tr::tr("Red&o"), u"redo"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, true},
            Tr::tr("Red&o “%1”"));
    QObject::connect(&shell.studio().session, &Session::rootChanged, shell.widget(),
                     [&shell] { shell.dismiss(refusalId); });
}

} // namespace mortise::studio
