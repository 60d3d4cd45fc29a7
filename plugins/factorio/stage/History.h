#pragma once

#include "Sources.h"

namespace mortise::factorio {

/// Which mod made, changed or removed each prototype.
///
/// Every table in `data.raw` is watched, and knows the prototypes that it is part of. The first write to one keeps a
/// copy of it. After each entry file, only the prototypes of the written tables are compared with those copies.
class History {
public:
    struct Change {
        enum class What : uint8_t { Made, Changed, Removed };

        What what;
        /// In the mod that did it.
        Place place;
        std::vector<std::string> fields;
    };
    struct Prototype {
        std::string type;
        std::string name;
        /// Null once it is removed.
        Table* table = nullptr;
        std::vector<Change> changes;
        /// Where each string was put into one of its tables, after the file that made that table.
        std::map<std::string, Place, std::less<>> assigned;
    };

    /// `kept` is a table that the collector reaches.
    History(VmHost& host, const Sources& sources, Table& kept);

    void willWrite(Table& table, const TValue& key);
    /// Puts down to this entry file all that has happened to `data.raw` since the last one.
    void update(Table* raw, const SourceFile& entry);

    const std::vector<Prototype>& prototypes() const { return m_prototypes; }

private:
    struct Written {
        Table* before = nullptr;
        Place first;
        /// By the key's bits.
        std::unordered_map<const void*, Place> places;
    };
    /// A link in the list of prototypes that a table is part of. Tables with the same list share its links.
    struct Owner {
        uint32_t prototype;
        uint32_t next;
    };
    class Comparison;

    const Table* before(const Table* table) const;
    Place placeOfWrite(const Table* table, const TValue& key, Place otherwise) const;
    void forEachPair(const Table* old, Table* now, const auto& visit);
    void adopt(Table& table, uint32_t prototype);
    void followWrites(Table& table, const Written& written, std::set<uint32_t>& touched);
    void compare(uint32_t prototype, const Table* old, Place place);

    VmHost* m_host;
    const Sources* m_sources;
    Table* m_kept;
    Table* m_raw = nullptr;
    std::vector<Prototype> m_prototypes;
    /// By type, a zero byte and name.
    std::unordered_map<std::string, uint32_t> m_indexes;
    std::vector<Owner> m_owners{1};
    std::unordered_map<const Table*, Written> m_written;
    std::vector<Table*> m_writeOrder;
};

} // namespace mortise::factorio
