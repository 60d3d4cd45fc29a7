#include "Changes.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "manage/apply/Apply.h"
#include "manage/profiles/GameList.h"

namespace mortise::cli {

QCommandLineOption dryRunOption()
{
    return QCommandLineOption(u"dry-run"_s, Tr::tr("Show what would change, and write nothing."));
}

QCommandLineOption inOption()
{
    return {u"in"_s, Tr::tr("The workspace; by default the current folder."), u"PATH"_s, u"."_s};
}

QString inFolder(const Invocation& call)
{
    const QString given = call.arguments.value(u"in"_s);
    if (!QFileInfo(given).isDir())
        throw Abort{Exit::Usage, Tr::tr("%1 is not a folder.").arg(given)};
    return absolutePath(given);
}

History historyOf(const Invocation& call, const QString& root)
{
    const auto notify = [&call](const QString& sentence) {
        call.out.flush();
        call.err.line(sentence, Terminal::Style::Yellow);
    };
    return History(root, notify, gameListMerge(root, call.extensions.all<ModFormat>()));
}

bool carryOut(const Invocation& call, const QString& root, const Change& change, Preview preview, History::Undo undo)
{
    if (change.isEmpty())
        return false;
    if (preview != Preview::None)
        printDiff(preview == Preview::Diff ? call.out : call.err, change.preview(root));
    call.out.flush();
    if (call.arguments.isSet(u"dry-run"_s)) {
        noteDryRun(call);
        return false;
    }
    orAbort(historyOf(call, root).apply(change, *diskFiles(), undo));
    return true;
}

void noteDryRun(const Invocation& call)
{
    call.out.flush();
    call.err.line(Tr::tr("This was a dry run: nothing was written."), Terminal::Style::Dim);
}

void printDiff(Terminal& terminal, const QString& diff)
{
    using Style = Terminal::Style;
    for (QString line : diff.split(u'\n', Qt::SkipEmptyParts)) {
        if (line.endsWith(u'\r'))
            line.chop(1);
        const bool isName = line.startsWith(u"--- ") || line.startsWith(u"+++ ");
        terminal.line(line, isName                  ? Style::Bold
                            : line.startsWith(u'+') ? Style::Green
                            : line.startsWith(u'-') ? Style::Red
                            : line.startsWith(u'@') ? Style::Blue
                                                    : Style::Plain);
    }
}

void recoverWorkspace(const Invocation& call, const QString& root)
{
    if (const QString report = orAbort(History(root).recover()); !report.isEmpty())
        call.err.line(report, Terminal::Style::Yellow);
    // A workspace that cannot be written to can still be read.
    if (!call.arguments.optionNames().contains(u"dry-run"))
        std::ignore = dropStoredLists(root);
}

} // namespace mortise::cli
