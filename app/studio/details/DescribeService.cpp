#include "details/Describe.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::studio {
namespace {

using semantics::Link;

/// The bound provider's, or else any mod's.
const Contract* findContract(const Knowledge& known, const QString& service)
{
    const Resolution& resolution = *known.resolution;
    if (const ModIndex bound = resolution.provider(service); bound >= 0)
        return resolution.mod(bound).contract(service);
    return known.analysis ? known.analysis->index.contract(service).contract : nullptr;
}

Html typedNames(const std::vector<TypedName>& names)
{
    QList<Html> parts;
    for (const TypedName& name : names)
        parts += name.name + u": "_s + html::span(u"service", name.type.text());
    return html::join(parts, u", "_s);
}

/// What follows a type's name.
Html meaningOf(const TypedName& definition)
{
    if (definition.type.kind == Type::Kind::Record)
        return Html(u" { "_s) + typedNames(definition.type.fields) + u" }"_s;
    return Html(u" = "_s) + html::span(u"service", definition.type.text());
}

void describeFunction(Page& page, const Contract& contract, const ContractFunction& function)
{
    Html signature = page.link({contract.file, function.range}, html::span(u"name", function.name)) + u"("_s +
                     typedNames(function.args) + u")"_s;
    if (function.returns)
        signature = signature + u" → "_s + html::span(u"service", function.returns->text());
    page.paragraph(html::span(u"code", signature), u"entry");
    if (function.deprecated)
        page.paragraph(Tr::tr("Deprecated. %1").arg(*function.deprecated), u"warning");
    page.markdown(function.doc);
    for (const TypedName& argument : function.args) {
        if (!argument.doc.isEmpty())
            page.row(html::span(u"code", argument.name), argument.doc);
    }
}

void describeContract(Page& page, const Contract& contract)
{
    page.section(Tr::tr("Functions"), contract.functions.size(),
                 [&](size_t row) { describeFunction(page, contract, contract.functions[row]); });
    page.section(Tr::tr("Events"), contract.events.size(), [&](size_t row) {
        const ContractEvent& event = contract.events[row];
        page.row(subjectLink(Subject::topic(contract.id + u'.' + event.name)),
                 event.payload ? html::span(u"code", event.payload->text()) : Html());
        page.markdown(event.doc);
    });
    page.section(Tr::tr("Types"), contract.types.size(), [&](size_t row) {
        const TypedName& type = contract.types[row];
        page.row(html::span(u"code",
                            page.link({contract.file, type.range}, html::span(u"name", type.name)) + meaningOf(type)));
        page.markdown(type.doc);
    });
}

void listLinks(Page& page, const check::Analysis& analysis, std::vector<const Link*> links, Link::Kind kind,
               const QString& title)
{
    std::erase_if(links, [&](const Link* link) { return link->kind != kind; });
    page.section(title, links.size(), [&](size_t row) {
        page.row(subjectLink(Subject::mod(analysis.index.mod(links[row]->mod).id)),
                 placeLink(page, links[row]->location));
    });
}

} // namespace

void describeService(Page& page, const Knowledge& known, const QString& service)
{
    const Resolution& resolution = *known.resolution;
    const Contract* contract = findContract(known, service);
    page.title(service, contract ? Tr::tr("Service · version %1").arg(contract->version.text()) : Tr::tr("Service"));
    if (contract)
        page.markdown(contract->doc);

    std::vector<ModIndex> providers;
    std::vector<std::pair<ModIndex, const Dependency*>> consumers;
    for (ModIndex index = 0; index < ModIndex(resolution.status.size()); ++index) {
        const Mod& mod = resolution.mod(index);
        if (resolution.find(mod.id) != index || resolution.state(index) == ModStatus::State::Unused)
            continue;
        if (mod.providesService(service))
            providers.push_back(index);
        if (const Dependency* dependency = mod.dependency(Dependency::Target::Service, service))
            consumers.emplace_back(index, dependency);
    }
    std::vector<const Link*> links;
    if (known.analysis) {
        links = known.analysis->index.linksTo(Link::Target::Service, service);
        std::ranges::copy(known.analysis->index.linksTo(Link::Target::NamedService, service),
                          std::back_inserter(links));
    }
    const bool inCode = std::ranges::count(links, Link::Kind::Provides, &Link::kind) > 0;
    if (resolution.provider(service) < 0 && !inCode)
        page.paragraph(Tr::tr("No mod that loads provides it."), u"error");

    page.section(Tr::tr("Provided by"), providers.size(), [&](size_t row) {
        const ModIndex provider = providers[row];
        page.row(subjectLink(Subject::mod(resolution.mod(provider).id)),
                 provider == resolution.provider(service) ? html::span(u"success", Tr::tr("bound"))
                 : resolution.loads(provider)             ? Tr::tr("loads, but is not bound")
                                                          : Tr::tr("does not load"));
    });
    if (providers.empty() && inCode)
        listLinks(page, *known.analysis, links, Link::Kind::Provides, Tr::tr("Provided by"));
    if (contract)
        describeContract(page, *contract);
    page.section(Tr::tr("Needed by"), consumers.size(), [&](size_t row) {
        const auto& [mod, dependency] = consumers[row];
        const bool required = dependency->need == Dependency::Need::Required;
        page.row(subjectLink(Subject::mod(resolution.mod(mod).id)),
                 page.link(dependency->location, required ? Tr::tr("requires it") : Tr::tr("can use it")));
    });
    if (known.analysis)
        listLinks(page, *known.analysis, links, Link::Kind::Calls, Tr::tr("Called by"));
}

void describeTopic(Page& page, const Knowledge& known, const QString& topic)
{
    page.title(topic, Tr::tr("Topic"));
    const Contract* contract = findContract(known, topic.section(u'.', 0, 0));
    if (const ContractEvent* event = contract ? contract->event(topic.section(u'.', 1)) : nullptr) {
        page.markdown(event->doc);
        page.section(Tr::tr("Declared by"), 1, [&](size_t) {
            page.row(subjectLink(Subject::service(contract->id)), placeLink(page, {contract->file, event->range}));
        });
        page.section(Tr::tr("Carries"), event->payload ? 1 : 0, [&](size_t) {
            const TypedName* record = event->payload->definition(contract->scope());
            const Html fields = record ? meaningOf(*record) : Html();
            page.row(html::span(u"code", Html(event->payload->text()) + fields));
        });
    }
    if (!known.analysis)
        return;
    const std::vector<const Link*> links = known.analysis->index.linksTo(Link::Target::Topic, topic);
    if (links.empty())
        page.paragraph(Tr::tr("No mod's code spells out this name."), u"muted");
    listLinks(page, *known.analysis, links, Link::Kind::Publishes, Tr::tr("Published by"));
    listLinks(page, *known.analysis, links, Link::Kind::Subscribes, Tr::tr("Subscribers"));
}

} // namespace mortise::studio
