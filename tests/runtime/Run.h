#pragma once

#include "runtime/RecordLog.h"
#include "runtime/Runtime.h"
#include "support/Folder.h"

namespace mortise::test {

/// A folder's mods, started in this process.
class Run {
public:
    explicit Run(const Folder& folder, const RunOptions& options = {});

    Runtime* operator->() { return &m_runtime; }
    RecordLog& log() { return m_log; }

    void step(int frames = 1);
    /// What was printed or went wrong since the last time: "MOD: text" or "! KIND MOD: message".
    QStringList lines();
    /// The value as JSON, or "error: " and the message.
    QString evaluate(const QString& mod, const QByteArray& code);

private:
    RecordLog m_log;
    Runtime m_runtime;
};

/// The lines, with each that matches its pattern replaced by that. In a pattern `*` matches anything.
QStringList matched(QStringList lines, const QStringList& patterns);

} // namespace mortise::test

#define COMPARE_LINES(run, ...)                                                                                        \
    QCOMPARE(test::matched((run).lines(), {__VA_ARGS__}).join('\n'), QStringList({__VA_ARGS__}).join('\n'))
