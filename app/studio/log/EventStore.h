#pragma once

#include "debug/Recording.h"
#include "runtime/RecordLog.h"

#include <QStringList>

#include <array>
#include <set>

namespace mortise::studio {

/// A run's records, within a cap. Traffic and messages have a lane each, so that neither pushes out the other.
/// A copy shares the records' bytes, and may be read on another thread.
class EventStore {
public:
    enum Lane : uint8_t { Traffic, Messages };

    struct Limits {
        std::array<size_t, 2> laneBytes{size_t(256) << 20, size_t(32) << 20};
        /// A longer text or value is cut, and says so.
        size_t partBytes = size_t(64) << 10;
    };

    /// Names a record for as long as it is kept.
    struct Ref {
        /// Counts within the lane, dropped records too.
        uint64_t number : 63 = 0;
        uint64_t lane : 1 = Traffic;

        bool operator==(const Ref&) const = default;
    };
    /// How many records of each lane a walk has passed.
    using Cursor = std::array<uint64_t, 2>;

    EventStore() = default;
    explicit EventStore(Limits limits) : m_limits(limits) {}

    void add(const Record& record);
    /// A line among the records that the run did not make, such as a breakpoint's message.
    void addNote(const Record& print);
    /// An empty store for the rest of the same run.
    EventStore continued() const;
    /// With only the run's first `count` records.
    EventStore upTo(uint64_t count) const;
    /// Drops the oldest records of a lane that is over its cap, enough of them that this is seldom needed.
    void trim();
    bool isOverCap() const;

    bool holds(Ref ref) const { return ref.number >= m_dropped[ref.lane]; }
    Record at(Ref ref) const { return m_lanes[ref.lane].at(ref.number - m_dropped[ref.lane]); }
    /// The record after `cursor`, in the order of arrival, and moves past it.
    std::optional<Ref> next(Cursor& cursor) const;
    /// The publish, deliver or call with this id.
    std::optional<Ref> find(uint64_t id) const;

    /// Which of the run's records it is, from 1. A note has the number of the record before it.
    uint64_t numberOf(Ref ref) const { return placeOf(ref) / 2; }
    bool isNote(Ref ref) const { return placeOf(ref) % 2 == 1; }
    /// From which the run can be replayed; null if there is none.
    const debug::RecordingPtr& recording() const { return m_recording; }
    void setRecording(debug::RecordingPtr recording) { m_recording = std::move(recording); }

    size_t size() const { return m_lanes[Traffic].size() + m_lanes[Messages].size(); }
    uint64_t dropped(Lane lane) const { return m_dropped[lane]; }
    uint64_t cut() const { return m_cut; }
    /// Of all records so far, sorted.
    QStringList mods() const;
    QStringList names() const;

    /// Writes the recording if there is one, and otherwise the records that are held.
    Result<> save(const QString& path, const Cancellation& cancellation = {}) const;
    static Result<EventStore> open(const QString& path);

private:
    using Names = std::set<std::string, std::less<>>;

    void addAt(uint64_t place, const Record& record);
    uint64_t placeOf(Ref ref) const { return m_places[ref.lane][ref.number - m_dropped[ref.lane]]; }
    void addCut(Lane lane, Record record);

    Limits m_limits;
    std::array<RecordLog, 2> m_lanes;
    Cursor m_dropped{};
    /// For each record, twice its number, and one more for a note. They order the lanes.
    std::array<std::deque<uint64_t>, 2> m_places;
    uint64_t m_runRecords = 0;
    debug::RecordingPtr m_recording;
    uint64_t m_cut = 0;
    Names m_mods;
    Names m_names;
};

} // namespace mortise::studio
