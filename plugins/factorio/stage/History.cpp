#include "History.h"

#include "Values.h"
#include "vm/Tables.h"

#include <cmath>

namespace mortise::factorio {

/// Finds the fields in which a prototype differs from what it was before this entry file.
class History::Comparison {
public:
    explicit Comparison(const History& history) : m_history(history) {}

    void compare(const Table& old, const Table& now, Place place)
    {
        const std::pair pair(&old, &now);
        if (m_open.size() >= mostDepth || std::ranges::count(m_open, pair))
            return;
        m_open.push_back(pair);
        const Table& was = *m_history.before(&old);
        tables::forEach(now, [&](const TValue& key, const TValue& value) {
            if (&was != &now)
                compareField(key, tables::get(was, key), value, m_history.placeOfWrite(&now, key, place));
            else if (value.toTable())
                compareField(key, value, value, place);
        });
        if (&was != &now) {
            tables::forEach(was, [&](const TValue& key, const TValue& value) {
                if (tables::get(now, key).isNil())
                    compareField(key, value, {}, m_history.placeOfWrite(&now, key, place));
            });
        }
        m_open.pop_back();
    }

    Change change{Change::What::Changed};

private:
    // These end the comparison of tables that hold each other in very many ways.
    static constexpr size_t mostDepth = 64;
    static constexpr size_t mostSteps = 5'000'000;
    static constexpr size_t mostFields = 1000;

    void compareField(const TValue& key, const TValue& old, const TValue& now, Place place)
    {
        if (++m_steps > mostSteps || change.fields.size() >= mostFields)
            return;
        const auto isNan = [](const TValue& value) { return value.tag == TValue::Number && std::isnan(value.number); };
        m_path.push_back(key);
        if (old.toTable() && now.toTable()) {
            compare(*old.table, *now.table, place);
        } else if (!tables::isSame(old, now) && !(isNan(old) && isNan(now))) {
            std::string path;
            for (const TValue& step : m_path)
                path += pathStep(step);
            change.place = change.fields.empty() ? place : change.place;
            change.fields.push_back(path.erase(0, path.starts_with('.')));
        }
        m_path.pop_back();
    }

