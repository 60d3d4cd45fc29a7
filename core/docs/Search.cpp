#include "docs/Search.h"

#include "base/Match.h"
#include "base/Text.h"
#include "edit/ContractText.h"
#include "markup/Markdown.h"
#include "semantics/CodeHost.h"

namespace mortise::docs {
namespace {

using Kind = SearchEntry::Kind;

} // namespace

QString plainSummary(const QString& markdown)
{
    return firstParagraph(markdown).remove(u'`').remove(u"**"_s);
}

SearchIndex::SearchIndex(const Catalogue& catalogue)
{
    for (const ServiceDoc& service : catalogue.services())
        addService(catalogue, service);
    for (const semantics::ApiEntry& entry : semantics::runtimeEnvironment().entries()) {
        if (entry.isFunction && !entry.isStandard)
            add(Kind::Api, entry.spelling(), entry.doc, entry.signature(), Address::api(entry.path));
    }
}

void SearchIndex::add(Kind kind, const QString& title, const QString& doc, const QString& details,
                      const Address& address)
{
    m_entries.push_back(
        {kind, title, plainSummary(doc), QString(title + u' ' + details + u' ' + doc).simplified().toLower(), address});
}

void SearchIndex::addService(const Catalogue& catalogue, const ServiceDoc& service)
{
    QString details;
    for (const semantics::HeldContract& held : service.providers) {
        const bool isRival = held.contract != service.contract();
        details += catalogue.index().mod(held.mod).id + u' ' + (isRival ? held.contract->doc + u' ' : QString());
    }
    add(Kind::Service, service.id, service.contract() ? service.contract()->doc : QString(), details,
        Address::service(service.id));

    const QString prefix = service.id + u'.';
    for (const auto& [held, function] : membersOf(service, &Contract::functions)) {
        details = signature(*function) + u' ' + function->deprecated.value_or(QString());
        for (const TypedName& argument : function->args)
            details += u' ' + argument.doc;
        add(Kind::Function, prefix + function->name, function->doc, details,
            Address::function(service.id, function->name));
    }
    for (const auto& [held, event] : membersOf(service, &Contract::events))
        add(Kind::Event, prefix + event->name, event->doc, {}, Address::event(service.id, event->name));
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
    const QStringList words = query.toLower().simplified().split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, const SearchEntry*>> ranked;
    for (const SearchEntry& entry : m_entries) {
        if (words.isEmpty() ||
            !std::ranges::all_of(words, [&](const QString& word) { return entry.words.contains(word); }))
            continue;
        int total = 0;
        for (const QString& word : words)
            total += int(matchName(entry.title, word));
        ranked.emplace_back(total, &entry);
    }
    std::ranges::sort(ranked);
    std::vector<const SearchEntry*> found;
    for (size_t at = 0; at < std::min(most, ranked.size()); ++at)
        found.push_back(ranked[at].second);
    return found;
}

} // namespace mortise::docs
