#include "testing/TestRunner.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "edit/LuaText.h"
#include "runtime/RecordLog.h"
#include "runtime/RunCommands.h"
#include "testing/Stage.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QRegularExpression>

namespace mortise::testing {
namespace {

using Kind = ValueView::Kind;

constexpr int mostSeconds = 60;
constexpr size_t mostRecordBytes = size_t(256) << 20;

QStringList strings(ValueView list)
{
    QStringList found;
    for (const ValueView::Entry item : list)
        found += toQString(item.value.toString());
    return found;
}

/// The first line of the test's file that a message or a traceback names.
int lineIn(const QString& text, const Verdict& verdict)
{
    const QRegularExpression place(u"(?i)(?:Tests|Services)/"_s + QRegularExpression::escape(fileName(verdict.file)) +
                                   u":(\\d+)"_s);
    const QRegularExpressionMatch match = place.match(text);
    return match.hasMatch() ? match.captured(1).toInt() : verdict.line;
}

/// One runtime, and what has happened in it.
class Trial final : public RecordSink {
public:
    Trial(const TestRunner& runner, const ResolutionPtr& stage, Verdict& verdict)
        : m_verdict(verdict), m_runtime(stage, runner.languages, runner.options, *this)
    {
        m_runtime.captureOutput(runner.streams);
        m_runtime.reportCrashes();
        m_runtime.start();
    }

    bool hasFailed() const { return !m_verdict.failure.isEmpty(); }

    /// The JSON that a function of the harness returns.
    Value askHarness(const QString& call)
    {
        const Result<Value> text = m_runtime.evaluate(testModId.toString(), (u"Harness."_s + call).toStdString());
        const Result<Value> value = text ? Value::fromJson(text->view().toString()) : text;
        if (!value)
            fail(value.error());
        return value ? *value : Value();
    }

    void runBody()
    {
        const QDeadlineTimer deadline(mostSeconds * 1000);
        for (QString arguments; !hasFailed();) {
            const Value request = askHarness(u"resume("_s + arguments + u')');
            const std::string_view verb = request.view()["do"].toString();
            if (verb == "fail")
                fail(toQString(request.view()["message"].toString()),
                     toQString(request.view()["traceback"].toString()));
            else if (deadline.hasExpired())
                fail(Tr::tr("The test ran for more than %1 seconds.").arg(mostSeconds));
            if (hasFailed() || verb == "pass")
                break;
            const Result<Value> outcome = obey(verb, request);
            arguments = outcome ? u"true, "_s + quotedString(toQString(outcome->view().toJson()))
                                : u"false, "_s + quotedString(outcome.error());
        }
        m_runtime.finish();
    }

    void write(const Record& record) override
    {
        using Is = Record::Kind;
        if (record.kind == Is::Reply) {
            m_reply = record.ok ? Result<Value>(Value(record.value)) : Failure{toQString(record.text)};
        } else if (record.kind == Is::Stop || record.kind == Is::Refused || record.kind == Is::Error) {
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

    void writeLast(const Record& record) override
    {
        std::fprintf(stderr, "mortise: %s: %s: %.*s\n", qUtf8Printable(m_verdict.mod), qUtf8Printable(m_verdict.name),
                     int(record.text.size()), record.text.data());
    }

private:
    void fail(const QString& message, const QString& traceback = {})
    {
        if (hasFailed())
            return;
        m_verdict.failure = message.isEmpty() ? Tr::tr("The test raised an error with no message.") : message;
        m_verdict.line = lineIn(message + u' ' + traceback, m_verdict);
    }

    Result<Value> obey(std::string_view verb, ValueView request)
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

    Value recorded(Record::Kind kind, std::string_view name) const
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

    static void addCall(ValueBuilder& out, const Record& record)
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

    Verdict& m_verdict;
    RecordLog m_log;
    Result<Value> m_reply;
    Runtime m_runtime;
};

Setup setupOf(ValueView declared, int number)
{
    Setup setup{number, {}, strings(declared["without"]), strings(declared["with"])};
    for (const auto [service, functions] : declared["fake"])
        setup.fakes.insert(toQString(service), strings(functions));
    return setup;
}

} // namespace

void TestRunner::run(const Suite& suite, const QString& filter, const std::function<void(const Verdict&)>& report) const
{
    Verdict ofFile{.mod = resolution.mod(suite.tested).id, .file = suite.file};
    Value declared;
    if (const auto stage = stageForListing(resolution, suite))
        declared = Trial(*this, *stage, ofFile).askHarness(u"list()"_s);
    else
        ofFile.failure = stage.error();
    if (ofFile.failure.isEmpty() && declared.view().count() == 0)
        ofFile.failure = Tr::tr("This file declares no test. Put helpers in a folder below Tests.");
    if (!ofFile.failure.isEmpty())
        return report(ofFile);

    int number = 0;
    for (const ValueView::Entry test : declared.view()) {
        ++number;
        Verdict verdict{ofFile.mod, toQString(test.value["name"].toString()), suite.file};
        if (!verdict.name.contains(filter, Qt::CaseInsensitive))
            continue;
        verdict.line = lineIn(toQString(test.value["traceback"].toString()), verdict);
        QElapsedTimer timer;
        timer.start();
        if (const auto stage = stageForTest(resolution, suite, setupOf(test.value, number)))
            Trial(*this, *stage, verdict).runBody();
        else
            verdict.failure = stage.error();
        verdict.seconds = double(timer.nsecsElapsed()) / 1e9;
        report(verdict);
    }
}

} // namespace mortise::testing
