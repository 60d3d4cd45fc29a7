#include "WorkspaceOptions.h"

#include "Changes.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "check/Stages.h"
#include "games/Installations.h"
#include "manage/profiles/Profiles.h"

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
        throw Abort{Exit::Usage, noSuchMod(id, ids)};
    return id;
}

} // namespace

std::pair<QString, QString> readChoice(const Workspace& workspace, const QString& choice)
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
    return {service, id};
}

QCommandLineOption withOption()
{
    return {u"with"_s, Tr::tr("Add a read-only library folder, such as the game's own mods."), u"DIR"_s};
}

QCommandLineOption gameOption()
{
    return {u"game"_s, Tr::tr("Add an installed game's mods as a library folder."), u"ID"_s};
}

QCommandLineOption profileOption()
{
    return {u"profile"_s, Tr::tr("Use this profile instead of the active one."), u"NAME"_s};
}

QList<QCommandLineOption> workspaceOptions()
{
    return {
        withOption(),
        gameOption(),
        profileOption(),
        {u"disable"_s, Tr::tr("Leave a mod out, this time only."), u"MOD"_s},
        {u"prefer"_s, Tr::tr("Bind a service to one of its providers, this time only."), u"SERVICE=MOD"_s},
    };
}

QStringList givenLibraries(const Invocation& call)
{
    // Not every command has both options.
    const auto values = [&](const QString& option) {
        return call.arguments.optionNames().contains(option) ? call.arguments.values(option) : QStringList();
    };
    QStringList libraries = values(u"with"_s);
    for (const QString& id : values(u"game"_s)) {
        const auto mods = installedGameMods(id, call.extensions.all<ModFormat>());
        if (!mods)
            throw Abort{Exit::Usage, mods.error()};
        libraries.append(*mods);
    }
    return libraries;
}

WorkspacePtr readWorkspace(const Invocation& call, const QString& path)
{
    recoverWorkspace(call, absolutePath(path));
    const auto workspace = openWorkspace(call.extensions.source(path, givenLibraries(call)));
    if (!workspace)
        throw Abort{Exit::Usage, workspace.error()};
    return *workspace;
}

StoredProfile readStoredProfile(const Invocation& call, const Workspace& workspace)
{
    const Profiles profiles(workspace);
    const QString name = call.arguments.value(u"profile"_s);
    auto profile = profiles.load(name);
    if (!profile)
        throw Abort{name.isEmpty() || profiles.names().contains(name) ? Exit::Faults : Exit::Usage, profile.error()};
    return std::move(*profile);
}

void reportOnProfile(const Invocation& call, const ProfileInForce& profile)
{
    if (!profile.stored.damage.isEmpty())
        call.err.line(profile.stored.damage, Terminal::Style::Yellow);
    if (profile.bisect)
        call.err.line(Tr::tr("This is trial %1 of a search for a faulty mod, which `mortise bisect cancel` ends.")
                          .arg(profile.bisect->trialNumber()),
                      Terminal::Style::Dim);
}

Profile withBisect(const Invocation& call, const Workspace& workspace, Profile profile)
{
    const std::optional<Bisect> bisect = orAbort(Bisect::load(workspace.root));
    reportOnProfile(call, {.bisect = bisect});
    return bisect ? bisect->trialProfile(std::move(profile)) : profile;
}

Profile readOverrides(const Invocation& call, const Workspace& workspace)
{
    Profile overrides;
    for (const QString& id : call.arguments.values(u"disable"_s))
        overrides.disabled.insert(knownMod(workspace, id));
    for (const QString& choice : call.arguments.values(u"prefer"_s)) {
        const auto [service, id] = readChoice(workspace, choice);
        overrides.providers.insert(service, id);
    }
    return overrides;
}

Profile readProfile(const Invocation& call, const Workspace& workspace)
{
    const ProfileInForce profile{readStoredProfile(call, workspace), orAbort(Bisect::load(workspace.root))};
    reportOnProfile(call, profile);
    return profile.choices(workspace, readOverrides(call, workspace));
}

ResolutionPtr resolveWorkspace(const Invocation& call)
{
    const WorkspacePtr workspace = readWorkspace(call, call.arguments.positionalArguments().value(0, u"."_s));
    return resolve(workspace, readProfile(call, *workspace));
}

check::AnalysisPtr analyse(const Invocation& call, ResolutionPtr resolution)
{
    return check::analyse(std::move(resolution), {.readers = call.extensions.all<semantics::FactReader>()});
}

check::AnalysisPtr readCode(const Invocation& call, ResolutionPtr resolution)
{
    const check::CheckOptions options{.readers = call.extensions.all<semantics::FactReader>()};
    return check::readCode(std::move(resolution), options, nullptr, {});
}

QString noSuchMod(const QString& name, const QStringList& ids)
{
    return Tr::tr("There is no mod '%1'.").arg(name) + didYouMean(nearMatch(name, ids));
}

} // namespace mortise::cli
