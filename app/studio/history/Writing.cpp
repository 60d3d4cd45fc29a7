#include "history/Writing.h"

#include "change/History.h"
#include "history/Undo.h"

#include <QWidget>

namespace mortise::studio {

void applyInBackground(Shell& shell, const Change& change)
{
    Session& session = shell.studio().session;
    const QString root = session.root();
    runOnce(
        shell.studio().jobs, shell.widget(), {},
        [root, files = session.files(), warn = session.warningSink(), change](Progress&) {
            return History(root, warn).apply(change, *files);
        },
        [&shell, &session, root, title = change.title(), paths = change.paths()](const Result<>& applied) {
            if (!applied)
                return shell.notify({Severity::Error, applied.error()});
            if (session.root() != root)
                return;
            session.wrote(paths);
            announceChange(shell, title);
        });
}

void exportInBackground(Shell& shell, const QString& title, const QString& folder, std::function<Result<Change>()> make,
                        const Notice& success)
{
    runOnce(
        shell.studio().jobs, shell.widget(), title,
        [folder, make = std::move(make)](const Progress& progress) -> Result<> {
            const History history(folder);
            if (const Result<QString> recovered = history.recover(); !recovered)
                return recovered.failure();
            const Result<Change> change = make();
            if (!change)
                return change.failure();
            return progress.cancellation.requested() ? Result<>()
                                                     : history.apply(*change, *diskFiles(), History::Undo::Skip);
        },
        [&shell, success](const Result<>& written) {
            shell.notify(written ? success : Notice{Severity::Error, written.error()});
        });
}

} // namespace mortise::studio
