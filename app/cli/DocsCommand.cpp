#include "Changes.h"
#include "DiagnosticText.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "docs/Site.h"

#include <QDir>

#include <thread>

namespace mortise::cli {
namespace {

QStringList summaryOf(const docs::DocIndex& docIndex, const QDir& site)
{
    const QString mods = Tr::tr("%n mod(s)", nullptr, int(docIndex.mods().size()));
    const QString services = Tr::tr("%n service(s)", nullptr, int(docIndex.services().size()));
    QStringList lines{Tr::tr("The docs of %1 start at %2")
                          .arg(docIndex.services().isEmpty() ? mods : listOfNames({mods, services}),
                               site.filePath(docs::Address::overview().page))};
    if (const int missing = int(docIndex.undocumented().size()); missing > 0)
        lines += Tr::tr("%n part(s) of their contracts have no docs; see %1", nullptr, missing)
                     .arg(site.filePath(docs::Address::undocumented().page));
    return lines;
}

Exit runDocs(const Invocation& call)
{
    const QString given = call.arguments.value(u"out"_s);
    if (given.isEmpty())
        throw Abort{Exit::Usage, Tr::tr("Name the site's folder with --out DIR.")};
    const QString folder = absolutePath(given);
    const ResolutionPtr resolution = resolveWorkspace(call);
    printDiagnostics(call.err, *resolution->workspace, resolution->workspace->diagnostics);
    // The only findings that a site shows are about contracts.
    const bool hasContracts = std::ranges::any_of(resolution->workspace->mods, [](const ModPtr& mod) {
        return mod->origin != Mod::Origin::Bundled && !mod->contracts.empty();
    });
    auto docIndex =
        std::make_shared<docs::DocIndex>(hasContracts ? analyse(call, resolution) : readCode(call, resolution));
    const docs::SiteFiles site = docs::renderSite(*docIndex);
    const QStringList summary = summaryOf(*docIndex, QDir(given));
    // Freeing every parsed file takes a while, so another thread does it while this one writes.
    const std::jthread freeing([unneeded = std::move(docIndex)]() mutable { unneeded.reset(); });

    const bool isDryRun = call.arguments.isSet(u"dry-run"_s);
    if (!isDryRun)
        recoverWorkspace(call, folder);
    const Change change = orAbort(docs::siteChange(site, folder));
    for (const Change::Step& step : isDryRun ? std::span(change.steps()) : std::span<const Change::Step>())
        call.out.line((step.kind == Change::Step::Kind::Remove ? Tr::tr("Remove %1") : Tr::tr("Write %1"))
                          .arg(fileName(step.path)));
    carryOut(call, folder, change, Preview::None, History::Undo::Skip);
    if (isDryRun)
        return Exit::Fine;
    for (const QString& line : summary)
        call.out.line(line);
    return Exit::Fine;
}

} // namespace

Command docsCommand()
{
    const QList<QCommandLineOption> options{{u"out"_s, Tr::tr("The folder to write the site into."), u"DIR"_s},
                                            dryRunOption()};
    return {.name = u"docs"_s,
            .syntax = u"[PATH] --out DIR"_s,
            .summary = Tr::tr("Write the docs of every mod and service as a static site."),
            .options = options + workspaceOptions(),
            .run = runDocs};
}

} // namespace mortise::cli
