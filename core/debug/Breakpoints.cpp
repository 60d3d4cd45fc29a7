#include "debug/Breakpoints.h"

#include "base/Text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace mortise::debug {
namespace {

/// With the fields that both kinds have, and without any that says nothing.
QJsonObject breakpointJson(const auto& breakpoint, QJsonObject fields)
{
    for (const QString& key : fields.keys()) {
        if (fields[key] == u""_s)
            fields.remove(key);
    }
    if (breakpoint.hits > 1)
        fields[u"hits"] = breakpoint.hits;
    if (!breakpoint.enabled)
        fields[u"enabled"] = false;
    return fields;
}

} // namespace

BusBreakpoint BusBreakpoint::parse(const QString& text)
{
    static const QRegularExpression kind(u"^(publish|deliver|call)[:\\s]+"_s);
    const QString whole = text.trimmed();
    const QRegularExpressionMatch match = kind.match(whole);
    return {.on = match.captured(1), .name = whole.mid(match.capturedLength())};
}

Breakpoints Breakpoints::enabled() const
{
    Breakpoints kept = *this;
    kept.lines.removeIf(std::not_fn(&LineBreakpoint::enabled));
    kept.bus.removeIf(std::not_fn(&BusBreakpoint::enabled));
    return kept;
}

QJsonObject Breakpoints::toJson() const
{
    QJsonArray onLines;
    for (const LineBreakpoint& one : lines)
        onLines += breakpointJson(
            one, {{"file", one.file}, {"line", one.line}, {"condition", one.condition}, {"log", one.log}});
    QJsonArray onBus;
    for (const BusBreakpoint& one : bus)
        onBus += breakpointJson(one, {{"on", one.on}, {"name", one.name}, {"mod", one.mod}});
    return {{"lines", onLines}, {"bus", onBus}, {"errors", errors}};
}

Breakpoints Breakpoints::fromJson(const QJsonObject& json)
{
    Breakpoints read{.errors = json[u"errors"].toBool()};
    for (const QJsonValue one : json[u"lines"].toArray())
        read.lines += {one[u"file"].toString(),      std::max(one[u"line"].toInt(), 1),
                       one[u"condition"].toString(), one[u"hits"].toInt(1),
                       one[u"log"].toString(),       one[u"enabled"].toBool(true)};
    for (const QJsonValue one : json[u"bus"].toArray())
        read.bus += {one[u"on"].toString(), one[u"name"].toString(), one[u"mod"].toString(), one[u"hits"].toInt(1),
                     one[u"enabled"].toBool(true)};
    return read;
}

} // namespace mortise::debug
