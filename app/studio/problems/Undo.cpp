#include "problems/Undo.h"

#include "change/History.h"
#include "widgets/Controls.h"

#include <QAction>
#include <QMenu>
#include <QMessageBox>

namespace mortise::studio {
namespace {

const QString noticeId = u"change"_s;

Result<History::Entry> newestEntry(const QString& root)
{
    const Result<std::vector<History::Entry>> entries = History(root).entries();
    if (!entries)
        return entries.failure();
    if (entries->empty())
        return Failure{Tr::tr("There is no change to undo in this folder.")};
    return entries->front();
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
    if (const Result<> forgotten = History(shell.studio().project.root()).forget(entry.number); !forgotten)
        shell.notify({Severity::Error, forgotten.error()});
}

void undo(Shell& shell, const History::Entry& entry)
{
    Project& project = shell.studio().project;
    auto* job = new Job(shell.studio().jobs);
    job->setParent(shell.widget());
    job->start(
        {},
        [root = project.root(), files = project.files(), entry](Progress&) {
            return History(root).undo(entry.number, *files);
        },
        [&shell, &project, job, entry](const Result<>& undone) {
            job->deleteLater();
            shell.dismiss(noticeId);
            if (!undone)
                return shell.notify({Severity::Error, undone.error(), Tr::tr("Forget This Step"),
                                     [&shell, entry] { forget(shell, entry); }, noticeId});
            project.wrote(entry.paths);
            shell.notify({Severity::Note, Tr::tr("Undone: %1").arg(entry.title)});
        });
}

} // namespace

void announceChange(Shell& shell, const QString& title)
{
    const Result<History::Entry> entry = newestEntry(shell.studio().project.root());
    if (entry)
        shell.notify({Severity::Note, Tr::tr("Done: %1").arg(title), Tr::tr("Undo"),
                      [&shell, made = *entry] { undo(shell, made); }, noticeId});
}

void addUndo(Shell& shell)
{
    const Project& project = shell.studio().project;
    const QDateTime started = QDateTime::currentDateTime().addSecs(-1);
    const QString text = Tr::tr("&Undo the Last Change");
    QAction* action = shell.addCommand(
        Shell::Menu::Edit, {u"edit.undo"_s, text, u"undo"_s, QKeySequence::Undo, true}, [&shell, &project, started] {
            const Result<History::Entry> entry = newestEntry(project.root());
            if (!entry)
                shell.notify({Severity::Note, entry.error()});
            else if (entry->time >= started || confirm(shell, *entry)) // the user may not have an old one in mind
                undo(shell, *entry);
        });

    QMenu* menu = shell.menu(Shell::Menu::Edit);
    QObject::connect(menu, &QMenu::aboutToShow, action, [action, &project] {
        if (project.root().isEmpty())
            return;
        if (const Result<History::Entry> entry = newestEntry(project.root()))
            action->setText(Tr::tr("&Undo “%1”").arg(plainMenuText(entry->title)));
    });
    QObject::connect(menu, &QMenu::aboutToHide, action, [action, text] { action->setText(text); });
    QObject::connect(&project, &Project::rootChanged, action, [&shell] { shell.dismiss(noticeId); });
}

} // namespace mortise::studio
