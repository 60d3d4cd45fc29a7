#include "Changes.h"
#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::cli {
namespace {

void printEntries(const Invocation& call, const std::vector<History::Entry>& entries)
{
    for (const History::Entry& entry : entries) {
        call.out.write(entry.time.toLocalTime().toString(u"yyyy-MM-dd hh:mm").leftJustified(18), Terminal::Style::Dim);
        call.out.line(entry.title);
    }
}

Exit run(const Invocation& call)
{
    const QString root = inFolder(call);
    recoverWorkspace(call, root);
    const History history(root);
    std::vector<History::Entry> entries = orAbort(history.entries());
    if (call.arguments.isSet(u"list"_s)) {
        printEntries(call, entries);
        return Exit::Fine;
    }
    if (entries.empty())
        throw Abort{Exit::Faults, Tr::tr("There is nothing to undo.")};
    const auto steps = size_t(call.integer(u"steps"_s, 1, 1, std::numeric_limits<int>::max()));
    if (steps > entries.size())
        throw Abort{Exit::Faults, Tr::tr("Only %n change(s) can be undone.", nullptr, int(entries.size()))};
    entries.resize(steps);

    const bool forget = call.arguments.isSet(u"forget"_s);
    if (call.arguments.isSet(u"dry-run"_s)) {
        printEntries(call, entries);
        // What an older step would do depends on the newer ones being undone first.
        if (!forget)
            printDiff(call.out, orAbort(history.reversal(entries.front().number)).preview(root));
        noteDryRun(call);
        return Exit::Fine;
    }
    for (const History::Entry& entry : entries) {
        if (forget) {
            orAbort(history.forget(entry.number));
            call.out.line(Tr::tr("Forgot: %1").arg(entry.title));
        } else if (const auto undone = history.undo(entry.number)) {
            call.out.line(Tr::tr("Undid: %1").arg(entry.title));
        } else {
            throw Abort{Exit::Faults, Tr::tr("Cannot undo \"%1\". %2\n`mortise undo --forget` drops it from the "
                                             "history and leaves the files as they are.")
                                          .arg(entry.title, undone.error())};
        }
    }
    return Exit::Fine;
}

} // namespace

Command undoCommand()
{
    return {.name = u"undo"_s,
            .summary = Tr::tr("Take back the last change that Mortise made."),
            .options = {inOption(),
                        dryRunOption(),
                        {u"list"_s, Tr::tr("Show what can be undone, newest first.")},
                        {u"steps"_s, Tr::tr("How many changes to take back."), u"N"_s},
                        {u"forget"_s, Tr::tr("Drop the change from the history, and leave the files as they are.")}},
            .mostArguments = 0,
            .run = run};
}

} // namespace mortise::cli
