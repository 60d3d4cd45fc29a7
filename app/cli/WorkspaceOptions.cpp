#include "WorkspaceOptions.h"

#include "Changes.h"
#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::cli {
namespace {

QString knownMod(const Workspace& workspace, const QString& id)
{
    QStringList ids;
    for (const ModPtr& mod : workspace.mods)
        ids.append(mod->id);
    for (const ModFormat* format : workspace.formats)
        ids += format->traits().load.builtInMods.keys();
    if (!ids.contains(id))
        throw Abort{Exit::Usage, Tr::tr("There is no mod '%1'.").arg(id) + didYouMean(nearMatch(id, ids))};
    return id;
}

void prefer(const Workspace& workspace, const QString& choice, Profile& profile)
{
    if (!choice.contains(u'='))
        throw Abort{Exit::Usage, Tr::tr("--prefer takes SERVICE=MOD, not '%1'.").arg(choice)};
    const QString service = choice.section(u'=', 0, 0).trimmed();
    const QString id = knownMod(workspace, choice.section(u'=', 1).trimmed());
    QStringList provided;
    for (const ModPtr& mod : workspace.mods) {
        for (const ProvidedService& each : mod->provides) {
            if (mod->id == id)
                provided.append(each.name);
        }
    }
    if (!provided.contains(service))
        throw Abort{Exit::Usage,
                    Tr::tr("'%1' does not provide '%2'.").arg(id, service) + didYouMean(nearMatch(service, provided))};
    profile.providers.insert(service, id);
}

} // namespace

QList<QCommandLineOption> workspaceOptions()
{
    return {
        {u"with"_s, Tr::tr("Add a read-only library folder, such as the game's own mods."), u"DIR"_s},
        {u"disable"_s, Tr::tr("Leave a mod out, this time only."), u"MOD"_s},
        {u"prefer"_s, Tr::tr("Bind a service to one of its providers, this time only."), u"SERVICE=MOD"_s},
    };
}

WorkspacePtr readWorkspace(const Invocation& call, const QString& path)
{
    recoverWorkspace(call, QDir::cleanPath(QDir().absoluteFilePath(path)));
    const auto workspace = openWorkspace(call.extensions.source(path, call.arguments.values(u"with"_s)));
    if (!workspace)
        throw Abort{Exit::Usage, workspace.error()};
    return *workspace;
}

Profile readProfile(const Invocation& call, const Workspace& workspace)
{
    Profile profile = workspace.gameList;
    for (const QString& id : call.arguments.values(u"disable"_s))
        profile.disabled.insert(knownMod(workspace, id));
    for (const QString& choice : call.arguments.values(u"prefer"_s))
        prefer(workspace, choice, profile);
    return profile;
}

ResolutionPtr resolveWorkspace(const Invocation& call)
{
    const WorkspacePtr workspace = readWorkspace(call, call.arguments.positionalArguments().value(0, u"."_s));
    return resolve(workspace, readProfile(call, *workspace));
}

} // namespace mortise::cli
