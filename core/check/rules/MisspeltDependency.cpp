#include "check/ModCheck.h"
#include "semantics/Slips.h"

namespace mortise::check {

namespace {

bool isKnownMod(const ModCheck& check, const QString& id)
{
    return check.resolution.find(id) >= 0 || check.mod.format->traits().load.builtInMods.contains(id);
}

bool declares(const ModCheck& check, const QString& name)
{
    return std::ranges::find(check.mod.dependencies, name, &Dependency::name) != check.mod.dependencies.end();
}

void checkManifest(ModCheck& check)
{
    for (const Dependency& dependency : check.mod.dependencies) {
        const QString& name = dependency.name;
        const bool isMod = dependency.target == Dependency::Target::Mod;
        if (dependency.need != Dependency::Need::Optional ||
            (isMod ? isKnownMod(check, name) : !check.index.contracts(name).empty()))
            continue;
        QString meant = check.index.misspeltName(dependency.target, name);
        // The mod's own tests show what it means, also where that is not installed.
        bool isTested = false;
        for (const FileFactsPtr& file : check.facts.files()) {
            for (const ModMention& test : file->modTests) {
                isTested |= test.mod == name;
                if (meant.isEmpty() && isSlipOf(name, test.mod))
                    meant = test.mod;
            }
        }
        if (meant.isEmpty() || meant == check.mod.id || declares(check, meant) ||
            (isTested && !isKnownMod(check, meant)))
            continue;
        const QString message =
            isMod ? Tr::tr("No mod here is called '%1', so this optional dependency does nothing.")
                  : Tr::tr("No service here is called '%1', so this optional dependency does nothing.");
        check.report(dependency.location, message.arg(name) + didYouMean(meant)).fix =
            check.renameFix(dependency.location, name, meant);
    }
}

void checkTests(ModCheck& check)
{
    QSet<QString> seen;
    for (const FileFactsPtr& file : check.facts.files()) {
        for (const ModMention& test : file->modTests) {
            if (isKnownMod(check, test.mod) || declares(check, test.mod) || seen.contains(test.mod))
                continue;
            seen.insert(test.mod);
            const auto isSlip = [&](const QString& id) { return isSlipOf(test.mod, id); };
            const auto declared = std::ranges::find_if(check.mod.dependencies, isSlip, &Dependency::name);
            QString meant = check.index.misspeltName(Dependency::Target::Mod, test.mod);
            if (meant.isEmpty() && declared != check.mod.dependencies.end()) {
                // Where nothing else bears out the manifest's spelling, that is the one reported.
                const auto testsIt = [&](const FileFactsPtr& other) {
                    return std::ranges::find(other->modTests, declared->name, &ModMention::mod) !=
                           other->modTests.end();
                };
                if (declared->need != Dependency::Need::Optional || std::ranges::any_of(check.facts.files(), testsIt))
                    meant = declared->name;
            }
            if (!meant.isEmpty()) {
                check.report({file->path, test.site.range},
                             Tr::tr("No mod here is called '%1', so this test never holds.").arg(test.mod) +
                                 didYouMean(meant));
            }
        }
    }
}

void checkMisspeltDependency(ModCheck& check)
{
    checkManifest(check);
    checkTests(check);
}

} // namespace

RuleInfo misspeltDependencyRule()
{
    return {u"misspelt-dependency"_s, Severity::Warning,
            Tr::tr("An optional dependency, or a test for a mod, is a near miss of a real one."),
            checkMisspeltDependency};
}

} // namespace mortise::check
