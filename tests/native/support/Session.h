#pragma once

#include "runner/RunProcess.h"
#include "support/Paths.h"

namespace mortise::test {

/// Empty when the file was not built.
QByteArray builtFile(const QString& relative);

/// `mortise run` in a child, one command at a time. Its mods have started when it is constructed.
class Session {
public:
    explicit Session(const QString& workspace, const QStringList& options = {"--allow-native"});

    void step(int frames = 1);
    /// Each gives the reply's value as JSON, or "error: " and its message.
    QString call(const QString& name, const QByteArray& json = "null");
    QString evaluate(const QString& mod, const QString& code);
    QString reload(const QString& mod, bool cold = false);

    /// The lines since the last call, as "MOD: printed text" or "! KIND MOD FILE:LINE: message".
    QStringList takeLines() { return std::exchange(m_lines, {}); }

private:
    QString send(const QByteArray& command);

    QStringList m_lines;
    RunProcess m_process;
};

/// Nothing when the lines match the patterns, in which `*` stands for anything; otherwise both, to show.
QString mismatch(const QStringList& lines, const QStringList& patterns);

} // namespace mortise::test

#define VERIFY_LINES(session, ...)                                                                                     \
    do {                                                                                                               \
        const QString difference = mortise::test::mismatch((session).takeLines(), QStringList{__VA_ARGS__});           \
        QVERIFY2(difference.isEmpty(), qPrintable(difference));                                                        \
    } while (false)
