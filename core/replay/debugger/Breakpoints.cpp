#include "replay/debugger/Breakpoints.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "bus/Bus.h"
#include "replay/Playback.h"

namespace mortise::replay {
namespace {

template <class Breakpoint>
void takeCount(Breakpoint& breakpoint, ValueView json, const std::vector<Breakpoint>& old)
{
    breakpoint.json = json.toJson();
    breakpoint.firstHit = json["hits"].toInt();
    const auto same = std::ranges::find(old, breakpoint.json, &Breakpoint::json);
    breakpoint.hits = same == old.end() ? 0 : same->hits;
}

Result<Variable> lookHere(Runtime& runtime, std::string_view expression)
{
    return runtime.scriptDebugger()->look({.frame = 0, .expression = std::string(expression)});
}

} // namespace

Result<Value> Breakpoints::replace(ValueView command)
{
    const Workspace& workspace = *m_playback.runtime().resolution().workspace;
    std::vector<OnLine> lines;
    for (const ValueView::Entry entry : command["lines"]) {
        const ValueView json = entry.value;
        const int64_t line = json["line"].toInt();
        if (json["file"].toString().empty() || line < 1 || line > std::numeric_limits<int>::max())
            return Failure{Tr::tr("A breakpoint needs a 'file', and a 'line' from 1.")};
        OnLine& added = lines.emplace_back();
        takeCount(added, json, m_lines);
        added.file = workspace.relativePath(m_playback.absolutePath(json["file"].toString())).toStdString();
        added.askedLine = int(line);
        added.condition = trimmed(json["condition"].toString());
        added.log = json["log"].toString();
    }
    std::vector<OnBus> traffic;
    for (const ValueView::Entry entry : command["bus"]) {
        OnBus& added = traffic.emplace_back();
        takeCount(added, entry.value, m_traffic);
        added.on = entry.value["on"].toString();
        added.name = entry.value["name"].toString();
        added.mod = entry.value["mod"].toString();
        if (!added.on.empty() && added.on != "publish" && added.on != "deliver" && added.on != "call")
            return Failure{Tr::tr("A bus breakpoint is 'on' a publish, a deliver or a call.")};
    }
    m_lines = std::move(lines);
    m_traffic = std::move(traffic);
    m_stopsOnErrors = command["errors"].toBool();
    followFiles();

    ValueBuilder out;
    const size_t reply = out.open(ValueView::Kind::Object);
    const size_t list = out.key("lines").open(ValueView::Kind::Array);
    for (const OnLine& breakpoint : m_lines) {
        const size_t object = out.open(ValueView::Kind::Object);
        out.key("line").addInt(breakpoint.line ? breakpoint.line : breakpoint.askedLine);
        out.key("verified").addBool(breakpoint.line != 0);
        if (!breakpoint.line)
            out.key("message").addText(Tr::tr("No code that can run is on this line or after it."));
        out.close(object);
    }
    out.close(list);
    out.close(reply);
    return out.value();
}

void Breakpoints::clear()
{
    m_lines.clear();
    m_traffic.clear();
    m_stopsOnErrors = false;
}

void Breakpoints::followFiles()
{
    for (OnLine& breakpoint : m_lines) {
        const QString path = m_playback.absolutePath(breakpoint.file);
        const Result<QByteArray> bytes = m_playback.recording().files->peek(path);
        if (!bytes || std::exchange(breakpoint.source, *bytes) == *bytes)
            continue;
        const Result<SourceText> source = decodeText(path, *bytes);
        breakpoint.line = 0;
        for (const ModLanguage* language : m_playback.languages()) {
            if (source && !breakpoint.line)
                breakpoint.line = language->breakpointLine(*source, breakpoint.askedLine);
        }
    }
}

void Breakpoints::resetCounts()
{
    for (OnLine& breakpoint : m_lines)
        breakpoint.hits = 0;
    for (OnBus& breakpoint : m_traffic)
        breakpoint.hits = 0;
    m_recentErrors.clear();
    m_delivery = {};
}

RunObserver::Watch Breakpoints::wantedWatch(bool onlyCounts) const
{
    if (!m_delivery.reason.empty())
        return RunObserver::Watch::AllLines;
    const auto matters = [&](const OnLine& breakpoint) { return !onlyCounts || breakpoint.firstHit > 1; };
    return std::ranges::any_of(m_lines, matters) ? RunObserver::Watch::Breakpoints : RunObserver::Watch::Nothing;
}

bool Breakpoints::hasLineIn(std::string_view file, int firstLine, int lastLine) const
{
    return std::ranges::any_of(m_lines, [&](const OnLine& one) {
        return one.line >= firstLine && one.line <= lastLine && (file.empty() || one.file == file);
    });
}

Breakpoints::Hit Breakpoints::test(const RunPoint& point)
{
    Hit hit;
    if (point.kind == RunPoint::Kind::Line || point.kind == RunPoint::Kind::CallbackEnded)
        hit = std::exchange(m_delivery, {});
    if (point.kind == RunPoint::Kind::Line) {
        for (OnLine& breakpoint : m_lines) {
            if (breakpoint.line == point.line.line && breakpoint.file == point.line.file)
                testLine(breakpoint, hit);
        }
    } else if (point.kind == RunPoint::Kind::Failing) {
        if (m_stopsOnErrors && !point.isCaught && isNewError(point.message))
            hit = {"error", toQString(point.message)};
    } else if (isTraffic(point)) {
        for (OnBus& breakpoint : m_traffic) {
            if (matches(breakpoint, *point.record) && ++breakpoint.hits >= breakpoint.firstHit)
                hit = {"bus", toQString(recordKindId(point.record->kind)) + u' ' + toQString(point.record->name)};
        }
        if (point.record->kind == Record::Kind::Deliver)
            m_delivery = std::exchange(hit, {});
    }
    return hit;
}

void Breakpoints::testLine(OnLine& breakpoint, Hit& hit) const
{
    if (!breakpoint.condition.empty()) {
        const Result<Variable> holds = lookHere(m_playback.runtime(), breakpoint.condition);
        if (!holds) {
            hit.reason = "breakpoint";
            hit.message = Tr::tr("The breakpoint's condition failed: %1").arg(holds.error());
        }
        if (!holds || !holds->isTrue)
            return;
    }
    if (++breakpoint.hits < breakpoint.firstHit)
        return;
    if (breakpoint.log.empty())
        hit.reason = "breakpoint";
    else
        hit.logs += logText(breakpoint.log);
}

QString Breakpoints::logText(std::string_view pattern) const
{
    QString text;
    size_t copied = 0;
    int depth = 0;
    for (size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '{' && depth++ == 0) {
            text += toQString(pattern.substr(copied, at - copied));
            copied = at;
        } else if (pattern[at] == '}' && depth > 0 && --depth == 0) {
            const Result<Variable> value = lookHere(m_playback.runtime(), pattern.substr(copied + 1, at - copied - 1));
            const Result<Value> string = value && value->type == "string" ? Value::fromJson(value->value) : Failure();
            text += string  ? toQString(string->view().toString())
                    : value ? toQString(value->value)
                            : u'<' + value.error() + u'>';
            copied = at + 1;
        }
    }
    return text + toQString(pattern.substr(copied));
}

