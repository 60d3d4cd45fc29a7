#include "base/Text.h"
#include "base/Tr.h"
#include "docs/Comparison.h"
#include "docs/Pages.h"
#include "edit/ContractText.h"
#include "edit/LuaText.h"
#include "markup/Markdown.h"
#include "semantics/ArgumentType.h"

namespace mortise::docs {
namespace {

using namespace html;
using semantics::HeldContract;
using semantics::Link;

class ServicePage {
public:
    ServicePage(const Catalogue& catalogue, const ServiceDoc& service, const Medium& medium)
        : m_catalogue(catalogue), m_index(catalogue.index()), m_service(service), m_medium(medium)
    {
        for (const Link* link : service.links)
            m_links[{link->kind, link->target == Link::Target::Topic ? link->name : link->member}].push_back(link);
    }

    Html body() const
    {
        const bool isNamed = m_service.kind == ServiceDoc::Kind::Named;
        return heading(1, u"top"_s, m_service.id) + element(u"p", facts(), u"muted") + introduction() + contents() +
               m_medium.graph(m_service) + section(u"calling"_s, Tr::tr("Calling it"), isNamed ? namedCall() : Html()) +
               section(u"functions"_s, Tr::tr("Functions"), each(&Contract::functions)) +
               section(u"events"_s, Tr::tr("Events"), each(&Contract::events)) +
               section(u"types"_s, Tr::tr("Types"), each(&Contract::types)) +
               section(u"providers"_s, Tr::tr("Providers"), providers()) +
               section(u"comparison"_s, Tr::tr("The providers side by side"), comparisonHtml(m_index, m_service)) +
               section(u"users"_s, Tr::tr("Users"), users());
    }

private:
    static Html section(const QString& anchor, const QString& title, const Html& inner)
    {
        return inner.isEmpty() ? inner : heading(2, anchor, title) + inner;
    }

    static Html note(const QString& sentence, QStringView cssClass = u"muted")
    {
        return element(u"p", sentence, cssClass);
    }

    bool hasContract() const { return m_service.kind == ServiceDoc::Kind::Contract; }
    Html place(ModIndex mod, const Location& location) const { return placeHtml(m_index.mod(mod), location, m_medium); }

    LinkFinder finder() const
    {
        return
            [this](const QString& name) { return m_catalogue.addressOf(name, &m_service).value_or(Address()).text(); };
    }

    Html doc(const QString& markdown) const
    {
        if (hasContract() && markdown.trimmed().isEmpty())
            return note(Tr::tr("Not documented yet."));
        return markdownToHtml(markdown, finder());
    }

    QString facts() const
    {
        QStringList parts{hasContract() ? Tr::tr("Service, version %1").arg(m_service.contract()->version.text())
                          : m_service.kind == ServiceDoc::Kind::Code ? Tr::tr("Remote interface")
                                                                     : Tr::tr("Named service")};
        parts += Tr::tr("from %1").arg(m_index.mod(m_service.providers.front().mod).id);
        return parts.join(u" · "_s);
    }

    Html introduction() const
    {
        if (!hasContract())
            return note(Tr::tr("It has no contract. This page shows what its code reveals."));
        if (!m_service.contract()->usable)
            return note(Tr::tr("Its contract cannot be read. 'mortise check' says why."), u"warning");
        const bool isStandIn = m_index.mod(m_service.providers.front().mod).origin == Mod::Origin::Bundled;
        return doc(m_service.contract()->doc) +
               (isStandIn
                    ? note(Tr::tr("This is a stand-in. The game's own functions are not published, and may differ."),
                           u"warning")
                    : Html()) +
               m_medium.snippet(Tr::tr("In your manifest. If your mod can do without it, write MODULE_USES."),
                                u"MODULE_SERVICES: "_s + m_service.id);
    }

