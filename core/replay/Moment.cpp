#include "replay/Moment.h"

#include "base/Text.h"

#include <QJsonArray>

namespace mortise::replay {

QJsonObject Moment::toJson() const
{
    QJsonArray way;
    for (const Leg& leg : legs)
        way += QJsonArray{toQString(leg.file), leg.line, qint64(leg.count)};
    return {{u"tick"_s, qint64(tick)}, {u"legs"_s, way}, {u"exact"_s, isExact}};
}

Moment Moment::fromJson(const QJsonObject& json)
{
    Moment moment{.tick = uint64_t(json[u"tick"].toInteger()), .isExact = json[u"exact"].toBool()};
    for (const QJsonValue leg : json[u"legs"].toArray())
        moment.legs.push_back({leg[0].toString().toStdString(), leg[1].toInt(), uint64_t(leg[2].toInteger())});
    return moment;
}

void MomentCounter::pass(const RunPoint& point)
{
    if (point.kind != RunPoint::Kind::Line) {
        ++m_base.tick;
        m_base.legs.clear();
        m_base.isExact = true;
        return m_arrivals.clear();
    }
    const SourceLine line = m_seesAllLines ? SourceLine() : point.line;
    const auto isThis = [&](const Moment::Leg& leg) { return leg.line == line.line && leg.file == line.file; };
    m_latest = size_t(std::ranges::find_if(m_arrivals, isThis) - m_arrivals.begin());
    if (m_latest == m_arrivals.size())
        m_arrivals.push_back({std::string(line.file), line.line});
    ++m_arrivals[m_latest].count;
}

Moment MomentCounter::now() const
{
    Moment moment = m_base;
    if (m_arrivals.empty() || !moment.isExact)
        return moment;
    const Moment::Leg& leg = m_arrivals[m_latest];
    if (!moment.legs.empty() && moment.legs.back().line == leg.line && moment.legs.back().file == leg.file)
        moment.legs.back().count += leg.count;
    else
        moment.legs.push_back(leg);
    return moment;
}

void MomentCounter::settle()
{
    m_base = now();
    m_arrivals.clear();
}

bool MomentFinder::arrivesAt(const RunPoint& point, uint64_t tick)
{
    if (tick != m_left.tick)
        return false;
    if (point.kind != RunPoint::Kind::Line || m_left.legs.empty())
        return point.kind != RunPoint::Kind::Line && m_left.legs.empty();
    Moment::Leg& leg = m_left.legs.front();
    const bool counts = leg.file.empty() || (leg.line == point.line.line && leg.file == point.line.file);
    if (counts && --leg.count == 0)
        m_left.legs.erase(m_left.legs.begin());
    return m_left.legs.empty();
}

} // namespace mortise::replay
