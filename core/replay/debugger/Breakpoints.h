#pragma once

#include "bus/RunObserver.h"
#include "runtime/Runtime.h"

namespace mortise::replay {

class Playback;

/// Whether an event is published or delivered there, or a call begins.
bool isTraffic(const RunPoint& point);

/// Where the run should stop, and whether a point is such a place.
class Breakpoints {
public:
    struct Hit {
        /// For the `stopped` notice; empty when the run goes on.
        std::string_view reason;
        QString message;
        /// What log breakpoints say here.
        QStringList logs;
    };

    explicit Breakpoints(Playback& playback) : m_playback(playback) {}

    /// Takes the command `breakpoints`, and gives its reply.
    Result<Value> replace(ValueView command);
    void clear();
    /// Moves each to the line with code in the version of its file that is in use.
    void followFiles();
    /// For a new pass.
    void resetCounts();

    /// With `onlyCounts`, just enough to keep the hit counts right.
    RunObserver::Watch wantedWatch(bool onlyCounts) const;
    /// With an empty `file`, in any.
    bool hasLineIn(std::string_view file, int firstLine, int lastLine) const;
    /// Counts the point, if it is a hit.
    Hit test(const RunPoint& point);

private:
    struct Counted {
        /// As the client gave it, by which its count is kept when the list is sent again.
        std::string json;
        int64_t firstHit = 0;
        int64_t hits = 0;
    };
    struct OnLine : Counted {
        std::string file;
        int askedLine = 0;
        /// 0 while there is no code for it.
        int line = 0;
        std::string condition;
        std::string log;
        /// The text in which `line` was found.
        QByteArray source;
    };
    struct OnBus : Counted {
        std::string on;
        std::string name;
        std::string mod;
    };

    void testLine(OnLine& breakpoint, Hit& hit) const;
    bool matches(const OnBus& breakpoint, const Record& record) const;
    bool isNewError(std::string_view message);
    QString logText(std::string_view pattern) const;

    Playback& m_playback;
    std::vector<OnLine> m_lines;
    std::vector<OnBus> m_traffic;
    /// A delivery is a hit at the first line of its handler, or else at its end.
    Hit m_delivery;
    bool m_stopsOnErrors = false;
    /// The errors of the last two frames, and the latest frame of each.
    std::map<std::string, uint64_t> m_recentErrors;
};

} // namespace mortise::replay
