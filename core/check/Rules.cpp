#include "check/Rules.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::check {

// Each has a file in rules/.
RuleInfo ambiguousProviderRule();
RuleInfo badArgumentRule();
RuleInfo badOperandRule();
RuleInfo badPayloadRule();
RuleInfo badResultRule();
RuleInfo conflictRule();
RuleInfo contractNotProvidedRule();
RuleInfo dependencyCycleRule();
RuleInfo deprecatedFunctionRule();
RuleInfo duplicateModRule();
RuleInfo effectNeedsServiceRule();
RuleInfo foreignGlobalRule();
RuleInfo foreignNameRule();
RuleInfo hookOutsideSystemRule();
RuleInfo missingDocRule();
RuleInfo missingImplementationRule();
RuleInfo misplacedModRule();
RuleInfo missingModRule();
RuleInfo missingProviderRule();
RuleInfo misspeltTopicRule();
RuleInfo modCheckForServiceRule();
RuleInfo parameterOrderRule();
RuleInfo providersDisagreeRule();
RuleInfo providesWithoutContractRule();
RuleInfo transitiveDependencyRule();
RuleInfo uncheckedNilRule();
RuleInfo undeclaredDependencyRule();
RuleInfo undeclaredEventRule();
RuleInfo undeclaredServiceRule();
RuleInfo unguardedOptionalRule();
RuleInfo unknownFieldRule();
RuleInfo unknownFunctionRule();
RuleInfo unknownHandlerRule();
RuleInfo unknownRuleRule();
RuleInfo unknownSceneRule();
RuleInfo unknownServiceRule();
RuleInfo unknownTopicRule();
RuleInfo unknownTypeRule();
RuleInfo unusedDeclarationRule();
RuleInfo undefinedGlobalRule();
RuleInfo forgottenLocalRule();
RuleInfo missingFileRule();
RuleInfo misspeltDependencyRule();
RuleInfo versionMismatchRule();

namespace {

std::vector<RuleInfo> makeRules()
{
    std::vector<RuleInfo> rules{
        ambiguousProviderRule(),
        badArgumentRule(),
        badOperandRule(),
        badPayloadRule(),
        badResultRule(),
        conflictRule(),
        contractNotProvidedRule(),
        dependencyCycleRule(),
        deprecatedFunctionRule(),
        duplicateModRule(),
        effectNeedsServiceRule(),
        foreignGlobalRule(),
        foreignNameRule(),
        hookOutsideSystemRule(),
        missingDocRule(),
        missingImplementationRule(),
        misplacedModRule(),
        missingModRule(),
        missingProviderRule(),
        misspeltTopicRule(),
        modCheckForServiceRule(),
        parameterOrderRule(),
        providersDisagreeRule(),
        providesWithoutContractRule(),
        transitiveDependencyRule(),
        uncheckedNilRule(),
        undeclaredDependencyRule(),
        undeclaredEventRule(),
        undeclaredServiceRule(),
        unguardedOptionalRule(),
        unknownFieldRule(),
        unknownFunctionRule(),
        unknownHandlerRule(),
        unknownRuleRule(),
        unknownSceneRule(),
        unknownServiceRule(),
        unknownTopicRule(),
        unknownTypeRule(),
        unusedDeclarationRule(),
        undefinedGlobalRule(),
        forgottenLocalRule(),
        missingFileRule(),
        misspeltDependencyRule(),
        versionMismatchRule(),

        // A game's plugin finds this one.
        {u"wrong-stage"_s, Severity::Error, Tr::tr("Code uses a global that the game lacks at that stage of loading.")},

        // These need a load.
        {u"load-error"_s, Severity::Error, Tr::tr("A mod stops the game while it loads.")},
        {u"unknown-name"_s, Severity::Warning, Tr::tr("An item, a recipe or the like is named, and does not exist.")},

        // These are found while a file is read.
        {u"bad-baseline"_s, Severity::Error, Tr::tr("The baseline file cannot be used.")},
        {u"bad-contract"_s, Severity::Error, Tr::tr("A contract does not parse, or holds more than constants.")},
        {u"bad-link"_s, Severity::Warning, Tr::tr("A link leads nowhere, or makes a loop.")},
        {u"bad-manifest"_s, Severity::Error, Tr::tr("A manifest cannot be used.")},
        {u"engine-version"_s, Severity::Warning,
         Tr::tr("A mod or a game says that it is not for the installed engine.")},
        {u"misread-text"_s, Severity::Warning, Tr::tr("Text or a file name will not be read as it was meant.")},
        {u"missing-import"_s, Severity::Error, Tr::tr("A Rhai import names a file that the game cannot find.")},
        {u"no-mods"_s, Severity::Warning, Tr::tr("The folder holds no mods.")},
        {u"no-start"_s, Severity::Error, Tr::tr("The game would not start.")},
        {u"syntax-error"_s, Severity::Error, Tr::tr("A source file does not parse.")},
        {u"top-level-name"_s, Severity::Error,
         Tr::tr("A Rhai callback uses an import or a constant of the top level, which it cannot see.")},
        {u"unknown-key"_s, Severity::Warning,
         Tr::tr("A key in a manifest or a contract is a near miss of a known one.")},
        {u"unreadable"_s, Severity::Error, Tr::tr("A file or a folder cannot be read, or is past a limit.")},
    };
    std::ranges::sort(rules, std::less(), &RuleInfo::id);
    return rules;
}

} // namespace

const std::vector<RuleInfo>& allRules()
{
    static const std::vector<RuleInfo> rules = makeRules();
    return rules;
}

const RuleInfo* findRule(QStringView id)
{
    const auto found = std::ranges::find(allRules(), id, &RuleInfo::id);
    return found == allRules().end() ? nullptr : &*found;
}

QStringList ruleIds()
{
    QStringList ids;
    for (const RuleInfo& rule : allRules())
        ids << rule.id;
    return ids;
}

} // namespace mortise::check
