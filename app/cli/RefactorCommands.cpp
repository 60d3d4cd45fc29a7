#include "Changes.h"
#include "DiagnosticText.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "refactor/extract/Extract.h"
#include "refactor/rename/Rename.h"

#include <QRegularExpression>

namespace mortise::cli {
namespace {

check::AnalysisPtr analyseWorkspace(const Invocation& call, const QString& path)
{
    const WorkspacePtr workspace = readWorkspace(call, path);
    return readCode(call, resolve(workspace, readStoredProfile(call, *workspace).choices));
}

Exit carryOut(const Invocation& call, const Workspace& workspace, const refactor::Refactoring& refactoring)
{
    printDiff(call.out, refactoring.change.preview(workspace.root));
    call.out.line();
    printDiagnostics(call.out, workspace, refactoring.left);
    for (const QString& sentence : refactoring.summary)
        call.out.line(sentence, Terminal::Style::Bold);
    if (!refactoring.left.empty())
        call.out.line(Tr::tr("Places left for you to look at: %1.").arg(refactoring.left.size()),
                      Terminal::Style::Yellow);
    if (carryOut(call, workspace.root, refactoring.change, Preview::None))
        call.err.line(Tr::tr("Done. `mortise undo` takes it all back."), Terminal::Style::Dim);
    return Exit::Fine;
}

Exit extract(const Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments;
    const check::AnalysisPtr analysis = analyseWorkspace(call, arguments.positionalArguments().value(0, u"."_s));
    if (!arguments.isSet(u"global"_s) || !arguments.isSet(u"service"_s)) {
        QString message = Tr::tr("Name the table with --global, and the new service with --service.");
        QStringList tables;
        for (const refactor::ExtractRequest& table : refactor::extractableTables(analysis->index))
            tables += table.global;
        if (!tables.isEmpty())
            message += u' ' + Tr::tr("Other mods use %1.").arg(listOfNames(tables));
        throw Abort{Exit::Usage, message};
    }
    const refactor::ExtractRequest request{arguments.value(u"global"_s), arguments.value(u"service"_s),
                                           arguments.value(u"from"_s)};
    return carryOut(call, analysis->index.workspace(), orAbort(refactor::extractService(analysis->index, request)));
}

/// `place` is FILE:LINE:COLUMN. The file is looked for from the current folder, and then from the workspace.
Exit renameAt(const Invocation& call, const QString& place, const QString& to)
{
    static const QRegularExpression form(uR"(\A(.+):(\d{1,9}):(\d{1,9})\z)"_s);
    const QRegularExpressionMatch match = form.match(place);
    if (!match.hasMatch())
        throw Abort{Exit::Usage,
                    Tr::tr("Give a kind, the old name and the new one; or FILE:LINE:COLUMN and the new name.")};
    const check::AnalysisPtr analysis = analyseWorkspace(call, inFolder(call));
    const Workspace& workspace = analysis->index.workspace();
    QString path = absolutePath(match.captured(1));
    if (!QFileInfo::exists(path) || !isWithin(path, workspace.root))
        path = QDir::cleanPath(QDir(workspace.root).absoluteFilePath(match.captured(1)));
    const Position position{match.captured(2).toInt(), match.captured(3).toInt()};
    return carryOut(call, workspace, orAbort(refactor::renameAt(analysis->index, path, position, to)));
}

Exit rename(const Invocation& call)
{
    const QStringList words = call.arguments.positionalArguments();
    if (words.size() == 2)
        return renameAt(call, words[0], words[1]);
    const QStringList kinds{u"service"_s, u"function"_s, u"topic"_s, u"field"_s, u"mod"_s, u"global"_s};
    const qsizetype kind = kinds.indexOf(words[0]);
    if (kind < 0)
        throw Abort{Exit::Usage, Tr::tr("'%1' cannot be renamed. The kinds are %2.").arg(words[0], listOfNames(kinds))};
    const check::AnalysisPtr analysis = analyseWorkspace(call, inFolder(call));
    const refactor::RenameRequest request{refactor::RenameRequest::Kind(kind), words[1], words[2]};
    return carryOut(call, analysis->index.workspace(), orAbort(refactor::rename(analysis->index, request)));
}

} // namespace

Command extractCommand()
{
    return {.name = u"extract"_s,
            .syntax = u"[PATH] --global NAME --service ID"_s,
            .summary = Tr::tr("Turn a global table that other mods call into a service, and rewrite those mods."),
            .options = {{u"global"_s, Tr::tr("The table, such as Health or Health.api."), u"NAME"_s},
                        {u"service"_s, Tr::tr("The id of the new service."), u"ID"_s},
                        {u"from"_s, Tr::tr("The mod that will provide it, when several have such a table."), u"MOD"_s},
                        withOption(),
                        gameOption(),
                        profileOption(),
                        dryRunOption()},
            .run = extract};
}

Command renameCommand()
{
    return {.name = u"rename"_s,
            .syntax = u"KIND OLD NEW | FILE:LINE:COLUMN NEW"_s,
            .summary = Tr::tr(
                "Rename a service, function, topic, field, mod or global in all mods, or the name at a position."),
            .options = {inOption(), withOption(), gameOption(), profileOption(), dryRunOption()},
            .leastArguments = 2,
            .mostArguments = 3,
            .run = rename};
}

} // namespace mortise::cli