bool Breakpoints::matches(const OnBus& breakpoint, const Record& record) const
{
    const bool isCall = record.kind == Record::Kind::Call;
    if (!breakpoint.on.empty() && breakpoint.on != recordKindId(record.kind))
        return false;
    if (!breakpoint.name.empty() && breakpoint.name != record.name &&
        !(isCall && breakpoint.name == ownerPart(record.name)))
        return false;
    if (breakpoint.mod.empty() || breakpoint.mod == record.mod)
        return true;
    const auto& endpoints = m_playback.runtime().bus().services().endpoints();
    const auto endpoint = endpoints.find(record.name);
    return isCall && endpoint != endpoints.end() && endpoint->second.party->member.id == breakpoint.mod;
}

/// An error is met again in each mod that it passes through, and a system's in each frame. It stops the run once.
bool Breakpoints::isNewError(std::string_view message)
{
    const uint64_t frame = m_playback.runtime().clock().frame;
    std::erase_if(m_recentErrors, [&](const auto& error) { return error.second + 1 < frame; });
    const bool isNew = std::ranges::none_of(m_recentErrors, [&](const auto& error) {
        return message == error.first || (!error.first.empty() && message.ends_with(error.first));
    });
    m_recentErrors[std::string(message)] = frame;
    return isNew;
}

bool isTraffic(const RunPoint& point)
{
    return point.kind == RunPoint::Kind::CallOpened ||
           (point.kind == RunPoint::Kind::Wrote &&
            (point.record->kind == Record::Kind::Publish || point.record->kind == Record::Kind::Deliver));
}

} // namespace mortise::replay
