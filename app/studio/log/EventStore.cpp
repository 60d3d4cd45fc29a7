#include "log/EventStore.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "state/Traffic.h"

#include <QFileInfo>
#include <QLocale>

namespace mortise::studio {
namespace {

constexpr size_t mostNames = 20'000;
constexpr size_t longestName = 200;
constexpr size_t keptOfCutPart = 2000;
constexpr qint64 largestFile = qint64(1) << 30;

void remember(auto& names, std::string_view name)
{
    if (!name.empty() && name.size() <= longestName && names.size() < mostNames && !names.contains(name))
        names.emplace(name);
}

QStringList listOf(const auto& names)
{
    QStringList list;
    for (const std::string& name : names)
        list += toQString(name);
    return list;
}

std::string cutShort(std::string_view text)
{
    return Tr::tr("%1… [cut from %2]")
        .arg(toQString(text.substr(0, keptOfCutPart)), QLocale().formattedDataSize(qint64(text.size())))
        .toStdString();
}

} // namespace

void EventStore::add(const Record& record)
{
    addAt(2 * ++m_runRecords, record);
}

void EventStore::addNote(const Record& print)
{
    addAt(2 * m_runRecords + 1, print);
}

EventStore EventStore::continued() const
{
    EventStore rest(m_limits);
    rest.m_runRecords = m_runRecords;
    rest.m_recording = m_recording;
    return rest;
}

EventStore EventStore::upTo(uint64_t count) const
{
    EventStore kept = continued();
    kept.m_runRecords = count;
    kept.m_dropped = m_dropped;
    std::optional<Ref> ref;
    for (Cursor cursor{}; (ref = next(cursor)) && numberOf(*ref) <= count;)
        kept.addAt(placeOf(*ref), at(*ref));
    return kept;
}

void EventStore::addAt(uint64_t place, const Record& record)
{
    const Lane lane = isTraffic(record.kind) ? Traffic : Messages;
    m_places[lane].push_back(place);
    remember(m_mods, record.mod);
    if (record.kind != Record::Kind::Deliver)
        remember(m_names, record.name);

    if (std::max({record.text.size(), record.traceback.size(), record.value.bytes().size(),
                  record.result.bytes().size()}) > m_limits.partBytes)
        addCut(lane, record);
    else
        m_lanes[lane].write(record);
}

void EventStore::addCut(Lane lane, Record record)
{
    std::string texts[2];
    ValueBuilder values[2];
    for (const int part : {0, 1}) {
        std::string_view& text = part == 0 ? record.text : record.traceback;
        if (text.size() > m_limits.partBytes)
            text = texts[part] = cutShort(text);
        ValueView& value = part == 0 ? record.value : record.result;
        if (value.bytes().size() > m_limits.partBytes) {
            values[part].addText(Tr::tr("[a value of %1, cut from the log]")
                                     .arg(QLocale().formattedDataSize(qint64(value.bytes().size()))));
            value = values[part].view();
        }
    }
    m_lanes[lane].write(record);
    ++m_cut;
}

bool EventStore::isOverCap() const
{
    return m_lanes[Traffic].bytes() > m_limits.laneBytes[Traffic] ||
           m_lanes[Messages].bytes() > m_limits.laneBytes[Messages];
}

void EventStore::trim()
{
    for (const Lane lane : {Traffic, Messages}) {
        RecordLog& records = m_lanes[lane];
        while (records.bytes() > m_limits.laneBytes[lane] && records.size() > 0) {
            const size_t count = records.size() / 16 + 1;
            records.dropOldest(count);
            m_dropped[lane] += count;
            m_places[lane].erase(m_places[lane].begin(), m_places[lane].begin() + std::ptrdiff_t(count));
        }
    }
}

std::optional<EventStore::Ref> EventStore::next(Cursor& cursor) const
{
    std::optional<Ref> first;
    for (const Lane lane : {Traffic, Messages}) {
        cursor[lane] = std::max(cursor[lane], m_dropped[lane]);
        const Ref ref{cursor[lane], lane};
        if (cursor[lane] < m_dropped[lane] + m_lanes[lane].size() && (!first || placeOf(ref) < placeOf(*first)))
            first = ref;
    }
    if (first)
        ++cursor[first->lane];
    return first;
}

std::optional<EventStore::Ref> EventStore::find(uint64_t id) const
{
    // Ids rise, except that a call comes after what it caused. So bisecting lands near the record.
    const RecordLog& records = m_lanes[Traffic];
    size_t near = 0;
    for (size_t end = records.size(); near < end;) {
        const size_t middle = (near + end) / 2;
        if (records.at(middle).id < id)
            near = middle + 1;
        else
            end = middle;
    }
    for (size_t distance = 0; distance <= near || near + distance < records.size(); ++distance) {
        for (const size_t index : {near + distance, near - distance}) {
            if (index < records.size() && records.at(index).id == id)
                return Ref{m_dropped[Traffic] + index, Traffic};
        }
    }
    return {};
}

QStringList EventStore::mods() const
{
    return listOf(m_mods);
}

QStringList EventStore::names() const
{
    return listOf(m_names);
}

Result<> EventStore::save(const QString& path, const Cancellation& cancellation) const
{
    if (m_recording)
        return m_recording->saveAs(path, cancellation);
    RecordLog merged;
    if (const uint64_t lost = m_dropped[Traffic] + m_dropped[Messages]; lost > 0) {
        const std::string note =
            Tr::tr("Older records were dropped before this log was saved: %1").arg(lost).toStdString();
        merged.write({.kind = Record::Kind::Print, .text = note});
    }
    for (Cursor cursor{}; const std::optional<Ref> ref = next(cursor);)
        merged.write(at(*ref));
    return cancellation.requested() ? Failure{Tr::tr("The log was not saved.")} : merged.save(path);
}

Result<EventStore> EventStore::open(const QString& path)
{
    if (QFileInfo(path).size() > largestFile)
        return Failure{
            Tr::tr("'%1' is over %2, the most that a log may be.").arg(path, QLocale().formattedDataSize(largestFile))};
    Result<RecordLog> log = RecordLog::open(path);
    if (!log)
        return log.failure();
    EventStore store;
    if (log->canBeReplayed())
        store.m_recording = std::make_shared<debug::Recording>(path);
    for (; log->size() > 0; log->dropOldest(1)) {
        if (const Record record = log->at(0); record.kind != Record::Kind::Reply)
            store.add(record);
    }
    store.trim();
    return store;
}

} // namespace mortise::studio
