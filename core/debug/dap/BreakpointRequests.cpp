#include "debug/dap/Adapter.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

namespace mortise::dap {
namespace {

/// The first hit that counts.
Result<int> readHitCondition(const QJsonValue& breakpoint)
{
    static const QRegularExpression form(u"^(>=?)?\\s*([0-9]{1,9})$"_s);
    const QString text = breakpoint[u"hitCondition"].toString().trimmed();
    if (text.isEmpty())
        return 1;
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return Failure{Tr::tr("A hit count is a number, such as 3 to stop from the third hit on.")};
    return match.captured(2).toInt() + (match.captured(1) == u">" ? 1 : 0);
}

} // namespace

void Adapter::setBreakpoints(const Request& request)
{
    const QString given = request.arguments[u"source"][u"path"].toString();
    const QString path = m_usesUris ? QUrl(given).toLocalFile() : given;
    if (path.isEmpty())
        return reply(request, Failure{Tr::tr("Breakpoints need the path of their source.")});
    const QString file = QDir::cleanPath(QDir(path).absolutePath());

    QList<Announced> asked;
    for (const QJsonValue one : request.arguments[u"breakpoints"].toArray()) {
        constexpr int lastLine = 1 << 30;
        const int line = std::clamp(one[u"line"].toInt(-1), -1, lastLine) + 1 - m_firstLine;
        const Result<int> hits = line < 1 ? Failure{Tr::tr("There is no such line.")} : readHitCondition(one);
        asked += {++m_lastBreakpointId,
                  {file, line, one[u"condition"].toString(), hits ? *hits : 1, one[u"logMessage"].toString()},
                  hits ? QString() : hits.error()};
    }
    m_lines[file] = asked;
    applyBreakpoints([this, request, file, asked](const Result<>&) {
        QJsonArray described;
        QList<Announced>& current = m_lines[file];
        for (const Announced& one : asked) {
            described += describe(one);
            if (const auto kept = std::ranges::find(current, one.id, &Announced::id); kept != current.end())
                kept->lastSent = describe(one);
        }
        reply(request, QJsonObject{{"breakpoints", described}});
    });
}

void Adapter::setFunctionBreakpoints(const Request& request)
{
    QJsonArray described;
    m_others.bus.clear();
    for (const QJsonValue one : request.arguments[u"breakpoints"].toArray()) {
        debug::BusBreakpoint breakpoint = debug::BusBreakpoint::parse(one[u"name"].toString());
        Result<int> hits = readHitCondition(one);
        if (breakpoint.name.isEmpty())
            hits = Failure{Tr::tr("Name a topic, a service or a service's function.")};
        else if (!one[u"condition"].toString().isEmpty())
            hits = Failure{Tr::tr("A breakpoint on the bus cannot have a condition.")};
        QJsonObject description{{"id", ++m_lastBreakpointId}, {"verified", bool(hits)}};
        if (hits) {
            breakpoint.hits = *hits;
            m_others.bus += breakpoint;
        } else {
            description[u"message"] = hits.error();
        }
        described += description;
    }
    applyBreakpoints(
        [this, request, described](const Result<>&) { reply(request, QJsonObject{{"breakpoints", described}}); });
}

void Adapter::setExceptionBreakpoints(const Request& request)
{
    m_others.errors = !request.arguments[u"filters"].toArray().isEmpty();
    applyBreakpoints([this, request](const Result<>&) { reply(request); });
}

void Adapter::applyBreakpoints(const debug::DebugSession::Answer<std::monostate>& placed)
{
    debug::Breakpoints all = m_others;
    for (const auto& [file, announced] : m_lines) {
        for (const Announced& one : announced) {
            if (one.fault.isEmpty())
                all.lines += one.breakpoint;
        }
    }
    session().setBreakpoints(m_ignoresBreakpoints ? debug::Breakpoints() : all, placed);
}

void Adapter::announcePlacements()
{
    if (session().state() == debug::DebugSession::State::Detached)
        return;
    for (auto& [file, announced] : m_lines) {
        for (Announced& one : announced) {
            if (one.lastSent.isEmpty() || one.lastSent == describe(one))
                continue;
            one.lastSent = describe(one);
            notify(u"breakpoint"_s, {{"reason", "changed"}, {"breakpoint", one.lastSent}});
        }
    }
}

QJsonObject Adapter::describe(const Announced& announced)
{
    const debug::LineBreakpoint& asked = announced.breakpoint;
    const debug::Placement placement = !announced.fault.isEmpty()
                                           ? debug::Placement{.message = announced.fault}
                                           : session()
                                                 .placement(asked.file, asked.line)
                                                 .value_or(debug::Placement{.message = Tr::tr("No mods are running.")});
    QJsonObject description{{"id", announced.id}, {"verified", placement.verified}};
    if (!placement.message.isEmpty())
        description[u"message"] = placement.message;
    return withPlace(description, asked.file, placement.verified ? placement.line : asked.line);
}

} // namespace mortise::dap