    Html contents() const
    {
        QList<Html> links;
        for (const auto& [held, function] : membersOf(m_service, &Contract::functions))
            links += link(Address::function(m_service.id, function->name).text(), function->name + u"()"_s);
        for (const auto& [held, event] : membersOf(m_service, &Contract::events))
            links += link(Address::event(m_service.id, event->name).text(), event->name, u"topic");
        if (m_service.providers.size() > 1 && hasContract())
            links += link(Address::service(m_service.id).page + u"#comparison"_s, Tr::tr("Compare providers"));
        return links.size() < 2 ? Html() : element(u"p", join(links, u" \u00a0·\u00a0 "_s), u"contents");
    }

    Html typeHtml(const Type& type) const
    {
        const auto pieceHtml = [&](const QString& piece, const Type* word) -> Html {
            if (!word)
                return piece;
            const ServiceDoc* owner = m_catalogue.find(word->service);
            const auto defines = [&](const HeldContract& held) {
                return held.contract && held.contract->type(word->name);
            };
            return owner && std::ranges::any_of(owner->providers, defines)
                       ? link(Address::record(owner->id, word->name).text(), piece)
                       : span(u"type", piece);
        };
        return Html::trusted(
            type.text([&](const QString& piece, const Type* word) { return pieceHtml(piece, word).markup(); }));
    }

    Html sites(const QString& sentence, Link::Kind kind, const QString& name) const
    {
        const std::vector<const Link*> links = m_links.value({kind, name});
        QList<Html> places;
        for (const Link* link : std::span(links).first(std::min(links.size(), m_medium.mostRows)))
            places += place(link->mod, link->location);
        if (places.isEmpty())
            return {};
        return element(u"p", Html(sentence).arg(join(places, u", "_s)), u"sites") + leftOutHtml(links.size(), m_medium);
    }

    Html namedCall() const
    {
        return m_medium.snippet(u"Lua"_s, u"local result = call_service(%1, value)"_s.arg(quotedString(m_service.id))) +
               sites(Tr::tr("Provided at %1"), Link::Kind::Provides, {}) +
               sites(Tr::tr("Called at %1"), Link::Kind::Calls, {});
    }

    template <class Member>
    Html each(std::vector<Member> Contract::* list) const
    {
        const auto members = membersOf(m_service, list);
        Html all;
        for (const auto& [held, member] : members) {
            all += describe(held, *member);
            if (held.contract != m_service.contract())
                all += note(Tr::tr("%1 has this, but the provider in force does not.").arg(m_index.mod(held.mod).id),
                            u"warning");
        }
        return all;
    }

    Html describe(const HeldContract& held, const ContractFunction& function) const
    {
        QList<Html> parameters;
        Html rows;
        for (const TypedName& argument : function.args) {
            parameters += argument.name + (hasContract() ? u": "_s + typeHtml(argument.type) : Html());
            if (!argument.doc.isEmpty())
                rows += row({code(argument.name), inlineMarkdownToHtml(argument.doc, finder())});
        }
        const Html result = function.returns ? u" → "_s + typeHtml(*function.returns) : Html();
        Html all =
            heading(3, Address::function(m_service.id, function.name).anchor,
                    function.name + element(u"span", u"("_s + join(parameters, u", "_s) + u")"_s + result, u"muted"));
        if (function.deprecated)
            all += note(Tr::tr("Deprecated. %1").arg(*function.deprecated), u"warning");
        all += doc(function.doc) + table({Tr::tr("Argument"), Tr::tr("Meaning")}, rows);
        if (hasContract()) {
            all += m_medium.snippet(u"Lua"_s, callSnippet(m_service.id, function));
            all += m_medium.snippet(Tr::tr("Scene effect"),
                                    effectSnippet(*held.contract, function, scopeOf(*held.contract, m_index)));
        } else {
            all += m_medium.snippet(u"Lua"_s, remoteCallSnippet(m_service.id, function));
        }
        if (const std::optional<Location> code = m_index.implementation(held.mod, *held.contract, function.name))
            all += element(u"p", Html(Tr::tr("Implemented at %1")).arg(place(held.mod, *code)), u"sites");
        return all + sites(Tr::tr("Called at %1"), Link::Kind::Calls, function.name);
    }

