#include "debug/dap/Adapter.h"

#include "base/Files.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QDir>
#include <QJsonArray>
#include <QUrl>

namespace mortise::dap {
namespace {

using debug::DebugSession;

constexpr int threadId = 1;
constexpr auto progressId = "replay";

QJsonObject capabilities()
{
    QJsonObject all;
    for (const char* name :
         {"CancelRequest", "ConditionalBreakpoints", "ConfigurationDoneRequest", "DelayedStackTraceLoading",
          "EvaluateForHovers", "ExceptionInfoRequest", "FunctionBreakpoints", "HitConditionalBreakpoints", "LogPoints",
          "SetVariable", "StepBack", "TerminateRequest"})
        all[u"supports"_s + name] = true;
    all[u"exceptionBreakpointFilters"] =
        QJsonArray{QJsonObject{{"filter", "errors"}, {"label", Tr::tr("Errors that stop a mod")}, {"default", true}}};
    return all;
}

} // namespace

Adapter::Adapter(Connection connection) : m_connection(std::move(connection))
{
    connect(&session(), &DebugSession::stateChanged, this, &Adapter::announceState);
    connect(&session(), &DebugSession::progressed, this, &Adapter::announceProgress);
    connect(&session(), &DebugSession::logged, this, [this](const Record& print) {
        announceOutput({{"category", "console"}, {"output", toQString(print.text) + u'\n'}}, print);
    });
    connect(&session(), &DebugSession::breakpointsChanged, this, &Adapter::announcePlacements);
    connect(&session(), &DebugSession::testEnded, this, [this](const QString& failure) {
        const QString text = failure.isEmpty() ? Tr::tr("The test has passed.") : Tr::tr("The test has failed.");
        notify(u"output"_s, {{"category", "console"}, {"output", text + u'\n'}});
    });
    connect(&m_launch.process(), &RunProcess::received, this, &Adapter::announceRecords);
    connect(&m_launch, &Launch::ended, this, &Adapter::announceEnd);
}

void Adapter::receive(const Result<QJsonObject>& message)
{
    using Motion = DebugSession::Motion;
    static const QHash<QString, Motion> motions{
        {"continue", Motion::Continue}, {"stepIn", Motion::StepIn},     {"next", Motion::StepOver},
        {"stepOut", Motion::StepOut},   {"stepBack", Motion::StepBack}, {"reverseContinue", Motion::ReverseContinue}};
    static const QHash<QString, void (Adapter::*)(const Request&)> handlers{
        {"initialize", &Adapter::initialize},
        {"launch", &Adapter::launch},
        {"configurationDone", &Adapter::configurationDone},
        {"terminate", &Adapter::terminate},
        {"disconnect", &Adapter::disconnect},
        {"threads", &Adapter::threads},
        {"pause", &Adapter::pause},
        {"cancel", &Adapter::cancel},
        {"setBreakpoints", &Adapter::setBreakpoints},
        {"setFunctionBreakpoints", &Adapter::setFunctionBreakpoints},
        {"setExceptionBreakpoints", &Adapter::setExceptionBreakpoints},
        {"stackTrace", &Adapter::stackTrace},
        {"scopes", &Adapter::scopes},
        {"variables", &Adapter::variables},
        {"setVariable", &Adapter::setVariable},
        {"evaluate", &Adapter::evaluate},
        {"exceptionInfo", &Adapter::exceptionInfo}};

    // The protocol has no response to what is not a request.
    if (!message)
        return notify(u"output"_s, {{"category", "important"}, {"output", message.error() + u'\n'}});
    if ((*message)[u"type"] != u"request"_s)
        return;
    const Request request{(*message)[u"seq"].toInteger(), (*message)[u"command"].toString(),
                          (*message)[u"arguments"].toObject()};
    if (const auto handler = handlers.value(request.command))
        (this->*handler)(request);
    else if (motions.contains(request.command))
        move(request, motions[request.command]);
    else
        reply(request, Failure{Tr::tr("Mortise does not support the request '%1'.").arg(request.command.left(100))});
}

void Adapter::initialize(const Request& request)
{
    m_firstLine = request.arguments[u"linesStartAt1"].toBool(true) ? 1 : 0;
    m_firstColumn = request.arguments[u"columnsStartAt1"].toBool(true) ? 1 : 0;
    m_usesUris = request.arguments[u"pathFormat"] == u"uri"_s;
    m_showsProgress = request.arguments[u"supportsProgressReporting"].toBool();
    reply(request, capabilities());
    notify(u"initialized"_s);
}

void Adapter::launch(const Request& request)
{
    if (m_launching || m_isLaunched)
        return reply(request, Failure{Tr::tr("The mods have been launched already.")});
    m_ignoresBreakpoints = request.arguments[u"noDebug"].toBool();
    m_launching = request;
    if (const Result<> prepared = m_launch.prepare(request.arguments.toObject()); !prepared)
        return reply(*std::exchange(m_launching, {}), prepared.failure());
    // A process that cannot run the workspace ends instead of answering, and `announceEnd` says why.
    applyBreakpoints([this](const Result<>&) {
        if (!m_launching || !m_launch.process().isRunning())
            return;
        m_isLaunched = true;
        reply(*std::exchange(m_launching, {}));
        beginIfReady();
    });
}

void Adapter::configurationDone(const Request& request)
{
    m_isConfigured = true;
    reply(request);
    beginIfReady();
}

void Adapter::beginIfReady()
{
    if (m_isLaunched && m_isConfigured && session().state() == DebugSession::State::Waiting)
        m_launch.begin();
}

void Adapter::terminate(const Request& request)
{
    reply(request);
    m_launch.process().isRunning() ? m_launch.terminate() : notify(u"terminated"_s);
}

void Adapter::disconnect(const Request& request)
{
    reply(request);
    m_connection.exit();
}

void Adapter::threads(const Request& request)
{
    reply(request, QJsonObject{{"threads", QJsonArray{QJsonObject{{"id", threadId}, {"name", Tr::tr("Mods")}}}}});
}

void Adapter::move(const Request& request, DebugSession::Motion motion)
{
    if (!stopFor(request))
        return;
    session().go(motion, [this, request, motion](const Result<>& accepted) {
        const bool continues = motion == DebugSession::Motion::Continue;
        reply(request, !accepted   ? Result<QJsonObject>(accepted.failure())
                       : continues ? QJsonObject{{"allThreadsContinued", true}}
                                   : QJsonObject());
    });
}

void Adapter::pause(const Request& request)
{
    reply(request);
    session().pause();
}

void Adapter::cancel(const Request& request)
{
    reply(request);
    if (m_isInProgress && request.arguments[u"progressId"] == progressId)
        session().pause();
}

void Adapter::announceState()
{
    if (std::exchange(m_isInProgress, false))
        notify(u"progressEnd"_s, {{"progressId", progressId}});
    const debug::Stop* stop = session().stop();
    if (!stop)
        return;
    // Not translated: the protocol's words, in the order of Stop::Reason.
    const QStringList reasons{"breakpoint", "function breakpoint", "step", "pause", "exception", "goto", "entry",
                              "exception"};
    QJsonObject body{{"reason", reasons[int(stop->reason)]},
                     {"description", stop->title()},
                     {"threadId", threadId},
                     {"allThreadsStopped", true}};
    if (!stop->message.isEmpty())
        body[u"text"] = stop->message;
    notify(u"stopped"_s, body);
}

void Adapter::announceProgress(qint64 frame, qint64 frames)
{
    if (!m_showsProgress)
        return;
    QJsonObject body{{"progressId", progressId},
                     {"message", Tr::tr("Frame %L1 of %L2").arg(frame).arg(frames)},
                     {"percentage", std::min<qint64>(100, 100 * frame / std::max<qint64>(frames, 1))}};
    if (std::exchange(m_isInProgress, true))
        return notify(u"progressUpdate"_s, body);
    body[u"title"] = Tr::tr("Replaying");
    body[u"cancellable"] = true;
    notify(u"progressStart"_s, body);
}

void Adapter::announceRecords(const std::vector<Record>& records)
{
    using Kind = Record::Kind;
    for (const Record& record : records) {
        QJsonObject body;
        if (record.kind == Kind::Print) {
            body = {{"category", "stdout"}, {"output", toQString(record.text) + u'\n'}};
            if (const int reference = m_values.describe({}, record.value).reference)
                body[u"variablesReference"] = reference;
        } else if (record.kind == Kind::Error || record.kind == Kind::Stop || record.kind == Kind::Refused) {
            const QString text =
                u"%1: %2\n%3"_s.arg(toQString(record.mod), toQString(record.text), toQString(record.traceback));
            body = {{"category", "stderr"}, {"output", text.trimmed() + u'\n'}};
        } else if (record.kind == Kind::Reload) {
            body = {{"category", "console"}, {"output", Tr::tr("Reloading %1.").arg(toQString(record.mod)) + u'\n'}};
        } else {
            continue;
        }
        announceOutput(body, record);
    }
}

void Adapter::announceOutput(const QJsonObject& body, const Record& record)
{
    notify(u"output"_s, withPlace(body, session().pathOf(toQString(record.source.file)), record.source.line));
}

void Adapter::announceEnd(int exitCode, const QString& trouble)
{
    if (m_launching)
        return reply(*std::exchange(m_launching, {}),
                     Failure{trouble.isEmpty() ? Tr::tr("The run has ended.") : trouble});
    if (!trouble.isEmpty())
        notify(u"output"_s, {{"category", "stderr"}, {"output", trouble + u'\n'}});
    notify(u"exited"_s, {{"exitCode", exitCode}});
    notify(u"terminated"_s);
}

QJsonObject Adapter::withPlace(QJsonObject object, const QString& file, int line) const
{
    if (file.isEmpty())
        return object;
    object[u"source"] = QJsonObject{
        {"name", fileName(file)},
        {"path", m_usesUris ? QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded) : QDir::toNativeSeparators(file)}};
    object[u"line"] = std::max(line, 1) - 1 + m_firstLine;
    object[u"column"] = m_firstColumn;
    return object;
}

void Adapter::reply(const Request& request, const Result<QJsonObject>& body)
{
    QJsonObject response{{"type", "response"},
                         {"request_seq", request.number},
                         {"command", request.command},
                         {"success", bool(body)},
                         {"body", body ? *body : QJsonObject()}};
    if (!body)
        response[u"message"] = body.error();
    send(response);
}

void Adapter::notify(const QString& event, const QJsonObject& body)
{
    send({{"type", "event"}, {"event", event}, {"body", body}});
}

void Adapter::send(QJsonObject message)
{
    message[u"seq"] = ++m_sent;
    m_connection.send(message);
}

} // namespace mortise::dap
