#include "docs/SiteExport.h"

#include "docs/Site.h"
#include "history/Writing.h"

#include <QDesktopServices>
#include <QFileDialog>

namespace mortise::studio {
namespace {

void askToExport(Shell& shell)
{
    const QString folder = QFileDialog::getExistingDirectory(shell.widget(), Tr::tr("Choose a Folder for the Site"));
    const check::AnalysisPtr analysis = folder.isEmpty() ? nullptr : shell.analysisOrNotice();
    if (!analysis)
        return;
    const QUrl start = QUrl::fromLocalFile(folder + u'/' + docs::Address::overview().page);
    exportInBackground(
        shell, Tr::tr("Writing the docs"), folder,
        [analysis, folder] { return docs::siteChange(docs::renderSite(docs::DocIndex(analysis)), folder); },
        {Severity::Note, Tr::tr("The docs are in %1.").arg(folder), Tr::tr("Open"),
         [start] { QDesktopServices::openUrl(start); }});
}

} // namespace

void addSiteExport(Shell& shell)
{
    shell.addCommand(
        Shell::Menu::File,
        {u"docs.export"_s, Tr::tr("Export the &Docs as a Site…"), u"upload"_s, {}, true, Audience::Authors},
        [&shell] { askToExport(shell); });
}

} // namespace mortise::studio
