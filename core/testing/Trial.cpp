#include "testing/Trial.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "bus/Bus.h"
#include "edit/LuaText.h"
#include "runtime/RunCommands.h"
#include "testing/Stage.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace mortise::testing {
namespace {

using Kind = ValueView::Kind;

constexpr int mostSeconds = 60;
constexpr size_t mostRecordBytes = size_t(256) << 20;

void addCall(ValueBuilder& out, const Record& record)
{
    const size_t call = out.open(Kind::Object);
    out.key("mod").addString(record.mod);
    out.key("args").add(record.value);
    if (!record.ok)
        out.key("error").addText(toQString(record.text));
    else if (!record.result.isNull())
        out.key("result").add(record.result);
    out.close(call);
}

} // namespace

int lineIn(const QString& text, const Verdict& verdict)
{
    const QRegularExpression place(u"(?i)(?:Tests|Services)/"_s + QRegularExpression::escape(fileName(verdict.file)) +
                                   u":(\\d+)"_s);
    const QRegularExpressionMatch match = place.match(text);
    return match.hasMatch() ? match.captured(1).toInt() : verdict.line;
}

Trial::Trial(const TestRunner& runner, const StagedTest& test, RecordSink* log, RunObserver* observer)
    : m_verdict(test.verdict), m_forward(log), m_runtime(test.stage, runner.languages, runner.options, *this, observer)
{
    m_runtime.captureOutput(runner.streams);
    m_runtime.reportCrashes();
}

Value Trial::listTests()
{
    m_runtime.start();
    return askHarness(u"list()"_s);
}

Value Trial::askHarness(const QString& call)
{
    const Result<Value> text = m_runtime.evaluate(testModId.toString(), (u"Harness."_s + call).toStdString());
    const Result<Value> value = text ? Value::fromJson(text->view().toString()) : text;
    if (!value)
        fail(value.error());
    return value ? *value : Value();
}

void Trial::run()
{
    m_runtime.start();
    const QDeadlineTimer deadline(m_runtime.bus().observer() ? -1 : mostSeconds * 1000);
    for (QString arguments; !hasFailed();) {
        const Value request = askHarness(u"resume("_s + arguments + u')');
        const std::string_view verb = request.view()["do"].toString();
        if (verb == "fail")
            fail(toQString(request.view()["message"].toString()), toQString(request.view()["traceback"].toString()));
        else if (deadline.hasExpired())
            fail(Tr::tr("The test ran for more than %1 seconds.").arg(mostSeconds));
        if (hasFailed() || verb == "pass")
            break;
        const Result<Value> outcome = obey(verb, request);
        arguments = outcome ? u"true, "_s + quotedString(toQString(outcome->view().toJson()))
                            : u"false, "_s + quotedString(outcome.error());
    }
    if (m_forward && hasFailed() && !m_hasFaultRecord) {
        const QString file = m_runtime.resolution().workspace->relativePath(m_verdict.file);
        m_runtime.bus().report(m_runtime.bus().member(testModId.toString().toStdString()),
                               {m_verdict.failure, file, m_verdict.line});
    }
    m_runtime.finish();
}

void Trial::write(const Record& record)
{
    using Is = Record::Kind;
    if (m_forward && record.kind != Is::Reply)
        m_forward->write(record);
    if (record.kind == Is::Reply) {
        m_reply = record.ok ? Result<Value>(Value(record.value)) : Failure{toQString(record.text)};
    } else if (record.kind == Is::Stop || record.kind == Is::Refused || record.kind == Is::Error) {
        m_hasFaultRecord = true;
        const QString mod = toQString(record.mod);
        fail((mod == testModId ? QString() : mod + u": "_s) + toQString(record.text),
             u"%1:%2 "_s.arg(toQString(record.source.file)).arg(record.source.line) + toQString(record.traceback));
    } else if (m_log.bytes() > mostRecordBytes) {
        fail(Tr::tr("The test made more than %1 MiB of records.").arg(mostRecordBytes >> 20));
    } else if (record.kind != Is::Deliver) {
        m_log.write(record);
        if (record.kind == Is::Print)
            m_verdict.printed += toQString(record.text);
    }
}

void Trial::flush()
{
    if (m_forward)
        m_forward->flush();
}

void Trial::writeLast(const Record& record)
{
    if (m_forward)
        return m_forward->writeLast(record);
    std::fprintf(stderr, "mortise: %s: %s: %.*s\n", qUtf8Printable(m_verdict.mod), qUtf8Printable(m_verdict.name),
                 int(record.text.size()), record.text.data());
}

void Trial::fail(const QString& message, const QString& traceback)
{
    if (hasFailed())
        return;
    m_verdict.failure = message.isEmpty() ? Tr::tr("The test raised an error with no message.") : message;
    m_verdict.line = lineIn(message + u' ' + traceback, m_verdict);
}

Result<Value> Trial::obey(std::string_view verb, ValueView request)
{
    if (verb == "eval")
        return m_runtime.evaluate(m_verdict.mod, request["code"].toString());
    if (verb == "printed")
        return recorded(Record::Kind::Print, {});
    if (verb == "events" || verb == "calls")
        return recorded(verb == "calls" ? Record::Kind::Call : Record::Kind::Publish, request["name"].toString());
    obeyCommand(m_runtime, request.toJson(), *this);
    return m_reply;
}

Value Trial::recorded(Record::Kind kind, std::string_view name) const
{
    ValueBuilder out;
    const size_t list = out.open(Kind::Array);
    for (size_t index = 0; index < m_log.size(); ++index) {
        const Record record = m_log.at(index);
        if (record.kind != kind || record.name != name)
            continue;
        if (kind == Record::Kind::Publish)
            out.add(record.value);
        else if (toQString(record.mod) == testModId)
            continue;
        else if (kind == Record::Kind::Print)
            out.addText(toQString(record.text));
        else
            addCall(out, record);
    }
    out.close(list);
    return out.value();
}

} // namespace mortise::testing
