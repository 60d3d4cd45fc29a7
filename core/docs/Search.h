#pragma once

#include "docs/DocIndex.h"

namespace mortise::docs {

struct SearchEntry {
    enum class Kind : uint8_t { Service, Function, Event, Record, Api, Mod };

    Kind kind = Kind::Service;
    /// Such as "tides.level".
    QString title;
    /// A line of plain text.
    QString summary;
    /// All that it can be found by, in lower case and with dots for colons.
    QString words;
    Address address;
};

/// Full-text search of the docs.
class SearchIndex {
public:
    explicit SearchIndex(const DocIndex& docs);

    const std::vector<SearchEntry>& entries() const { return m_entries; }
    /// The entries that hold every word of the query in any letter case, those with it in their titles first.
    /// A name may be written as a page shows it, such as "Services.tides.level(port)".
    std::vector<const SearchEntry*> find(const QString& query, size_t most) const;

private:
    void add(SearchEntry::Kind kind, const QString& title, const QString& doc, const QString& details,
             const Address& address);
    void addService(const DocIndex& docs, const ServiceDoc& service);
    void addMod(const Mod& mod, const ModDoc& doc);

    std::vector<SearchEntry> m_entries;
};

/// The first paragraph of a doc, without the marks of its emphasis and code.
QString plainSummary(const QString& markdown);

} // namespace mortise::docs
