#include "debug/DebugSession.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QDir>

namespace mortise::debug {
namespace {

QString textIn(ValueView object, std::string_view key)
{
    return toQString(object[key].toString());
}

template <class Enum>
Enum enumNamed(const QString& name, const QStringList& names)
{
    return Enum(std::max<qsizetype>(names.indexOf(name), 0));
}

Variable readVariable(ValueView one)
{
    return {textIn(one, "name"), textIn(one, "value"), textIn(one, "type"), int(one["ref"].toInt()),
            int(one["count"].toInt())};
}

QList<Variable> readVariables(ValueView list)
{
    QList<Variable> variables;
    for (const ValueView::Entry one : list)
        variables += readVariable(one.value);
    return variables;
}

QByteArray readBytes(ValueView text)
{
    return {text.toString().data(), qsizetype(text.toString().size())};
}

StackFrame readFrame(ValueView one, const DebugSession& session)
{
    StackFrame frame{textIn(one, "name"), textIn(one, "mod"), session.pathOf(textIn(one, "file")),
                     int(one["line"].toInt())};
    for (const auto [position, scope] : one["scopes"])
        frame.scopes += {enumNamed<Scope::Kind>(textIn(scope, "name"), {"locals", "upvalues", "hooks", "globals"}),
                         int(scope["ref"].toInt())};
    std::ranges::stable_sort(frame.scopes, {}, &Scope::kind);
    return frame;
}

Cause readCause(ValueView one, const DebugSession& session)
{
    return {textIn(one, "kind"), uint64_t(one["id"].toInt()),         one["frame"].toInt(),     textIn(one, "mod"),
            textIn(one, "name"), session.pathOf(textIn(one, "file")), int(one["line"].toInt()), Value(one["value"])};
}

Result<> outcomeOf(const Record& reply)
{
    return reply.ok ? Result<>() : Failure{toQString(reply.text)};
}

} // namespace

DebugSession::DebugSession(RunProcess& process) : m_process(process)
{
    connect(&process, &RunProcess::noticed, this, &DebugSession::take);
    connect(&process, &RunProcess::ended, this, &DebugSession::detach);
    // New code has other lines.
    connect(&process, &RunProcess::received, this, [this](const std::vector<Record>& records) {
        if (m_state != State::Detached && std::ranges::count(records, Record::Kind::Reload, &Record::kind) > 0)
            sendBreakpoints({});
    });
}

void DebugSession::launch(const QString& root, const QStringList& arguments)
{
    m_root = root;
    m_once.reset();
    m_movesAnswered = ++m_moves;
    setState(State::Waiting);
    m_process.start(QStringList{u"--debug"_s} + arguments);
    sendBreakpoints({});
}

void DebugSession::detach()
{
    if (m_state == State::Detached)
        return;
    m_placements.clear();
    ++m_moves;
    setState(State::Detached);
    emit breakpointsChanged();
}

void DebugSession::setState(State state)
{
    m_state = state;
    emit stateChanged();
}

QString DebugSession::pathOf(const QString& file) const
{
    return file.isEmpty() ? file : QDir::cleanPath(QDir(m_root).filePath(file));
}

void DebugSession::setBreakpoints(const Breakpoints& breakpoints, const Answer<std::monostate>& placed)
{
    m_breakpoints = breakpoints;
    emit breakpointsChanged();
    if (m_state != State::Detached)
        sendBreakpoints(placed);
    else if (placed)
        placed({});
}

void DebugSession::sendBreakpoints(const Answer<std::monostate>& placed)
{
    Breakpoints sent = m_breakpoints.enabled();
    if (m_once)
        sent.lines += *m_once;
    // A replay's workspace may have been somewhere else.
    Breakpoints relative = sent;
    for (LineBreakpoint& breakpoint : relative.lines)
        breakpoint.file = QDir(m_root).relativeFilePath(breakpoint.file);
    QJsonObject command = relative.toJson();
    command[u"do"] = u"breakpoints"_s;
    m_process.send(command, [this, sent, placed](const Record& reply) {
        if (reply.ok && m_state != State::Detached) {
            m_placements.clear();
            qsizetype index = 0;
            for (const auto [position, one] : reply.value["lines"]) {
                const LineBreakpoint asked = sent.lines.value(index++);
                m_placements.insert({asked.file, asked.line},
                                    {int(one["line"].toInt()), one["verified"].toBool(), textIn(one, "message")});
            }
            emit breakpointsChanged();
        }
        if (placed)
            placed(outcomeOf(reply));
    });
}

std::optional<Placement> DebugSession::placement(const QString& file, int line) const
{
    const auto found = m_placements.find({file, line});
    return found == m_placements.end() ? std::nullopt : std::optional(*found);
}

void DebugSession::go(Motion motion, const Answer<std::monostate>& accepted)
{
    constexpr const char* verbs[] = {"continue", "stepIn", "stepOver", "stepOut", "stepBack", "reverseContinue"};
    setOut({{"do", verbs[size_t(motion)]}}, motion >= Motion::StepBack ? State::Travelling : State::Running, accepted);
}

void DebugSession::stopOnceAt(const QString& file, int line)
{
    m_once = {.file = file, .line = line};
    sendBreakpoints({});
}

void DebugSession::goToRecord(uint64_t number)
{
    setOut({{"do", "goto"}, {"record", qint64(number)}}, State::Travelling, {});
}

void DebugSession::setOut(const QJsonObject& command, State state, const Answer<std::monostate>& accepted)
{
    if (m_state == State::Detached)
        return accepted ? accepted(Failure{Tr::tr("No mods are running.")}) : void();
    ++m_moves;
    m_process.send(command, [this, accepted, before = m_state, move = m_moves](const Record& reply) {
        m_movesAnswered = move;
        if (accepted)
            accepted(outcomeOf(reply));
        if (reply.ok || m_moves != move || !m_process.isRunning())
            return;
        setState(before);
        if (!accepted)
            emit refused(toQString(reply.text));
    });
    setState(state);
}

void DebugSession::pause()
{
    if (m_state == State::Running || m_state == State::Travelling)
        m_process.send({{"do", "break"}});
    // It may be a while until a line runs.
    if (m_state == State::Travelling)
        setState(State::Running);
}

template <class T>
void DebugSession::ask(const QJsonObject& command, T (*read)(ValueView), const Answer<T>& answer)
{
    m_process.send(command, [read, answer](const Record& reply) {
        answer(reply.ok ? Result<T>(read(reply.value)) : Failure{toQString(reply.text)});
    });
}

void DebugSession::children(int reference, int start, int count, const Answer<QList<Variable>>& answer)
{
    ask({{"do", "variables"}, {"ref", reference}, {"start", start}, {"count", count}}, readVariables, answer);
}

void DebugSession::look(const QString& code, int frame, const Answer<Variable>& answer)
{
    ask({{"do", "look"}, {"code", code}, {"frame", frame}}, readVariable, answer);
}

void DebugSession::evaluate(const QString& code, int frame, const Answer<Variable>& answer)
{
    change({{"do", "execute"}, {"code", code}, {"frame", frame}}, answer);
}

void DebugSession::assign(int reference, const QString& name, const QString& code, const Answer<Variable>& answer)
{
    change({{"do", "set"}, {"ref", reference}, {"name", name}, {"code", code}}, answer);
}

void DebugSession::change(const QJsonObject& command, const Answer<Variable>& answer)
{
    ask<Variable>(command, readVariable, [this, answer](const Result<Variable>& result) {
        answer(result);
        emit valuesChanged();
    });
}

void DebugSession::source(const QString& file, const Answer<QByteArray>& answer)
{
    ask({{"do", "source"}, {"file", QDir(m_root).relativeFilePath(file)}}, readBytes, answer);
}

void DebugSession::take(const QJsonObject& notice)
{
    if (m_state == State::Detached)
        return;
    const QString event = notice[u"event"].toString();
    if (event == u"stopped") {
        // The run leaves this stop at once if a motion is still on its way there.
        if (m_movesAnswered == m_moves)
            arrive(notice);
    } else if (event == u"progress") {
        emit progressed(notice[u"frame"].toInteger(), notice[u"frames"].toInteger());
    } else if (event == u"present") {
        emit reachedPresent();
    } else if (event == u"cut") {
        m_stop.isPast = false;
        emit futureDropped(uint64_t(notice[u"records"].toInteger()));
    } else if (event == u"log") {
        const std::string text = notice[u"text"].toString().toStdString();
        const std::string mod = notice[u"mod"].toString().toStdString();
        const std::string file = notice[u"file"].toString().toStdString();
        emit logged({.frame = uint64_t(notice[u"frame"].toInteger()),
                     .mod = mod,
                     .text = text,
                     .source = {file, notice[u"line"].toInt()}});
    } else if (event == u"verdict") {
        emit testEnded(notice[u"ok"].toBool() ? QString() : notice[u"message"].toString());
    }
}

void DebugSession::arrive(const QJsonObject& notice)
{
    const QStringList reasons{"breakpoint", "bus", "step", "pause", "error", "goto", "start", "departed"};
    Stop stop{.reason = enumNamed<Stop::Reason>(notice[u"reason"].toString(), reasons),
              .message = notice[u"message"].toString(),
              .mod = notice[u"mod"].toString(),
              .frame = notice[u"frame"].toInteger(),
              .records = uint64_t(notice[u"records"].toInteger()),
              .isPast = notice[u"past"].toBool()};
    if (std::exchange(m_once, {}))
        sendBreakpoints({});
    m_process.send({{"do", "stack"}}, [this, stop, move = m_moves](const Record& reply) mutable {
        if (m_moves != move || !reply.ok)
            return;
        for (const ValueView::Entry frame : reply.value["frames"])
            stop.frames += readFrame(frame.value, *this);
        for (const ValueView::Entry cause : reply.value["causes"])
            stop.causes += readCause(cause.value, *this);
        m_stop = std::move(stop);
        setState(State::Stopped);
    });
}

} // namespace mortise::debug