    Html describe(const HeldContract&, const ContractEvent& event) const
    {
        const QString topic = m_service.id + u'.' + event.name;
        const Html payload = event.payload ? element(u"span", u": "_s + typeHtml(*event.payload), u"muted") : Html();
        return heading(3, Address::event(m_service.id, event.name).anchor, topic + payload) + doc(event.doc) +
               m_medium.snippet(u"Lua"_s, subscribeSnippet(topic, event.payload)) +
               sites(Tr::tr("Published at %1"), Link::Kind::Publishes, topic) +
               sites(Tr::tr("Subscribed to at %1"), Link::Kind::Subscribes, topic);
    }

    Html describe(const HeldContract&, const TypedName& definition) const
    {
        const Type& type = definition.type;
        const QString anchor = Address::record(m_service.id, definition.name).anchor;
        if (type.kind != Type::Kind::Record)
            return heading(3, anchor, definition.name + element(u"span", u" = "_s + typeHtml(type), u"muted")) +
                   markdownToHtml(definition.doc, finder());
        const bool hasDocs = std::ranges::any_of(type.fields, [](const TypedName& one) { return !one.doc.isEmpty(); });
        const qsizetype columns = hasDocs ? 3 : 2;
        Html rows;
        for (const TypedName& field : type.fields)
            rows += row(
                QList<Html>{code(field.name), typeHtml(field.type), inlineMarkdownToHtml(field.doc, finder())}.first(
                    columns));
        return heading(3, anchor, definition.name) + markdownToHtml(definition.doc, finder()) +
               table(QStringList{Tr::tr("Field"), Tr::tr("Type"), Tr::tr("Meaning")}.first(columns), rows);
    }

    QString stateOf(ModIndex mod) const
    {
        const Resolution& resolution = m_index.resolution();
        if (resolution.state(mod) == ModStatus::State::Refused)
            return Tr::tr("Refused. %1").arg(resolution.status[size_t(mod)].refusal->reason);
        if (resolution.state(mod) == ModStatus::State::Disabled)
            return Tr::tr("Disabled");
        if (!resolution.loads(mod))
            return Tr::tr("Joins when a mod asks for it");
        return !hasContract()                             ? Tr::tr("Loads")
               : resolution.provider(m_service.id) == mod ? Tr::tr("Bound")
                                                          : Tr::tr("Loads, but is not bound");
    }

    Html providers() const
    {
        Html rows;
        for (const auto& [mod, contract] : m_service.providers)
            rows +=
                row({element(u"b", m_index.mod(mod).id), stateOf(mod),
                     place(mod, contract ? Location{contract->file, contract->idRange} : m_index.mod(mod).location())});
        return table({Tr::tr("Mod"), Tr::tr("State"), Tr::tr("Declared at")}, rows);
    }

    Html users() const
    {
        Html rows;
        for (const auto& [mod, need] :
             std::span(m_service.users).first(std::min(m_service.users.size(), m_medium.mostRows))) {
            const QString how = !need ? Tr::tr("Calls it")
                                : need->need == Dependency::Need::Required
                                    ? Tr::tr("Requires %1").arg(need->text())
                                    : Tr::tr("Uses %1 if it is there").arg(need->text());
            rows += row({element(u"b", m_index.mod(mod).id), how, need ? place(mod, need->location) : Html()});
        }
        return table({Tr::tr("Mod"), Tr::tr("Need"), Tr::tr("Declared at")}, rows) +
               leftOutHtml(m_service.users.size(), m_medium);
    }

    const Catalogue& m_catalogue;
    const semantics::Index& m_index;
    const ServiceDoc& m_service;
    const Medium& m_medium;
    /// By their kind, and their function or topic.
    QMap<std::pair<Link::Kind, QString>, std::vector<const Link*>> m_links;
};

} // namespace

DocPage servicePage(const Catalogue& catalogue, const ServiceDoc& service, const Medium& medium)
{
    return {service.id, ServicePage(catalogue, service, medium).body()};
}

} // namespace mortise::docs
