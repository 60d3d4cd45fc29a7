#include "Changes.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "manage/pack/PackagePlan.h"
#include "platform/ZipWriter.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace mortise::cli {
namespace {

Exit run(const Invocation& call)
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
    if (QFileInfo(path).isDir())
        throw Abort{Exit::Faults, Tr::tr("'%1' is a folder, so the archive cannot go there.").arg(path)};
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Abort{Exit::Faults, scratch.errorString()};
    orAbort(writeZip(scratch.filePath(package.fileName), package.files));
    Change change(Tr::tr("Pack %1").arg(package.fileName));
    orAbort(change.place(path, scratch.filePath(package.fileName)));
    orAbort(History(workspace->root).apply(change, *diskFiles(), History::Undo::Skip));
    call.out.line(Tr::tr("Wrote %1, with %n file(s).", nullptr, int(package.files.size())).arg(path));
    return Exit::Fine;
}

} // namespace

Command packCommand()
{
    return {.name = u"pack"_s,
            .syntax = u"[MOD]"_s,
            .summary = Tr::tr("Write the archive that the game's catalogue takes."),
            .options = {{u"out"_s, Tr::tr("The folder to write it to."), u"DIR"_s},
                        inOption(),
                        withOption(),
                        dryRunOption()},
            .run = run};
}

} // namespace mortise::cli