    const History& m_history;
    std::vector<std::pair<const Table*, const Table*>> m_open;
    std::vector<TValue> m_path;
    size_t m_steps = 0;
};

History::History(VmHost& host, const Sources& sources, Table& kept) : m_host(&host), m_sources(&sources), m_kept(&kept)
{
}

void History::willWrite(Table& table, const TValue& key)
{
    const Place place = m_host->currentPlace();
    auto written = m_written.find(&table);
    if (written == m_written.end()) {
        Table* copy = tables::shallowCopy(m_host->state, table);
        tables::append(m_host->state, *m_kept, TValue::of(copy));
        tables::append(m_host->state, *m_kept, TValue::of(&table));
        written = m_written.emplace(&table, Written{copy, place}).first;
        m_writeOrder.push_back(&table);
    }
    constexpr size_t mostPlaces = 100'000;
    if (written->second.places.size() < mostPlaces)
        written->second.places[key.pointer] = place;
}

const Table* History::before(const Table* table) const
{
    const auto written = m_written.find(table);
    return written == m_written.end() ? table : written->second.before;
}

Place History::placeOfWrite(const Table* table, const TValue& key, Place otherwise) const
{
    const auto written = m_written.find(table);
    if (written == m_written.end())
        return otherwise;
    const auto place = written->second.places.find(key.pointer);
    return place == written->second.places.end() ? written->second.first : place->second;
}

/// Calls `visit(key, old, now)` for each name under which either of the two holds a table, and watches `now`.
void History::forEachPair(const Table* old, Table* now, const auto& visit)
{
    old = before(old);
    if (now) {
        now->watcher = m_host;
        tables::forEach(*now, [&](const TValue& key, const TValue& value) {
            if (key.isString() && value.toTable())
                visit(key, old ? tables::get(*old, key).toTable() : nullptr, value.table);
        });
    }
    if (old && old != now) {
        tables::forEach(*old, [&](const TValue& key, const TValue& value) {
            if (key.isString() && value.toTable() && !(now && tables::get(*now, key).toTable()))
                visit(key, value.table, nullptr);
        });
    }
}

void History::adopt(Table& table, uint32_t prototype)
{
    // Most tables of a prototype have had the same list so far, and so get the same new one.
    uint32_t oldList = UINT32_MAX;
    std::vector<Table*> waiting{&table};
    while (!waiting.empty()) {
        Table& next = *waiting.back();
        waiting.pop_back();
        if (next.owners && m_owners[next.owners].prototype == prototype)
            continue;
        if (std::exchange(oldList, next.owners) != next.owners)
            m_owners.push_back({prototype, next.owners});
        next.owners = uint32_t(m_owners.size() - 1);
        next.watcher = m_host;
        tables::forEach(next, [&](const TValue&, const TValue& value) {
            if (value.toTable())
                waiting.push_back(value.table);
        });
    }
}

void History::followWrites(Table& table, const Written& written, std::set<uint32_t>& touched)
{
    std::set<uint32_t> owners;
    for (uint32_t link = table.owners; link; link = m_owners[link].next)
        owners.insert(m_owners[link].prototype);
    if (owners.empty())
        return;
    // Taking an item out of a list moves the later ones, which were not put there by this mod.
    std::set<std::string_view> listed;
    for (const TValue& item : std::span(written.before->array, size_t(written.before->arraySize)))
        listed.insert(item.toText());
    tables::forEach(table, [&](const TValue& key, const TValue& value) {
        if (tables::isSame(value, tables::get(*written.before, key)))
            return;
        for (const uint32_t owner : owners) {
            if (value.toTable())
                adopt(*value.table, owner);
            else if (value.isString() && value.toText().size() <= longestName && !listed.contains(value.toText()))
                m_prototypes[owner].assigned[std::string(value.toText())] = placeOfWrite(&table, key, {});
        }
    });
    touched.merge(owners);
}

void History::compare(uint32_t prototype, const Table* old, Place place)
{
    Comparison comparison(*this);
    comparison.compare(*old, *m_prototypes[prototype].table, place);
    std::ranges::sort(comparison.change.fields);
    if (!comparison.change.fields.empty())
        m_prototypes[prototype].changes.push_back(std::move(comparison.change));
}

void History::update(Table* raw, const SourceFile& entry)
{
    const Place somewhere{entry.number};
    std::set<uint32_t> touched;
    for (Table* table : m_writeOrder)
        followWrites(*table, m_written[table], touched);

    forEachPair(m_raw, raw, [&](const TValue& type, const Table* oldOfType, Table* ofType) {
        if (oldOfType == ofType && !m_written.contains(ofType))
            return;
        forEachPair(oldOfType, ofType, [&](const TValue& name, const Table* old, Table* now) {
            if (old == now)
                return;
            const auto [known, isNew] =
                m_indexes.try_emplace((std::string(type.toText()) + '\0').append(name.toText()), m_prototypes.size());
            const uint32_t index = known->second;
            if (isNew)
                m_prototypes.push_back({std::string(type.toText()), std::string(name.toText())});
            Prototype& prototype = m_prototypes[index];
            prototype.table = now;
            touched.erase(index);
            Place place = placeOfWrite(ofType, name, placeOfWrite(raw, type, somewhere));
            if (now && m_sources->file(now->birth.file).mod == entry.mod)
                place = now->birth;
            if (now)
                adopt(*now, index);
            if (old && now)
                compare(index, old, place);
            else
                prototype.changes.push_back({now ? Change::What::Made : Change::What::Removed, place});
        });
    });
    for (const uint32_t index : touched) {
        if (const Table* table = m_prototypes[index].table)
            compare(index, table, somewhere);
    }

    m_written.clear();
    m_writeOrder.clear();
    m_raw = raw;
    std::fill_n(m_kept->array, m_kept->arraySize, TValue{});
    for (Node& node : std::span(m_kept->nodes, m_kept->usedNodes))
        node.value = {};
    if (raw)
        tables::append(m_host->state, *m_kept, TValue::of(raw));
}

} // namespace mortise::factorio
