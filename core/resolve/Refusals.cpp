#include "resolve/Refusals.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace mortise::refusals {
namespace {

using Kind = Refusal::Kind;

bool isService(const Dependency& dependency)
{
    return dependency.target == Dependency::Target::Service;
}

bool isNumeric(const Version& version)
{
    static const QRegularExpression numbers(uR"(^[vV]*[0-9]+(\.[0-9]+)*($|[-+]))"_s);
    return numbers.match(version.text()).hasMatch();
}

Refusal unmet(Kind kind, const Dependency& dependency, const QString& reason)
{
    return {.kind = kind, .reason = reason, .location = dependency.location, .dependency = &dependency};
}

Refusal absent(const Dependency& dependency, const QString& reason)
{
    return unmet(isService(dependency) ? Kind::MissingProvider : Kind::MissingMod, dependency, reason);
}

Refusal noContract(const Mod& mod, const ProvidedService& provided)
{
    QStringList unlisted;
    for (const Contract& contract : mod.contracts) {
        if (!mod.providesService(contract.id))
            unlisted.append(contract.id);
    }
    const QString match = nearMatch(provided.name, unlisted);
    return {.kind = Kind::NoContract,
            .reason =
                Tr::tr("It provides '%1', but its Services folder has no contract with that id.").arg(provided.name) +
                didYouMean(match),
            .location = provided.location,
            .nearMatch = match};
}

std::optional<Refusal> forAnotherGame(const Resolution& resolution, const Mod& mod)
{
    if (mod.gameBounds.empty())
        return {};
    const ModIndex gameMod = resolution.find(mod.format->traits().load.gameMod);
    // Where the game's own mod says which series it belongs to, that counts before its version.
    if (gameMod >= 0 && resolution.mod(gameMod).gameBounds == mod.gameBounds)
        return {};
    const TargetPtr& target = resolution.workspace->target;
    const Version game =
        gameMod >= 0 ? resolution.mod(gameMod).version : Version(target ? target->engineVersion : QString());
    if (game.text().isEmpty() ||
        std::ranges::all_of(mod.gameBounds, [&](const Bound& bound) { return bound.allows(game); }))
        return {};
    return Refusal{Kind::VersionMismatch,
                   Tr::tr("It is made for %1 %2, and the game is version %3.")
                       .arg(mod.format->traits().name, mod.gameBounds.front().version.text(), game.text()),
                   -1, mod.location()};
}

} // namespace

bool isListedBuiltIn(const Resolution& resolution, const Mod& asker, const QString& id)
{
    const TargetPtr& target = resolution.workspace->target;
    return target && target->listed.contains(id) && asker.format->traits().load.builtInMods.contains(id) &&
           resolution.find(id) < 0;
}

bool meetsBounds(const Mod& asker, const Dependency& dependency, const Mod& found)
{
    if (dependency.bounds.empty() || !asker.format->traits().load.boundsNeedNumbers)
        return dependency.allows(found.version);
    return isNumeric(found.version) && std::ranges::all_of(dependency.bounds, isNumeric, &Bound::version) &&
           dependency.allows(found.version);
}

bool liesTooDeep(const Mod& mod)
{
    const QString& flatFolder = mod.format->traits().load.flatFolder;
    return !mod.unsearchedFolder.isEmpty() ||
           (!flatFolder.isEmpty() && !mod.pack.isEmpty() && fileName(mod.pack) != flatFolder);
}

