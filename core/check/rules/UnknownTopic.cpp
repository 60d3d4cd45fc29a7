#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkUnknownTopic(ModCheck& check)
{
    for (const InFile<BusUse>& use : check.facts.bus()) {
        if (use->kind == BusUse::Kind::Subscribe)
            check.reportUnoffered(use, BusUse::Kind::Publish,
                                  [] { return Tr::tr("'%1' never publishes '%2', so this handler is never called."); });
    }
}

} // namespace

RuleInfo unknownTopicRule()
{
    return {u"unknown-topic"_s, Severity::Warning,
            Tr::tr("A mod subscribes to a topic that its owner never publishes."), checkUnknownTopic};
}

} // namespace mortise::check
