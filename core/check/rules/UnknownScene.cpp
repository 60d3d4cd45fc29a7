#include "check/Handovers.h"

namespace mortise::check {

namespace {

/// A mod that it declares, but that is not here, may have the scene.
bool lacksADependency(const ModCheck& check)
{
    return std::ranges::any_of(check.mod.dependencies, [&](const Dependency& dependency) {
        return dependency.need != Dependency::Need::Conflict &&
               (dependency.target == Dependency::Target::Mod ? check.resolution.find(dependency.name) < 0
                                                             : check.index.contracts(dependency.name).empty());
    });
}

void checkUnknownScene(ModCheck& check)
{
    for (const ModCode::File& file : check.types().code().files()) {
        for (const Flow::Call& call : file.flow->calls) {
            if (call.kind != Flow::Call::Kind::PlayScene || !isJudged(file))
                continue;
            const QStringList& ids = check.index.sceneIds();
            const QString id = toQString(file.flow->text(call.name));
            if (std::ranges::binary_search(ids, id) || std::ranges::binary_search(ids, QString()))
                continue;
            const QString match = check.suggest(id, [&] { return ids; });
            if (match.isEmpty() && (lacksADependency(check) || !check.facts.mentions().empty()))
                continue;
            const Location location = check.locate(file.facts->path, call.span);
            check.report(location, Tr::tr("No mod has the scene '%1', so this call fails.").arg(id) + didYouMean(match))
                .fix = check.renameFix(location, id, match);
        }
    }
}

} // namespace

RuleInfo unknownSceneRule()
{
    return {u"unknown-scene"_s, Severity::Warning, Tr::tr("Code plays a scene that no mod has."), checkUnknownScene};
}

} // namespace mortise::check
