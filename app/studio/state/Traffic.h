#pragma once

#include "bus/Record.h"

#include <unordered_map>
#include <vector>

namespace mortise::studio {

/// How often one mod did one thing on the bus, since the last report.
struct Traffic {
    enum class Kind : uint8_t { Publish, Deliver, Call };

    Kind kind = Kind::Publish;
    /// The publisher, the subscriber or the caller.
    QString mod;
    /// The topic, or the called name, such as "tides.level".
    QString name;
    /// Of a call.
    QString provider;
    int count = 0;
};

inline bool isTraffic(Record::Kind kind)
{
    return kind == Record::Kind::Publish || kind == Record::Kind::Deliver || kind == Record::Kind::Call;
}

class TrafficCounter {
public:
    void count(const Record& record);
    /// What was counted since the last call.
    std::vector<Traffic> take();

private:
    std::unordered_map<std::string, Traffic> m_counted;
    std::string m_key;
};

} // namespace mortise::studio
