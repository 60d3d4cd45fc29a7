#include "docs/SiteExport.h"

#include "author/docs/Site.h"
#include "change/History.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>

namespace mortise::studio {
namespace {

Result<> writeSite(const check::AnalysisPtr& analysis, const QString& folder)
{
    const History history(folder);
    if (const Result<QString> recovered = history.recover(); !recovered)
        return recovered.failure();
    const Result<Change> change = author::siteChange(author::renderSite(author::Catalogue(analysis)), folder);
    return change ? history.apply(*change, *diskFiles(), History::Undo::Skip) : change.failure();
}

void exportTo(Shell& shell, Job& job, const QString& folder)
{
    const check::AnalysisPtr analysis = shell.studio().project.analysis();
    if (!analysis)
        return shell.notify({Severity::Note, Tr::tr("The folder is still being read. Try again in a moment.")});
    job.start(
        Tr::tr("Writing the docs"), [analysis, folder](const Progress&) { return writeSite(analysis, folder); },
        [&shell, folder](const Result<>& written) {
            const QUrl start = QUrl::fromLocalFile(folder + u'/' + author::Address::overview().page);
            shell.notify(written ? Notice{Severity::Note, Tr::tr("The docs are in %1.").arg(folder), Tr::tr("Open"),
                                          [start] { QDesktopServices::openUrl(start); }}
                                 : Notice{Severity::Error, written.error()});
        });
}

} // namespace

void addSiteExport(Shell& shell)
{
    auto* job = new Job(shell.studio().jobs);
    job->setParent(shell.widget());
    QAction* action = shell.addCommand(
        Shell::Menu::File,
        {u"docs.export"_s, Tr::tr("Export the &Docs as a Site…"), u"upload"_s, {}, true, Audience::Authors},
        [&shell, job] {
            auto* dialog = new QFileDialog(shell.widget(), Tr::tr("Choose a Folder for the Site"));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::Directory);
            dialog->setOption(QFileDialog::ShowDirsOnly);
            QObject::connect(dialog, &QFileDialog::fileSelected, job,
                             [&shell, job](const QString& folder) { exportTo(shell, *job, folder); });
            dialog->open();
        });
    shell.menu(Shell::Menu::File)->insertAction(shell.command(u"file.closeFile"_s), action);
}

} // namespace mortise::studio
