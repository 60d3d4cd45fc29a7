#pragma once

#include "runtime/RecordLog.h"
#include "testing/TestRunner.h"

namespace mortise::testing {

/// One runtime on a stage, and what has happened in it.
class Trial final : public RecordSink {
public:
    /// `log` gets the test's records, and its failure as an `error` record. An observed test may take any time.
    Trial(const TestRunner& runner, const StagedTest& test, RecordSink* log = nullptr, RunObserver* observer = nullptr);

    Runtime& runtime() { return m_runtime; }
    const Verdict& verdict() const { return m_verdict; }

    /// Starts the test file alone, and gives the tests that it declares.
    Value listTests();
    /// Starts the mods, runs the test's body, and unloads them.
    void run();

    void write(const Record& record) override;
    bool isFull() const override { return m_forward && m_forward->isFull(); }
    void flush() override;
    void writeLast(const Record& record) override;

private:
    bool hasFailed() const { return !m_verdict.failure.isEmpty(); }
    void fail(const QString& message, const QString& traceback = {});
    /// The JSON that a function of the harness returns.
    Value askHarness(const QString& call);
    Result<Value> obey(std::string_view verb, ValueView request);
    Value recorded(Record::Kind kind, std::string_view name) const;

    Verdict m_verdict;
    RecordSink* m_forward;
    RecordLog m_log;
    Result<Value> m_reply;
    bool m_hasFaultRecord = false;
    Runtime m_runtime;
};

/// The first line of the test's file that a message or a traceback names, or else the verdict's.
int lineIn(const QString& text, const Verdict& verdict);

} // namespace mortise::testing
