#include "testing/TestRunner.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "testing/Stage.h"
#include "testing/Trial.h"

#include <QElapsedTimer>

namespace mortise::testing {
namespace {

QStringList strings(ValueView list)
{
    QStringList found;
    for (const ValueView::Entry item : list)
        found += toQString(item.value.toString());
    return found;
}

Setup setupOf(ValueView declared, int number)
{
    Setup setup{number, {}, strings(declared["without"]), strings(declared["with"])};
    for (const auto [service, functions] : declared["fake"])
        setup.fakes.insert(toQString(service), strings(functions));
    return setup;
}

/// Those whose names contain `filter`, or else the failure of the file itself.
void addTests(const TestRunner& runner, const Suite& suite, const QString& filter, std::vector<StagedTest>& found)
{
    const Resolution& resolution = runner.resolution;
    Verdict ofFile{.mod = resolution.mod(suite.tested).id, .file = suite.file};
    Value declared;
    if (const auto stage = stageForListing(resolution, suite)) {
        Trial listing(runner, {ofFile, *stage});
        declared = listing.listTests();
        ofFile = listing.verdict();
    } else {
        ofFile.failure = stage.error();
    }
    if (ofFile.failure.isEmpty() && declared.view().count() == 0)
        ofFile.failure = Tr::tr("This file declares no test. Put helpers in a folder below Tests.");
    if (!ofFile.failure.isEmpty())
        return found.push_back({ofFile});

    int number = 0;
    for (const ValueView::Entry test : declared.view()) {
        ++number;
        Verdict verdict{ofFile.mod, toQString(test.value["name"].toString()), suite.file};
        if (!verdict.name.contains(filter, Qt::CaseInsensitive))
            continue;
        verdict.line = lineIn(toQString(test.value["traceback"].toString()), verdict);
        const auto stage = stageForTest(resolution, suite, setupOf(test.value, number));
        verdict.failure = stage ? QString() : stage.error();
        found.push_back({verdict, stage ? *stage : nullptr});
    }
}

} // namespace

std::vector<StagedTest> TestRunner::find(const QStringList& mods, const QString& name) const
{
    std::vector<StagedTest> found;
    for (const Suite& suite : findSuites(resolution)) {
        if (mods.isEmpty() || mods.contains(resolution.mod(suite.tested).id))
            addTests(*this, suite, name, found);
    }
    const auto isExact = [&](const StagedTest& test) { return test.verdict.name == name; };
    if (!name.isEmpty() && std::ranges::any_of(found, isExact))
        std::erase_if(found, std::not_fn(isExact));
    return found;
}

Verdict TestRunner::run(const StagedTest& test) const
{
    if (!test.stage)
        return test.verdict;
    QElapsedTimer timer;
    timer.start();
    Trial trial(*this, test);
    trial.run();
    Verdict verdict = trial.verdict();
    verdict.seconds = double(timer.nsecsElapsed()) / 1e9;
    if (options.shuffle && !verdict.failure.isEmpty())
        verdict.failure += u' ' + Tr::tr("(The load order was that of --shuffle %1.)").arg(options.shuffle);
    return verdict;
}

} // namespace mortise::testing
