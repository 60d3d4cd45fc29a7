#include "debug/dap/Adapter.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QJsonArray>

namespace mortise::dap {
namespace {

/// A client asks for the children of a larger table in pages.
constexpr int mostUnpaged = 1000;

/// Responses differ in what they call the value's text.
QJsonObject variableJson(const debug::Variable& variable, const QString& valueKey)
{
    QJsonObject json{{valueKey, variable.value}, {"type", variable.type}, {"variablesReference", variable.reference}};
    if (variable.reference != 0 && variable.childCount > mostUnpaged)
        json[u"indexedVariables"] = variable.childCount;
    return json;
}

// The frames' ids count from 1. After the stack come a heading and then the causes.
qsizetype frameIndex(const QJsonValue& arguments)
{
    return qsizetype(arguments[u"frameId"].toInt(1)) - 1;
}

const debug::Cause* causeAt(const debug::Stop& stop, qsizetype index)
{
    index -= stop.frames.size() + 1;
    return index >= 0 && index < stop.causes.size() ? &stop.causes[index] : nullptr;
}

} // namespace

const debug::Stop* Adapter::stopFor(const Request& request)
{
    if (!session().stop())
        reply(request, Failure{Tr::tr("The mods are not paused.")});
    return session().stop();
}

void Adapter::stackTrace(const Request& request)
{
    const debug::Stop* stop = stopFor(request);
    if (!stop)
        return;
    QList<QJsonValue> all;
    const auto add = [&](const QString& name, const QString& mod, const QString& file, int line, const char* hint) {
        all += withPlace({{"id", all.size() + 1},
                          {"name", name},
                          {"moduleId", mod},
                          {"line", 0},
                          {"column", 0},
                          {"presentationHint", hint}},
                         file, line);
    };
    for (const debug::StackFrame& frame : stop->frames)
        add(frame.name, frame.mod, frame.file, frame.line, "normal");
    if (!stop->causes.isEmpty())
        add(Tr::tr("Caused by"), {}, {}, 0, "label");
    for (const debug::Cause& cause : stop->causes)
        add(Tr::tr("%1 %2, in frame %3").arg(cause.kind, cause.name, QString::number(cause.frame)), cause.mod,
            cause.file, cause.line, "subtle");

    QJsonArray frames;
    const int levels = request.arguments[u"levels"].toInt();
    for (const QJsonValue& frame :
         all.mid(std::max(request.arguments[u"startFrame"].toInt(), 0), levels > 0 ? levels : -1))
        frames += frame;
    reply(request, QJsonObject{{"stackFrames", frames}, {"totalFrames", all.size()}});
}

void Adapter::scopes(const Request& request)
{
    const debug::Stop* stop = stopFor(request);
    if (!stop)
        return;
    QJsonArray scopes;
    const qsizetype index = frameIndex(request.arguments);
    for (const debug::Scope& scope : stop->frames.value(index).scopes) {
        QJsonObject json{{"name", scope.title()}, {"variablesReference", scope.reference}, {"expensive", false}};
        if (scope.kind == debug::Scope::Kind::Locals)
            json[u"presentationHint"] = u"locals"_s;
        scopes += json;
    }
    if (const debug::Cause* cause = causeAt(*stop, index)) {
        ValueBuilder fields;
        const size_t opened = fields.open(ValueView::Kind::Object);
        fields.key(cause->kind == u"call" ? "args" : "value").add(cause->value);
        fields.close(opened);
        scopes += QJsonObject{{"name", cause->name},
                              {"variablesReference", m_values.describe({}, fields.view()).reference},
                              {"expensive", false}};
    }
    reply(request, QJsonObject{{"scopes", scopes}});
}

void Adapter::variables(const Request& request)
{
    const auto answer = [this, request](const Result<QList<debug::Variable>>& found) {
        if (!found)
            return reply(request, found.failure());
        QJsonArray list;
        for (const debug::Variable& variable : *found) {
            QJsonObject json = variableJson(variable, u"value"_s);
            json[u"name"] = variable.name;
            list += json;
        }
        reply(request, QJsonObject{{"variables", list}});
    };
    // Only a table with `indexedVariables` is asked with a filter, and all of its children count as indexed.
    if (request.arguments[u"filter"] == u"named"_s)
        return answer({});
    const int reference = request.arguments[u"variablesReference"].toInt();
    const int start = std::max(request.arguments[u"start"].toInt(), 0);
    const int asked = request.arguments[u"count"].toInt();
    constexpr int mostAtOnce = 100'000;
    const int count = asked > 0 ? std::min(asked, mostAtOnce) : mostAtOnce;
    if (ValueHandles::owns(reference))
        answer(m_values.children(reference, start, count));
    else if (stopFor(request))
        session().children(reference, start, count, answer);
}

void Adapter::setVariable(const Request& request)
{
    const int reference = request.arguments[u"variablesReference"].toInt();
    if (ValueHandles::owns(reference))
        return reply(request, Failure{Tr::tr("The value of a record cannot be changed.")});
    if (stopFor(request))
        session().assign(reference, request.arguments[u"name"].toString(), request.arguments[u"value"].toString(),
                         [this, request](const Result<debug::Variable>& set) {
                             set ? reply(request, variableJson(*set, u"value"_s)) : reply(request, set.failure());
                         });
}

void Adapter::evaluate(const Request& request)
{
    const debug::Stop* stop = stopFor(request);
    if (!stop)
        return;
    const qsizetype index = frameIndex(request.arguments);
    if (index < 0 || index >= stop->frames.size())
        return reply(request, Failure{Tr::tr("Choose a frame of the stack to evaluate in.")});
    const auto answer = [this, request](const Result<debug::Variable>& found) {
        found ? reply(request, variableJson(*found, u"result"_s)) : reply(request, found.failure());
    };
    const QString code = request.arguments[u"expression"].toString();
    const QString context = request.arguments[u"context"].toString(u"repl"_s);
    context == u"repl" ? session().evaluate(code, int(index), answer) : session().look(code, int(index), answer);
}

void Adapter::exceptionInfo(const Request& request)
{
    if (const debug::Stop* stop = stopFor(request))
        reply(request,
              QJsonObject{{"exceptionId", stop->title()}, {"description", stop->message}, {"breakMode", "unhandled"}});
}

} // namespace mortise::dap
