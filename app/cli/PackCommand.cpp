#include "Changes.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/pack/PackagePlan.h"

#include <QFileInfo>

namespace mortise::cli {
namespace {

Exit runPack(const Invocation& call)
{
    if (!call.arguments.isSet(u"out"_s))
        throw Abort{Exit::Usage, Tr::tr("Say where the archive goes, with --out DIR.")};
    const QString outFolder = absolutePath(call.arguments.value(u"out"_s));
    const QString named = call.arguments.positionalArguments().value(0);
    const bool namesFolder = !named.isEmpty() && !call.arguments.isSet(u"in"_s) && QFileInfo(named).isDir();
    const WorkspacePtr workspace = readWorkspace(call, namesFolder ? absolutePath(named) : inFolder(call));
    const Mod* mod = nullptr;
    if (!named.isEmpty() && !namesFolder) {
        const ResolutionPtr resolution = resolve(workspace, workspace->gameList);
        if (resolution->find(named) < 0)
            throw Abort{Exit::Usage, noSuchMod(named, resolution->copyInUse.keys())};
        mod = &resolution->mod(resolution->find(named));
    }

    const PackagePlan package = orAbort(planPackage(*workspace, mod, outFolder));
    const QString path = outFolder + u'/' + package.fileName;
    if (!package.leftOut.isEmpty())
        call.out.line(Tr::tr("Left out: %1.").arg(listOfNames(package.leftOut, 20)), Terminal::Style::Dim);
    if (call.arguments.isSet(u"dry-run"_s)) {
        call.out.line(path, Terminal::Style::Bold).line(package.files.keys().join(u'\n'));
        noteDryRun(call);
        return Exit::Fine;
    }
    orAbort(writePackage(*workspace, package, outFolder));
    call.out.line(Tr::tr("Wrote %1, with %n file(s).", nullptr, int(package.files.size())).arg(path));
    return Exit::Fine;
}

} // namespace

Command packCommand()
{
    return {.name = u"pack"_s,
            .syntax = u"[MOD] --out DIR"_s,
            .summary = Tr::tr("Write the archive that the game's catalogue takes."),
            .options = {{u"out"_s, Tr::tr("The folder to write it to."), u"DIR"_s},
                        inOption(),
                        withOption(),
                        gameOption(),
                        dryRunOption()},
            .run = runPack};
}

} // namespace mortise::cli
