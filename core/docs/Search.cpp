#include "docs/Search.h"

#include "base/Match.h"
#include "base/Text.h"
#include "edit/ContractText.h"
#include "markup/Markdown.h"
#include "semantics/CodeHost.h"

#include <QRegularExpression>

namespace mortise::docs {
namespace {

using Kind = SearchEntry::Kind;

/// The words of a query, without the punctuation of a call. site.js has the same rule.
QStringList wordsOf(const QString& query)
{
    static const QRegularExpression between(uR"(\bservices\.(?=\S)|[.:]*(?:[\s(),"'→]|$))"_s);
    return query.toLower().replace(u':', u'.').split(between, Qt::SkipEmptyParts);
}

} // namespace

QString plainSummary(const QString& markdown)
{
    return firstParagraph(markdown).remove(u'`').remove(u"**"_s);
}

SearchIndex::SearchIndex(const DocIndex& docs)
{
    for (const ServiceDoc& service : docs.services())
        addService(docs, service);
    for (const TopicDoc& topic : docs.topics())
        add(Kind::Event, topic.name, {}, {}, Address::topic(topic.name));
    for (const ModDoc& mod : docs.mods())
        addMod(docs.index().mod(mod.mod), mod);
    for (const semantics::ApiEntry& entry : semantics::runtimeEnvironment().entries()) {
        if (docs.hasLuaApi() && entry.isFunction && !entry.isStandard)
            add(Kind::Api, entry.spelling(), entry.doc, entry.signature(), Address::api(entry.path));
    }
}

void SearchIndex::add(Kind kind, const QString& title, const QString& doc, const QString& details,
                      const Address& address)
{
    QString words = QString(title + u' ' + details + u' ' + doc).simplified().toLower().replace(u':', u'.');
    m_entries.push_back({kind, title, plainSummary(doc), std::move(words), address});
}

void SearchIndex::addMod(const Mod& mod, const ModDoc& doc)
{
    add(Kind::Mod, mod.id, mod.description, mod.name, Address::mod(mod.id));
    for (const FunctionDoc& function : doc.functions) {
        const semantics::ApiEntry& entry = function.entry;
        const QString signature = entry.signature();
        add(Kind::Function, entry.spelling(), entry.doc, signature + u' ' + mod.id,
            Address::modFunction(mod.id, entry.path));
        // Several mods may offer one name.
        QString& summary = m_entries.back().summary;
        summary = mod.id + u" · "_s + (summary.isEmpty() ? signature.sliced(entry.path.size()) : summary);
    }
}

void SearchIndex::addService(const DocIndex& docs, const ServiceDoc& service)
{
    QString details;
    for (const semantics::HeldContract& held : service.providers) {
        const bool isRival = held.contract != service.contract();
        details += docs.index().mod(held.mod).id + u' ' + (isRival ? held.contract->doc + u' ' : QString());
    }
    if (service.kind == ServiceDoc::Kind::Named)
        details += u"call_service"_s;
    add(Kind::Service, service.id, service.contract() ? service.contract()->doc : QString(), details,
        Address::service(service.id));

    const QString prefix = service.id + u'.';
    for (const auto& [held, function] : membersOf(service, &Contract::functions)) {
        details = signature(*function) + u' ' + function->deprecated.value_or(QString());
        for (const TypedName& argument : function->args)
            details += u' ' + argument.doc;
        if (service.kind == ServiceDoc::Kind::Code)
            details += u" remote.call"_s;
        add(Kind::Function, prefix + function->name, function->doc + service.inferred.value(function->name).doc,
            details, Address::function(service.id, function->name));
    }
    for (const auto& [held, event] : membersOf(service, &Contract::events))
        add(Kind::Event, prefix + event->name, event->doc, event->payload ? event->payload->text() : QString(),
            Address::event(service.id, event->name));
    for (const auto& [held, record] : membersOf(service, &Contract::types)) {
        details = record->type.text();
        for (const TypedName& field : record->type.fields)
            details += u' ' + field.doc;
        add(Kind::Record, prefix + record->name, record->doc.isEmpty() ? record->type.text() : record->doc, details,
            Address::record(service.id, record->name));
    }
}

std::vector<const SearchEntry*> SearchIndex::find(const QString& query, size_t most) const
{
    const QStringList words = wordsOf(query);
    std::vector<std::pair<int, const SearchEntry*>> ranked;
    for (const SearchEntry& entry : m_entries) {
        if (words.isEmpty() ||
            !std::ranges::all_of(words, [&](const QString& word) { return entry.words.contains(word); }))
            continue;
        int total = 0;
        for (const QString& word : words)
            total += int(matchName(QString(entry.title).replace(u':', u'.'), word));
        ranked.emplace_back(total, &entry);
    }
    std::ranges::sort(ranked);
    std::vector<const SearchEntry*> found;
    for (size_t at = 0; at < std::min(most, ranked.size()); ++at)
        found.push_back(ranked[at].second);
    return found;
}

} // namespace mortise::docs
