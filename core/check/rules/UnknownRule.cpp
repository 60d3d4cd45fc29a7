#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkUnknownRule(ModCheck& check)
{
    for (const InFile<Ignore>& ignore : check.facts.ignores()) {
        if (!findRule(ignore->rule)) {
            check.report(ignore.locate(ignore->range),
                         Tr::tr("There is no rule '%1', so this comment silences nothing.").arg(ignore->rule) +
                             didYouMean(nearMatch(ignore->rule, ruleIds())));
        }
    }
}

} // namespace

RuleInfo unknownRuleRule()
{
    return {u"unknown-rule"_s, Severity::Warning, Tr::tr("An ignore comment names a rule that does not exist."),
            checkUnknownRule};
}

} // namespace mortise::check
