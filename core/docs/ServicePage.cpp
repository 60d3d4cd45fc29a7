#include "base/Text.h"
#include "base/Tr.h"
#include "docs/Comparison.h"
#include "docs/PageParts.h"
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
    ServicePage(const DocIndex& docs, const ServiceDoc& service, const Medium& medium)
        : m_docs(docs), m_index(docs.index()), m_service(service), m_medium(medium)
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
               section(u"types"_s, Tr::tr("Types"), each(&Contract::types) + gameTypes()) +
               section(u"providers"_s, Tr::tr("Providers"), providers()) +
               section(u"comparison"_s, Tr::tr("The providers side by side"), comparisonHtml(m_index, m_service)) +
               section(u"users"_s, Tr::tr("Users"), users());
    }

private:
    bool hasContract() const { return m_service.kind == ServiceDoc::Kind::Contract; }
    Html place(ModIndex mod, const Location& location) const { return placeHtml(m_index.mod(mod), location, m_medium); }

    LinkFinder finder() const
    {
        return [this](const QString& name) { return m_docs.addressOf(name, &m_service).value_or(Address()).text(); };
    }

    Html doc(const QString& markdown) const
    {
        if (hasContract() && markdown.trimmed().isEmpty())
            return note(Tr::tr("Not documented yet."));
        return markdownToHtml(markdown, finder());
    }

    Html facts() const
    {
        const Html kind = hasContract() ? Tr::tr("Service, version %1").arg(m_service.contract()->version.text())
                          : m_service.kind == ServiceDoc::Kind::Code ? Tr::tr("Remote interface")
                                                                     : Tr::tr("Named service");
        return kind + u" · "_s + Html(Tr::tr("from %1")).arg(modLink(m_docs, m_service.providers.front().mod));
    }

    Html introduction() const
    {
        if (!hasContract())
            return note(Tr::tr("It has no contract. This page is inferred from the code."), u"inferred");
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
            if (word->gameType)
                return link(Address::service(m_service.id).page + u'#' + gameTypeAnchor(*word->gameType), piece);
            const ServiceDoc* owner = m_docs.find(word->service);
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

    Html sites(const QString& title, Link::Kind kind, const QString& name) const
    {
        const Html places = placesByMod(m_docs, placesOf(m_links.value({kind, name}), kind), m_medium);
        return places.isEmpty() ? places : note(title, u"label") + places;
    }

    Html namedCall() const
    {
        const Html value = payloadHtml(m_index, m_service.links, Link::Kind::Calls);
        return m_medium.snippet(u"Lua"_s, u"local result = call_service(%1, value)"_s.arg(quotedString(m_service.id))) +
               (value.isEmpty() ? value : note(Tr::tr("What its callers pass"), u"label") + value) +
               sites(Tr::tr("Provided by"), Link::Kind::Provides, {}) +
               sites(Tr::tr("Called by"), Link::Kind::Calls, {});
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
        const auto inferred = m_service.inferred.constFind(function.name);
        all += inferred == m_service.inferred.cend() ? doc(function.doc) : commentHtml(*inferred, finder());
        all += listing({Tr::tr("Argument"), Tr::tr("Meaning")}, rows);
        if (hasContract()) {
            all += m_medium.snippet(u"Lua"_s, callSnippet(m_service.id, function));
            all += m_medium.snippet(Tr::tr("Scene effect"),
                                    effectSnippet(*held.contract, function, scopeOf(*held.contract, m_index)));
        } else {
            all += m_medium.snippet(u"Lua"_s, remoteCallSnippet(m_service.id, function));
        }
        if (const std::optional<Location> code = m_index.implementation(held.mod, *held.contract, function.name))
            all += element(u"p", Html(Tr::tr("Implemented at %1")).arg(place(held.mod, *code)), u"sites");
        return all + sites(Tr::tr("Called by"), Link::Kind::Calls, function.name);
    }

    Html describe(const HeldContract&, const ContractEvent& event) const
    {
        const QString topic = m_service.id + u'.' + event.name;
        const Html payload = event.payload ? element(u"span", u": "_s + typeHtml(*event.payload), u"muted") : Html();
        return heading(3, Address::event(m_service.id, event.name).anchor, topic + payload) + doc(event.doc) +
               m_medium.snippet(u"Lua"_s, subscribeSnippet(topic, event.payload)) +
               sites(Tr::tr("Published by"), Link::Kind::Publishes, topic) +
               sites(Tr::tr("Subscribers"), Link::Kind::Subscribes, topic);
    }

    static QString gameTypeAnchor(const TypedName& definition) { return u"game-type-"_s + definition.name; }

    /// The game's own types that its contracts name.
    Html gameTypes() const
    {
        QMap<QString, const TypedName*> named;
        const auto add = [&](const Type& word) {
            if (word.gameType)
                named.insert(word.gameType->name, word.gameType);
        };
        for (const HeldContract& held : m_service.providers) {
            if (held.contract)
                held.contract->forEachType([&](const Type& type) { type.forEachName(add); });
        }
        Html all;
        for (const TypedName* definition : std::as_const(named))
            all += describeType(gameTypeAnchor(*definition), *definition) + note(Tr::tr("It comes with the game."));
        return all;
    }

    Html describe(const HeldContract&, const TypedName& definition) const
    {
        return describeType(Address::record(m_service.id, definition.name).anchor, definition);
    }

    Html describeType(const QString& anchor, const TypedName& definition) const
    {
        const Type& type = definition.type;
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
               listing(QStringList{Tr::tr("Field"), Tr::tr("Type"), Tr::tr("Meaning")}.first(columns), rows);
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
                row({element(u"b", modLink(m_docs, mod)), stateOf(mod),
                     place(mod, contract ? Location{contract->file, contract->idRange} : m_index.mod(mod).location())});
        return listing({Tr::tr("Mod"), Tr::tr("State"), Tr::tr("Declared at")}, rows);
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
            rows += row({element(u"b", modLink(m_docs, mod)), how, need ? place(mod, need->location) : Html()});
        }
        return listing({Tr::tr("Mod"), Tr::tr("Need"), Tr::tr("Declared at")}, rows) +
               leftOutHtml(m_service.users.size(), m_medium);
    }

    const DocIndex& m_docs;
    const semantics::Index& m_index;
    const ServiceDoc& m_service;
    const Medium& m_medium;
    /// By their kind, and their function or topic.
    QMap<std::pair<Link::Kind, QString>, std::vector<const Link*>> m_links;
};

} // namespace

DocPage servicePage(const DocIndex& docs, const ServiceDoc& service, const Medium& medium)
{
    return {service.id, ServicePage(docs, service, medium).body()};
}

} // namespace mortise::docs