std::optional<Refusal> unusable(const Resolution& resolution, const Mod& mod)
{
    if (const Diagnostic* fault = mod.manifestFault())
        return Refusal{Kind::BadManifest, Tr::tr("Its manifest is unusable. %1").arg(fault->message), -1,
                       fault->location};
    if (liesTooDeep(mod))
        return Refusal{
            Kind::TooDeep,
            Tr::tr("It lies in the subfolder '%1', where %2 does not look. Move it up, beside the other mods.")
                .arg(mod.unsearchedFolder.isEmpty() ? mod.pack
                                                    : resolution.workspace->relativePath(mod.unsearchedFolder),
                     mod.format->traits().name),
            -1, mod.location()};
    if (auto refusal = forAnotherGame(resolution, mod))
        return refusal;
    for (const ProvidedService& provided : mod.provides) {
        const Contract* const contract = mod.contract(provided.name);
        if (!contract)
            return noContract(mod, provided);
        if (contract->usable)
            continue;
        const auto fault = std::ranges::find_if(mod.diagnostics, [&](const Diagnostic& diagnostic) {
            return diagnostic.severity == Severity::Error && diagnostic.location.file == contract->file;
        });
        return Refusal{Kind::BadContract,
                       Tr::tr("Its contract for '%1' is unusable. %2").arg(provided.name, fault->message), -1,
                       fault->location};
    }
    return {};
}

Refusal missing(const Dependency& dependency, const QString& nearMatch)
{
    const QString reason = isService(dependency) ? Tr::tr("It requires the service '%1', which no mod provides.")
                                                 : Tr::tr("It requires the mod '%1', which is not installed.");
    Refusal refusal = absent(dependency, reason.arg(dependency.name) + didYouMean(nearMatch));
    refusal.nearMatch = nearMatch;
    return refusal;
}

Refusal disabled(const Dependency& dependency, const QStringList& mods)
{
    if (!isService(dependency))
        return absent(dependency, Tr::tr("It requires the mod '%1', which is disabled.").arg(dependency.name));
    return absent(dependency, Tr::tr("It requires the service '%1', which only disabled mods provide: %2.")
                                  .arg(dependency.name, listOfNames(mods)));
}

Refusal outsideBounds(const Dependency& dependency, const Mod& found, const Version& version)
{
    if (version.text().isEmpty())
        return unmet(Kind::VersionMismatch, dependency,
                     Tr::tr("It asks for '%1', but '%2' states no version.").arg(dependency.text(), found.id));
    if (dependency.allows(version))
        return unmet(Kind::VersionMismatch, dependency,
                     Tr::tr("It asks for '%1', and '%2' has version %3, but only numbers with dots can be compared.")
                         .arg(dependency.text(), found.id, version.text()));
    const QString reason = isService(dependency) ? Tr::tr("It requires '%1', but '%2' provides version %3.")
                                                 : Tr::tr("It asks for '%1', but '%2' has version %3.");
    return unmet(Kind::VersionMismatch, dependency, reason.arg(dependency.text(), found.id, version.text()));
}

Refusal conflict(const Dependency& dependency)
{
    return unmet(Kind::Conflict, dependency,
                 Tr::tr("It cannot load beside '%1', which is enabled.").arg(dependency.text()));
}

Refusal needsLastMod(const Dependency& dependency)
{
    return absent(dependency,
                  Tr::tr("It requires '%1', which the game loads after all other mods.").arg(dependency.name));
}

Refusal onCycle(const Resolution& resolution, const Cycle& cycle)
{
    return {Kind::Cycle, Tr::tr("It is caught in a cycle of dependencies: %1.").arg(resolution.ringText(cycle)),
            cycle.ring.front(), cycle.location};
}

Refusal fallsWith(const Resolution& resolution, const Dependency& dependency, ModIndex fallen)
{
    const QString& id = resolution.mod(fallen).id;
    const ModIndex cause = resolution.status[size_t(fallen)].refusal->cause;
    QString reason;
    if (isService(dependency))
        reason = Tr::tr("It requires the service '%1', whose provider '%2' is refused.").arg(dependency.name, id);
    else if (dependency.need == Dependency::Need::Optional)
        reason = Tr::tr("It waits for the optional mod '%1', which is installed but refused.").arg(id);
    else
        reason = Tr::tr("It requires the mod '%1', which is refused.").arg(id);
    if (cause != fallen)
        reason += u' ' + Tr::tr("The cause lies with '%1'.").arg(resolution.mod(cause).id);
    Refusal refusal = unmet(Kind::FallsWithAnother, dependency, reason);
    refusal.cause = cause;
    return refusal;
}

} // namespace mortise::refusals
