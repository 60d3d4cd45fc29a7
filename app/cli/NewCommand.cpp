#include "Changes.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "refactor/skeleton/Skeleton.h"

namespace mortise::cli {
namespace {

/// In the mod that is named or opened, or else in a new mod with the service's name.
Result<refactor::Skeleton> service(const semantics::Index& index, const QString& id, const QString& modId)
{
    const ModIndex mod =
        modId.isEmpty() ? index.workspace().modAt(index.workspace().root) : index.resolution().find(modId);
    if (mod >= 0)
        return refactor::newService(index, mod, id);
    if (modId.isEmpty())
        return refactor::newMod(index, {.id = id, .service = id});
    return Failure{noSuchMod(modId, index.resolution().copyInUse.keys())};
}

const ModFormat* chosenFormat(const Invocation& call, const Workspace& workspace)
{
    QMap<QString, const ModFormat*> formats;
    for (const ModFormat* format : refactor::newModFormats(workspace))
        formats.insert(format->traits().id, format);
    return call.arguments.isSet(u"for"_s) ? formats.value(call.choice(u"for"_s, formats.keys())) : nullptr;
}

Exit runNew(const Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments;
    const QString kind = arguments.positionalArguments().at(0);
    const QString name = arguments.positionalArguments().at(1);
    if (kind != u"mod" && kind != u"service")
        throw Abort{Exit::Usage, Tr::tr("Say 'new mod' or 'new service', not 'new %1'.").arg(kind)};
    for (const QString& other : kind == u"mod" ? QStringList{u"mod"_s} : QStringList{u"provides"_s, u"for"_s}) {
        if (arguments.isSet(other))
            throw Abort{Exit::Usage, Tr::tr("--%1 does not go with 'new %2'.").arg(other, kind)};
    }

    const WorkspacePtr workspace = readWorkspace(call, inFolder(call));
    const check::AnalysisPtr analysis = readCode(call, resolve(workspace, readProfile(call, *workspace)));
    const refactor::Skeleton skeleton =
        orAbort(kind == u"mod" ? refactor::newMod(analysis->index, {.id = name,
                                                                    .service = arguments.value(u"provides"_s),
                                                                    .format = chosenFormat(call, *workspace)})
                               : service(analysis->index, name, arguments.value(u"mod"_s)));
    if (carryOut(call, workspace->root, skeleton.change,
                 arguments.isSet(u"dry-run"_s) ? Preview::Diff : Preview::None)) {
        for (const QString& path : skeleton.change.paths())
            call.out.line(Tr::tr("Wrote %1").arg(workspace->relativePath(path)));
        if (!skeleton.contested.isEmpty())
            call.out.line(Tr::tr("Several mods now provide '%1'. To bind yours, run 'mortise choose %1 MOD'.")
                              .arg(skeleton.contested));
    }
    return Exit::Fine;
}

} // namespace

Command newCommand()
{
    const QList<QCommandLineOption> options{
        inOption(),
        {u"for"_s, Tr::tr("The new mod's format, such as ulmod or a game's name (default: the workspace's own)."),
         u"FORMAT"_s},
        {u"provides"_s, Tr::tr("Make the new mod a provider of this service."), u"SERVICE"_s},
        {u"mod"_s, Tr::tr("Add the new service to this mod."), u"MOD"_s},
        dryRunOption(),
    };
    return {.name = u"new"_s,
            .syntax = u"mod|service NAME"_s,
            .summary = Tr::tr("Start a mod or a service from a working skeleton."),
            .options = options + workspaceOptions(),
            .leastArguments = 2,
            .mostArguments = 2,
            .run = runNew};
}

} // namespace mortise::cli
