#include "state/Traffic.h"

#include "base/Text.h"

namespace mortise::studio {

void TrafficCounter::count(const Record& record)
{
    m_key.assign(record.mod).append(1, char(record.kind)).append(record.name);
    const auto [entry, isNew] = m_counted.try_emplace(m_key);
    if (isNew) {
        const Traffic::Kind kind = record.kind == Record::Kind::Publish ? Traffic::Kind::Publish
                                   : record.kind == Record::Kind::Call  ? Traffic::Kind::Call
                                                                        : Traffic::Kind::Deliver;
        entry->second = {kind, toQString(record.mod), toQString(record.name), toQString(record.provider)};
    }
    ++entry->second.count;
}

std::vector<Traffic> TrafficCounter::take()
{
    std::vector<Traffic> counted;
    counted.reserve(m_counted.size());
    for (auto& [key, traffic] : m_counted)
        counted.push_back(std::move(traffic));
    m_counted.clear();
    return counted;
}

} // namespace mortise::studio
