#include "docs/Pages.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "markup/Markdown.h"
#include "semantics/CodeHost.h"

namespace mortise::docs {
namespace {

using namespace html;

DocPage page(const QString& title, const Html& lead, const Html& rest)
{
    return {title, heading(1, u"top"_s, title) + element(u"p", lead, u"muted") + rest};
}

Html serviceLink(const ServiceDoc& service)
{
    return link(Address::service(service.id).text(), service.id);
}

Html serviceTable(const Catalogue& catalogue, const std::vector<const ServiceDoc*>& services, const Medium& medium)
{
    Html rows;
    for (const ServiceDoc* service : std::span(services).first(std::min(services.size(), medium.mostRows))) {
        QStringList providers;
        for (const semantics::HeldContract& held : service->providers)
            providers += catalogue.index().mod(held.mod).id;
        const QString doc = service->contract() ? firstParagraph(service->contract()->doc) : QString();
        rows += row({element(u"b", serviceLink(*service)), inlineMarkdownToHtml(doc), listOfNames(providers, 3),
                     QString::number(service->users.size())});
    }
    return table({Tr::tr("Service"), Tr::tr("Summary"), Tr::tr("Provided by"), Tr::tr("Users")}, rows) +
           leftOutHtml(services.size(), medium);
}

QString apiGroupTitle(const QString& group)
{
    const QHash<QString, QString> titles{{u"bus"_s, Tr::tr("Events and named services")},
                                         {u"game"_s, Tr::tr("Contract services and scenes")},
                                         {u"hooks"_s, Tr::tr("Hooks")},
                                         {u"standard"_s, Tr::tr("The standard library")},
                                         {u"systems"_s, Tr::tr("Systems")}};
    return titles.value(group, group);
}

} // namespace

Html placeHtml(const Mod& mod, const Location& location, const Medium& medium)
{
    // A path from the mod's id is the same on every machine, wherever a library lies.
    const QString path = mod.id + location.file.mid(mod.folder.size());
    return medium.sourceLink(location, path + u':' + QString::number(location.range.start.line));
}

Html leftOutHtml(size_t rows, const Medium& medium)
{
    if (rows <= medium.mostRows)
        return {};
    return element(u"p", Tr::tr("%n more not listed.", nullptr, int(rows - medium.mostRows)), u"muted");
}

DocPage overviewPage(const Catalogue& catalogue, const Medium& medium)
{
    std::array<std::vector<const ServiceDoc*>, 4> groups;
    for (const ServiceDoc& service : catalogue.services()) {
        const bool isStandIn = catalogue.index().mod(service.providers.front().mod).origin == Mod::Origin::Bundled;
        groups[isStandIn ? 3 : size_t(service.kind)].push_back(&service);
    }
    const std::array<std::pair<QString, QString>, 4> titles{{{u"contracts"_s, Tr::tr("With a contract")},
                                                             {u"interfaces"_s, Tr::tr("Remote interfaces")},
                                                             {u"named"_s, Tr::tr("Named services")},
                                                             {u"stand-ins"_s, Tr::tr("Stand-ins for the game's own")}}};
    Html sections;
    for (size_t group = 0; group < groups.size(); ++group) {
        if (!groups[group].empty())
            sections +=
                heading(2, titles[group].first, titles[group].second) + serviceTable(catalogue, groups[group], medium);
    }
    Html lead = Tr::tr("%n service(s)", nullptr, int(catalogue.services().size()));
    if (const int missing = catalogue.undocumentedCount(); missing > 0)
        lead += u" · "_s + link(Address::undocumented().text(), Tr::tr("%n undocumented part(s)", nullptr, missing));
    return page(Tr::tr("Services"), lead, sections);
}

DocPage undocumentedPage(const Catalogue& catalogue, const Medium& medium)
{
    Html rows;
    size_t count = 0;
    for (const ServiceDoc& service : catalogue.services()) {
        for (const Diagnostic* finding : service.undocumented) {
            const Mod& mod = catalogue.index().mod(catalogue.index().resolution().find(finding->mod));
            if (count++ < medium.mostRows)
                rows += row({serviceLink(service), finding->message, placeHtml(mod, finding->location, medium)});
        }
    }
    const QString lead = count == 0 ? Tr::tr("Every contract in this workspace is documented. To keep it so, run %1.")
                                    : Tr::tr("To make these fail a build, run %1.");
    return page(Tr::tr("Undocumented"), Html(lead).arg(code(u"mortise check --deny missing-doc"_s)),
                table({Tr::tr("Service"), Tr::tr("What is missing"), Tr::tr("Where")}, rows) +
                    leftOutHtml(count, medium));
}

DocPage apiPage()
{
    Html body;
    QString group;
    for (const semantics::ApiEntry& entry : semantics::runtimeEnvironment().entries()) {
        if (!entry.isFunction || entry.isStandard)
            continue;
        if (std::exchange(group, entry.group) != entry.group)
            body += heading(2, u"group-"_s + group, apiGroupTitle(group));
        body += heading(3, Address::api(entry.path).anchor,
                        entry.spelling() + element(u"span", entry.signature().sliced(entry.path.size()), u"muted"));
        body += markdownToHtml(entry.doc);
        for (const semantics::ApiEntry::Parameter& parameter : entry.parameters) {
            if (!parameter.doc.isEmpty())
                body += element(u"p", code(parameter.name) + u" "_s + inlineMarkdownToHtml(parameter.doc));
        }
    }
    return page(Tr::tr("Lua API"), Tr::tr("What the runtime gives every Lua mod."), body);
}

DocPage pageNamed(const Catalogue& catalogue, const QString& name, const Medium& medium)
{
    if (name == Address::overview().page)
        return overviewPage(catalogue, medium);
    if (name == Address::undocumented().page)
        return undocumentedPage(catalogue, medium);
    if (name == Address::api().page)
        return apiPage();
    if (const ServiceDoc* service = catalogue.onPage(name))
        return servicePage(catalogue, *service, medium);
    return page(Tr::tr("No such service"), Tr::tr("No mod in this workspace provides it."),
                element(u"p", link(Address::overview().text(), Tr::tr("All services"))));
}

} // namespace mortise::docs
