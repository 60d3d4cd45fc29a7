#include "history/Undo.h"

#include "change/History.h"
#include "change/Journal.h"
#include "widgets/Controls.h"

#include <QAction>
#include <QMenu>
#include <QMessageBox>

namespace mortise::studio {
namespace {

const QString refusalId = u"undo"_s;

Result<History::Entry> newestEntry(const QString& root)
{
    const Result<std::vector<History::Entry>> entries = History(root).entries(1);
    if (!entries)
        return entries.failure();
    if (entries->empty())
        return Failure{Tr::tr("There is no change to undo in this folder.")};
    return entries->front();
}

/// The number alone is given out again once its entry has been undone.
QString identityOf(const History::Entry& entry)
{
    return u"%1 %2 %3"_s.arg(QString::number(entry.number), entry.time.toString(Qt::ISODate), entry.title);
}

bool confirm(Shell& shell, const History::Entry& entry)
{
    QMessageBox box(QMessageBox::Question, Tr::tr("Undo"),
                    Tr::tr("Undo “%1”, from %2?")
                        .arg(entry.title, QLocale().toString(entry.time.toLocalTime(), QLocale::ShortFormat)),
                    QMessageBox::Yes | QMessageBox::Cancel, shell.widget());
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

/// The way past a change that can no longer be undone, to those before it.
void forget(Shell& shell, const History::Entry& entry)
{
    const Result<> forgotten = History(shell.studio().session.root()).forget(entry.number);
    shell.notify(forgotten
                     ? Notice{Severity::Note,
                              Tr::tr("“%1” stays as it is. Undo now reaches the change before it.").arg(entry.title)}
                     : Notice{Severity::Error, forgotten.error()});
}

void undo(Shell& shell, const History::Entry& entry)
{
    Session& session = shell.studio().session;
    runOnce(
        shell.studio().jobs, shell.widget(), {},
        [root = session.root(), files = session.files(), entry](Progress&) -> Result<> {
            if (const auto newest = newestEntry(root); newest && identityOf(*newest) != identityOf(entry))
                return Failure{Tr::tr("“%1” is no longer the newest change, so nothing was undone.").arg(entry.title)};
            return History(root).undo(entry.number, *files);
        },
        [&shell, &session, entry](const Result<>& undone) {
            shell.dismiss(refusalId);
            if (!undone)
                return shell.notify({Severity::Error, undone.error(), Tr::tr("Forget This Step"),
                                     [&shell, entry] { forget(shell, entry); }, refusalId});
            session.wrote(entry.paths);
            shell.notify({Severity::Note, Tr::tr("Undone: %1").arg(entry.title)});
        });
}

} // namespace

void announceChange(Shell& shell, const QString& title)
{
    const Session& session = shell.studio().session;
    const Result<History::Entry> entry = newestEntry(session.root());
    if (!entry)
        return;
    // The offer holds while this change is the newest. `offer` goes with the notice, and ends the connections.
    const QString id = identityOf(*entry);
    const auto offer = std::make_shared<QObject>();
    const auto withdrawIfOld = [&shell, &session, id, number = entry->number] {
        if (const auto numbers = HistoryFolder{session.root()}.numbers(); numbers.empty() || numbers.front() != number)
            shell.dismiss(id);
    };
    QObject::connect(&session, &Session::historyChanged, offer.get(), withdrawIfOld);
    QObject::connect(&session, &Session::rootChanged, offer.get(), [&shell, id] { shell.dismiss(id); });
    shell.notify({Severity::Note, Tr::tr("Done: %1").arg(title), Tr::tr("Undo"),
                  [&shell, offer, made = *entry] { undo(shell, made); }, id});
}

void addUndo(Shell& shell)
{
    const Session& session = shell.studio().session;
    const QDateTime started = QDateTime::currentDateTime().addSecs(-1);
    const QString text = Tr::tr("&Undo the Last Change");
    QAction* action = shell.addCommand(
        Shell::Menu::Edit, {u"edit.undo"_s, text, u"undo"_s, QKeySequence::Undo, true}, [&shell, &session, started] {
            const Result<History::Entry> entry = newestEntry(session.root());
            if (!entry)
                shell.notify({Severity::Note, entry.error()});
            else if (entry->time >= started || confirm(shell, *entry)) // the user may not have an old one in mind
                undo(shell, *entry);
        });

    QMenu* menu = shell.menu(Shell::Menu::Edit);
    QObject::connect(menu, &QMenu::aboutToShow, action, [action, &session] {
        if (session.root().isEmpty())
            return;
        if (const Result<History::Entry> entry = newestEntry(session.root()))
            action->setText(Tr::tr("&Undo “%1”").arg(plainMenuText(entry->title)));
    });
    QObject::connect(menu, &QMenu::aboutToHide, action, [action, text] { action->setText(text); });
    QObject::connect(&session, &Session::rootChanged, action, [&shell] { shell.dismiss(refusalId); });
}

} // namespace mortise::studio
