#include "docs/Pages.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "docs/PageParts.h"
#include "edit/ContractText.h"
#include "markup/Markdown.h"
#include "semantics/CodeHost.h"

namespace mortise::docs {
namespace {

using namespace html;

QString apiGroupTitle(const QString& group)
{
    const QHash<QString, QString> titles{{u"bus"_s, Tr::tr("Events and named services")},
                                         {u"game"_s, Tr::tr("Contract services and scenes")},
                                         {u"hooks"_s, Tr::tr("Hooks")},
                                         {u"standard"_s, Tr::tr("The standard library")},
                                         {u"systems"_s, Tr::tr("Systems")}};
    return titles.value(group, group);
}

DocPage undocumentedPage(const DocIndex& docs, const Medium& medium)
{
    const Html rows = rowsOf(docs.undocumented(), medium, [&](const MissingDoc& missing) {
        return row({docs.find(missing.service) ? link(Address::service(missing.service).text(), missing.service)
                                               : modLink(docs, missing.mod),
                    missing.message, placeHtml(docs.index().mod(missing.mod), missing.location, medium)});
    });
    const QString lead = rows.isEmpty()
                             ? Tr::tr("Every contract in this workspace is documented. To keep it so, run %1.")
                             : Tr::tr("To make these fail a build, run %1.");
    return page(Tr::tr("Undocumented"), Html(lead).arg(code(u"mortise check --deny missing-doc"_s)),
                listing({Tr::tr("Service"), Tr::tr("What is missing"), Tr::tr("Where")}, rows) +
                    leftOutHtml(docs.undocumented().size(), medium));
}

DocPage topicPage(const DocIndex& docs, const TopicDoc& topic, const Medium& medium)
{
    using Kind = semantics::Link::Kind;
    const Html publishers = placesByMod(docs, placesOf(topic.links, Kind::Publishes), medium);
    return page(topic.name, Tr::tr("Topic"),
                note(publishers.isEmpty() ? Tr::tr("No mod's code spells out that it publishes this.")
                                          : Tr::tr("It has no contract. This page is inferred from the code."),
                     u"inferred") +
                    section(u"payload"_s, Tr::tr("Payload"), payloadHtml(docs.index(), topic.links, Kind::Publishes)) +
                    medium.snippet(u"Lua"_s, subscribeSnippet(topic.name, {})) +
                    section(u"publishers"_s, Tr::tr("Publishers"), publishers) +
                    section(u"subscribers"_s, Tr::tr("Subscribers"),
                            placesByMod(docs, placesOf(topic.links, Kind::Subscribes), medium)));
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

} // namespace

std::vector<std::pair<Address, QString>> mainPages(const DocIndex& docs)
{
    std::vector<std::pair<Address, QString>> pages{{Address::overview(), Tr::tr("Overview")}};
    if (docs.hasLuaApi())
        pages.emplace_back(Address::api(), Tr::tr("Lua API"));
    if (docs.hasContracts())
        pages.emplace_back(Address::undocumented(), Tr::tr("Undocumented"));
    return pages;
}

std::vector<PageSource> pagesOf(const DocIndex& docs)
{
    using std::bind_front, std::cref;
    std::vector<PageSource> pages{{Address::overview().page, bind_front(overviewPage, cref(docs))}};
    if (docs.hasLuaApi())
        pages.push_back({Address::api().page, [](const Medium&) { return apiPage(); }});
    if (docs.hasContracts())
        pages.push_back({Address::undocumented().page, bind_front(undocumentedPage, cref(docs))});
    for (const ServiceDoc& service : docs.services())
        pages.push_back({Address::service(service.id).page, bind_front(servicePage, cref(docs), cref(service))});
    for (const TopicDoc& topic : docs.topics())
        pages.push_back({Address::topic(topic.name).page, bind_front(topicPage, cref(docs), cref(topic))});
    for (const ModDoc& mod : docs.mods())
        pages.push_back({Address::mod(docs.index().mod(mod.mod).id).page, bind_front(modPage, cref(docs), cref(mod))});
    return pages;
}

DocPage pageNamed(const DocIndex& docs, const QString& name, const Medium& medium)
{
    for (const PageSource& source : pagesOf(docs)) {
        if (source.name == name)
            return source.write(medium);
    }
    return page(Tr::tr("No such page"), Tr::tr("Nothing in this workspace has that name."),
                element(u"p", link(Address::overview().text(), Tr::tr("Overview"))));
}

} // namespace mortise::docs
