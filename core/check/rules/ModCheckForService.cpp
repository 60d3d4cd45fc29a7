#include "check/ModCheck.h"

namespace mortise::check {

namespace {

/// The last test for the mod before the call, by file and line, or else the first after it.
const InFile<ModMention>* testBefore(const ModFacts& facts, const QString& mod, const ServiceCall& call)
{
    const auto& tests = facts.mentions();
    const auto place = [](const InFile<ModMention>& test) { return std::tie(test.file->path, test->site.range.start); };
    const auto asksForMod = [&mod](const InFile<ModMention>& test) { return test->mod == mod; };
    const auto below =
        std::ranges::lower_bound(tests, std::tie(call.file->path, call.site->range.start), std::less(), place);
    if (const auto above = std::find_if(std::reverse_iterator(below), tests.rend(), asksForMod); above != tests.rend())
        return &*above;
    const auto later = std::find_if(below, tests.end(), asksForMod);
    return later == tests.end() ? nullptr : &*later;
}

void checkModCheckForService(ModCheck& check)
{
    if (check.facts.mentions().empty())
        return;
    QSet<const ModMention*> reported;
    std::map<QString, GuardQuery> queries;
    GuardQuery dead = GuardQuery::forDeadCode(check.facts);
    for (const ServiceCall& call : check.calls) {
        for (const HeldContract& held : check.index.contracts(call.service)) {
            const QString& provider = check.index.mod(held.mod).id;
            const auto asksForProvider = [provider](const Guard& guard) {
                return guard.kind == Guard::Kind::Mod && guard.name == provider;
            };
            GuardQuery& query = queries.try_emplace(provider, check.facts, asksForProvider).first->second;
            if (!query.holdsAt(*call.file, *call.site) || dead.holdsAt(*call.file, *call.site))
                continue;
            const InFile<ModMention>* test = testBefore(check.facts, provider, call);
            if (!test || reported.contains(test->fact))
                continue;
            reported.insert(test->fact);
            check.report(test->location(), Tr::tr("This asks for the mod '%1' in order to call '%2', which another mod "
                                                  "may provide. Ask Services.has(\"%2\").")
                                               .arg(provider, call.service));
        }
    }
}

} // namespace

RuleInfo modCheckForServiceRule()
{
    return {u"mod-check-for-service"_s, Severity::Warning,
            Tr::tr("A service call is guarded by asking for one of its providers."), checkModCheckForService};
}

} // namespace mortise::check
