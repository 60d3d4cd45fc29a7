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

/// A test that is ready to run. Without a stage it has failed already, and its verdict says why.
struct StagedTest {
    Verdict verdict;
    ResolutionPtr stage;
};

/// Runs each test in a fresh runtime, in this process.
struct TestRunner {
    const Resolution& resolution;
    std::vector<const ModLanguage*> languages;
    RunOptions options;
    /// Takes what native mods write to standard output.
    platform::PrivateStreams& streams;

    /// The tests of these mods, or of all, that have exactly this name; failing that, those whose names contain it.
    /// It runs the top level of the test files.
    std::vector<StagedTest> find(const QStringList& mods, const QString& name) const;
    Verdict run(const StagedTest& test) const;
};

} // namespace mortise::testing
