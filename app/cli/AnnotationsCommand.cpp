#include "Changes.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "ide/Annotations.h"

#include <QDir>

namespace mortise::cli {
namespace {

Exit runAnnotations(const Invocation& call)
{
    if (call.arguments.value(u"out"_s).isEmpty())
        throw Abort{Exit::Usage, Tr::tr("Name the folder to write to, with --out DIR.")};
    const QString folder = absolutePath(call.arguments.value(u"out"_s));
    const Change change = orAbort(ide::writeAnnotations(*resolveWorkspace(call), folder));
    for (const QString& path : change.paths())
        call.out.line(QDir().relativeFilePath(path));
    if (carryOut(call, folder, change, Preview::None, History::Undo::Skip))
        call.err.line(Tr::tr("Add '%1' to the language server's 'workspace.library'.").arg(folder));
    return Exit::Fine;
}

} // namespace

Command annotationsCommand()
{
    const QList<QCommandLineOption> options{{u"out"_s, Tr::tr("The folder to write to."), u"DIR"_s}, dryRunOption()};
    return {.name = u"annotations"_s,
            .syntax = u"[PATH] --out DIR"_s,
            .summary = Tr::tr("Write LuaLS definitions of the runtime and every contract, for other editors."),
            .options = options + workspaceOptions(),
            .run = runAnnotations};
}

} // namespace mortise::cli
