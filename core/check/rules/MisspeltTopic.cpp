#include "check/ModCheck.h"

namespace mortise::check {

namespace {

void checkMisspeltTopic(ModCheck& check)
{
    for (const InFile<BusUse>& use : check.facts.bus()) {
        if (use->kind != BusUse::Kind::Subscribe || use->isComputed || check.index.ownerOf(use->name) >= 0)
            continue;
        // A mod that it declares or tests for is one that the author knows to be absent at times.
        const QString prefix = rootOf(use->name).toString();
        const auto namesPrefix = [&](const InFile<ModMention>& mention) { return mention->mod == prefix; };
        if (std::ranges::count(check.mod.dependencies, prefix, &Dependency::name) > 0 ||
            std::ranges::any_of(check.facts.mentions(), namesPrefix))
            continue;
        const QString event = use->name.section(u'.', 1);
        const QString owner = check.suggest(prefix, [&] {
            QStringList owners;
            for (const QString& topic : check.index.topicsEndingIn(event))
                owners << rootOf(topic).toString();
            return owners;
        });
        if (owner.isEmpty())
            continue;
        const QString match = owner + u'.' + event;
        check
            .report(use.location(),
                    Tr::tr("No mod owns '%1', so this handler is never called.").arg(use->name) + didYouMean(match))
            .fix = check.renameFix(use.location(), use->name, match);
    }
}

} // namespace

RuleInfo misspeltTopicRule()
{
    return {u"misspelt-topic"_s, Severity::Warning,
            Tr::tr("A mod subscribes to a topic that nobody owns, and that is a near miss of a real one."),
            checkMisspeltTopic};
}

} // namespace mortise::check
