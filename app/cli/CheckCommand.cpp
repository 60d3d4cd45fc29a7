#include "Changes.h"
#include "DiagnosticText.h"
#include "Loading.h"
#include "Sarif.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "check/Baseline.h"
#include "check/FixAll.h"
#include "check/Rules.h"
#include "check/Stages.h"
#include "content/KnownNames.h"
#include "session/Session.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>

#include <future>

namespace mortise::cli {
namespace {

using check::Analysis;
using check::AnalysisPtr;

QStringList formats()
{
    return {u"text"_s, u"json"_s, u"sarif"_s};
}

check::CheckOptions readOptions(const Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments;
    const bool writes = arguments.isSet(u"fix"_s) || arguments.isSet(u"write-baseline"_s);
    if (arguments.isSet(u"watch"_s) && writes)
        throw Abort{Exit::Usage, Tr::tr("--watch writes nothing, so it cannot go with --fix or --write-baseline.")};
    if (arguments.isSet(u"fix"_s) && arguments.isSet(u"write-baseline"_s))
        throw Abort{Exit::Usage, Tr::tr("Run --fix first, and then --write-baseline for what is left.")};
    if (arguments.isSet(u"watch"_s) && arguments.isSet(u"load"_s))
        throw Abort{Exit::Usage, Tr::tr("--watch runs nothing, so it cannot go with --load.")};
    if (arguments.isSet(u"each"_s) && !arguments.isSet(u"load"_s))
        throw Abort{Exit::Usage, Tr::tr("--each needs --load.")};

    check::CheckOptions options{.readers = call.extensions.all<semantics::FactReader>()};
    options.useBaseline = !arguments.isSet(u"no-baseline"_s) && !arguments.isSet(u"write-baseline"_s);
    for (const QString& rule : arguments.values(u"deny"_s).join(u',').split(u',', Qt::SkipEmptyParts)) {
        if (!check::findRule(rule))
            throw Abort{Exit::Usage,
                        Tr::tr("There is no rule '%1'.").arg(rule) + didYouMean(nearMatch(rule, check::ruleIds()))};
        options.denied.insert(rule);
    }
    return options;
}

void printSummary(Terminal& out, const Analysis& analysis, bool offersFix)
{
    const int errors = analysis.count(Severity::Error);
    const int warnings = analysis.count(Severity::Warning);
    const QString checked =
        Tr::tr("Checked %1 and %2: %3, %4 and %5.")
            .arg(Tr::tr("%n mod(s)", nullptr, analysis.modCount), Tr::tr("%n file(s)", nullptr, analysis.fileCount),
                 Tr::tr("%n error(s)", nullptr, errors), Tr::tr("%n warning(s)", nullptr, warnings),
                 Tr::tr("%n note(s)", nullptr, analysis.count(Severity::Note)));
    out.line(checked, errors ? Terminal::Style::Red : warnings ? Terminal::Style::Yellow : Terminal::Style::Green);
    if (analysis.names)
        printLoadSummary(out, analysis.index.workspace(), *analysis.names->survey());
    if (!analysis.accepted.empty())
        out.line(Tr::tr("The baseline hides %n more.", nullptr, int(analysis.accepted.size())), Terminal::Style::Dim);
    if (const auto fixable = std::ranges::count_if(analysis.diagnostics, check::isFixedUnasked); fixable && offersFix)
        out.line(Tr::tr("--fix can mend %n of them.", nullptr, int(fixable)), Terminal::Style::Dim);
}

QJsonObject reportJson(const Analysis& analysis)
{
    QJsonArray diagnostics;
    for (const Diagnostic& finding : analysis.diagnostics)
        diagnostics.append(diagnosticJson(analysis.index.workspace(), finding));
    return {{"mods", analysis.modCount},
            {"files", analysis.fileCount},
            {"parsed", analysis.parsedCount},
            {"baselined", int(analysis.accepted.size())},
            {"diagnostics", diagnostics}};
}

void print(const Invocation& call, const Analysis& analysis)
{
    const QString format = call.choice(u"format"_s, formats());
    if (format == "text"_L1) {
        printDiagnostics(call.out, analysis.index.workspace(), analysis.diagnostics);
        // What is left after --fix are the fixes that it tried and rejected.
        printSummary(call.out, analysis, !call.arguments.isSet(u"fix"_s) || call.arguments.isSet(u"dry-run"_s));
        return;
    }
    const QJsonObject report = format == "json"_L1 ? reportJson(analysis) : sarifLog(analysis);
    if (call.arguments.isSet(u"watch"_s))
        call.out.writeBytes(toView(QJsonDocument(report).toJson(QJsonDocument::Compact) + '\n'));
    else
        call.out.writeJson(report);
}

/// Prints a report now and after each change, until the program is ended.
Exit watch(const Invocation& call, const check::CheckOptions& options, const Workspace& workspace)
{
    QEventLoop loop;
    Jobs jobs;
    Session session(call.extensions, jobs);
    session.setCheckOptions(options);
    session.setRecallsLoads(false);
    session.open(workspace.root, workspace.givenLibraries, call.arguments.value(u"profile"_s));
    session.setOverrides(readOverrides(call, workspace));
    const auto printFault = [&](const QString& message) { call.err.line(message, Terminal::Style::Red); };
    QObject::connect(&session, &Session::analysisChanged, &loop, [&] {
        if (!session.profile().fault.isEmpty())
            return printFault(session.profile().fault);
        if (call.out.isInteractive())
            call.out.writeBytes("\x1b[H\x1b[2J");
        reportOnProfile(call, session.profile());
        print(call, *session.analysis());
        call.out.flush();
        call.err.line(Tr::tr("Watching for changes. Press Ctrl+C to stop."), Terminal::Style::Dim);
    });
    QObject::connect(&session, &Session::failed, &loop, printFault);
    QObject::connect(&session, &Session::warned, &loop,
                     [&](const QString& message) { call.err.line(message, Terminal::Style::Yellow); });
    loop.exec();
    return Exit::Fine;
}

AnalysisPtr checkOnce(const Invocation& call, const check::CheckOptions& options, const ResolutionPtr& resolution)
{
    if (!call.arguments.isSet(u"load"_s))
        return check::analyse(resolution, options);
    // The code is read while the mods load.
    auto reading = std::async(std::launch::async, [&] { return check::readCode(resolution, options, nullptr, {}); });
    const content::SurveyPtr survey = loadMods(call, resolution, {.loadsEach = call.arguments.isSet(u"each"_s)});
    const std::shared_ptr<Analysis> analysis = reading.get();
    check::readNames(*analysis, survey, nullptr);
    return check::addFindings(analysis, options, nullptr, {});
}

AnalysisPtr fix(const Invocation& call, const check::CheckOptions& options, const AnalysisPtr& analysis)
{
    const check::Fixes fixes = orAbort(check::fixAll(analysis, options));
    const bool isText = call.choice(u"format"_s, formats()) == "text"_L1;
    if (fixes.change.isEmpty() || !carryOut(call, analysis->index.workspace().root, fixes.change,
                                            isText ? Preview::Diff : Preview::DiffOnStandardError))
        return analysis;
    call.err.line(Tr::tr("Mended %n finding(s). 'mortise undo' takes that back.", nullptr, fixes.count));
    // What the first load showed may not hold for the mended files.
    return analysis->names ? checkOnce(call, options, fixes.after->resolution) : fixes.after;
}

Exit writeBaseline(const Invocation& call, const Analysis& analysis)
{
    const Workspace& workspace = analysis.index.workspace();
    const Change change = orAbort(check::baselineChange(workspace, analysis.diagnostics));
    const bool isPreview = call.arguments.isSet(u"dry-run"_s);
    carryOut(call, workspace.root, change, isPreview ? Preview::Diff : Preview::None);
    if (!isPreview) {
        const int listed = analysis.count(Severity::Error) + analysis.count(Severity::Warning);
        call.err.line(Tr::tr("%1 lists %n finding(s), which later checks pass over.", nullptr, listed)
                          .arg(workspace.relativePath(check::baselinePath(workspace))));
    }
    return Exit::Fine;
}

Exit runCheck(const Invocation& call)
{
    call.choice(u"format"_s, formats());
    const check::CheckOptions options = readOptions(call);
    const ResolutionPtr resolution = resolveWorkspace(call);
    if (call.arguments.isSet(u"watch"_s))
        return watch(call, options, *resolution->workspace);

    AnalysisPtr analysis = checkOnce(call, options, resolution);
    if (call.arguments.isSet(u"write-baseline"_s))
        return writeBaseline(call, *analysis);
    if (call.arguments.isSet(u"fix"_s))
        analysis = fix(call, options, analysis);
    print(call, *analysis);
    return analysis->count(Severity::Error) > 0 ? Exit::Faults : Exit::Fine;
}

} // namespace

Command checkCommand()
{
    const QList<QCommandLineOption> options{
        formatOption(formats()),
        {u"deny"_s, Tr::tr("Count a rule's findings as errors."), u"RULE"_s},
        {u"load"_s, Tr::tr("Also load a game's mods as the game does, which runs their code.")},
        {u"each"_s, Tr::tr("With --load: also load each mod with only what it requires.")},
        {u"watch"_s, Tr::tr("Check again whenever a file changes.")},
        {u"fix"_s, Tr::tr("Apply the safe fixes for errors and warnings.")},
        {u"write-baseline"_s, Tr::tr("List today's findings in mortise-baseline.json, so that only new ones show.")},
        {u"no-baseline"_s, Tr::tr("Also show the findings that the baseline lists.")},
        dryRunOption(),
    };
    return {.name = u"check"_s,
            .syntax = u"[PATH]"_s,
            .summary = Tr::tr("Find broken dependencies, calls and contracts. Only --load runs anything."),
            .options = options + workspaceOptions(),
            .run = runCheck};
}

} // namespace mortise::cli
