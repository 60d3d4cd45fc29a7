#include "base/Text.h"
#include "base/Tr.h"
#include "docs/PageParts.h"

namespace mortise::docs {
namespace {

using namespace html;

Html serviceRow(const DocIndex& docs, const ServiceDoc& service)
{
    constexpr size_t mostProviders = 3;
    QList<Html> providers;
    for (const auto& held : std::span(service.providers).first(std::min(service.providers.size(), mostProviders)))
        providers += modLink(docs, held.mod);
    if (service.providers.size() > mostProviders)
        providers += u"…"_s;
    const QString doc = service.contract() ? firstParagraph(service.contract()->doc) : QString();
    return row({element(u"b", link(Address::service(service.id).text(), service.id)), inlineMarkdownToHtml(doc),
                join(providers, u", "_s), span(u"count", Tr::tr("%n user(s)", nullptr, int(service.users.size())))});
}

Html services(const DocIndex& docs, const Medium& medium)
{
    std::array<std::vector<const ServiceDoc*>, 4> groups;
    for (const ServiceDoc& service : docs.services()) {
        const bool isStandIn = docs.index().mod(service.providers.front().mod).origin == Mod::Origin::Bundled;
        groups[isStandIn ? 3 : size_t(service.kind)].push_back(&service);
    }
    const std::array<std::pair<QString, QString>, 4> titles{{{u"contracts"_s, Tr::tr("Services with a contract")},
                                                             {u"interfaces"_s, Tr::tr("Remote interfaces")},
                                                             {u"named"_s, Tr::tr("Named services")},
                                                             {u"stand-ins"_s, Tr::tr("Stand-ins for the game's own")}}};
    Html sections;
    for (size_t group = 0; group < groups.size(); ++group) {
        const Html rows = rowsOf(groups[group], medium, [&](const ServiceDoc* one) { return serviceRow(docs, *one); });
        sections += section(titles[group].first, titles[group].second,
                            listing({Tr::tr("Service"), Tr::tr("Summary"), Tr::tr("Provided by"), {}}, rows) +
                                leftOutHtml(groups[group].size(), medium));
    }
    return sections;
}

Html topics(const DocIndex& docs, const Medium& medium)
{
    const Html links = rowsOf(docs.topics(), medium, [](const TopicDoc& topic) {
        return link(Address::topic(topic.name).text(), topic.name, u"topic") + u" \u00a0 "_s;
    });
    return links.isEmpty() ? links : note(links, u"contents") + leftOutHtml(size_t(docs.topics().size()), medium);
}

bool hasComment(const semantics::ApiEntry& entry)
{
    return !entry.doc.isEmpty() || !entry.returns.isEmpty() ||
           std::ranges::any_of(entry.parameters,
                               [](const auto& one) { return !one.type.isEmpty() || !one.doc.isEmpty(); });
}

/// The functions that the most other mods call: where a newcomer to a game starts.
Html mostCalled(const DocIndex& docs)
{
    constexpr size_t mostShown = 8;
    struct Called {
        int callers = 0;
        ModIndex mod = -1;
        const semantics::ApiEntry* entry = nullptr;
    };
    std::vector<Called> all;
    for (const ModDoc& mod : docs.mods()) {
        for (const FunctionDoc& function : mod.functions) {
            QSet<ModIndex> others;
            for (const semantics::Reference& caller : function.callers)
                others.insert(caller.mod);
            others.remove(mod.mod);
            if (others.size() > 1)
                all.push_back({int(others.size()), mod.mod, &function.entry});
        }
    }
    std::ranges::stable_sort(all, std::greater(), &Called::callers);
    Html rows;
    for (const auto& [callers, mod, entry] : std::span(all).first(std::min(all.size(), mostShown)))
        rows += row({code(link(Address::modFunction(docs.index().mod(mod).id, entry->path).text(), entry->spelling())),
                     modLink(docs, mod), span(u"count", Tr::tr("called by %n other mod(s)", nullptr, callers))});
    return listing({Tr::tr("Function"), Tr::tr("Mod"), {}}, rows);
}

Html mods(const DocIndex& docs, const Medium& medium)
{
    const Html rows = rowsOf(docs.mods(), medium, [&](const ModDoc& mod) {
        const int functions = int(mod.functions.size());
        return row({element(u"b", modLink(docs, mod.mod)), firstParagraph(docs.index().mod(mod.mod).description),
                    functions > 0 ? span(u"count", Tr::tr("%n function(s)", nullptr, functions)) : Html()});
    });
    return listing({Tr::tr("Mod"), Tr::tr("Summary"), {}}, rows) + leftOutHtml(size_t(docs.mods().size()), medium);
}

} // namespace

DocPage overviewPage(const DocIndex& docs, const Medium& medium)
{
    int functions = 0;
    int commented = 0;
    for (const ModDoc& mod : docs.mods()) {
        functions += int(mod.functions.size());
        for (const FunctionDoc& function : mod.functions)
            commented += int(hasComment(function.entry));
    }
    QList<Html> facts{Tr::tr("%n mod(s)", nullptr, int(docs.mods().size()))};
    if (!docs.services().isEmpty())
        facts += Tr::tr("%n service(s)", nullptr, int(docs.services().size()));
    if (functions > 0)
        facts += Tr::tr("%n function(s) inferred from the code, %1 with a comment", nullptr, functions).arg(commented);
    if (const int missing = int(docs.undocumented().size()); missing > 0)
        facts += link(Address::undocumented().text(), Tr::tr("%n undocumented part(s)", nullptr, missing));
    return page(Tr::tr("Overview"), join(facts, u" · "_s),
                section(u"most-called"_s, Tr::tr("Most called"), mostCalled(docs)) + services(docs, medium) +
                    section(u"topics"_s, Tr::tr("Topics without a contract"), topics(docs, medium)) +
                    section(u"mods"_s, Tr::tr("Mods"), mods(docs, medium)));
}

} // namespace mortise::docs
