#pragma once

#include "runtime/Runtime.h"
#include "testing/Suites.h"

namespace mortise::testing {

struct Verdict {
    QString mod;
    /// Empty when the file itself could not be run.
    QString name;
    QString file;
    /// Where the test failed, or else where it is declared.
    int line = 1;
    /// Why it failed; empty when it passed.
    QString failure;
    /// What the mods printed.
    QStringList printed;
    double seconds = 0;
};

/// Runs each test in a fresh runtime, in this process.
struct TestRunner {
    const Resolution& resolution;
    std::vector<const ModLanguage*> languages;
    RunOptions options;
    /// Takes what native mods write to standard output.
    platform::PrivateStreams& streams;

    /// Runs the tests whose names contain `filter`.
    void run(const Suite& suite, const QString& filter, const std::function<void(const Verdict&)>& report) const;
};

} // namespace mortise::testing
