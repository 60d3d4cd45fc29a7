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

/// The entries that `--steps` asks for, or none when `--list` or `--dry-run` has only shown them.
std::vector<History::Entry> entriesToTake(const Invocation& call, const History& history, bool isRedo)
{
    recoverWorkspace(call, inFolder(call));
    std::vector<History::Entry> entries = orAbort(isRedo ? history.undone() : history.entries());
    if (call.arguments.isSet(u"list"_s)) {
        printEntries(call, entries);
        return {};
    }
    if (entries.empty())
        throw Abort{Exit::Faults, isRedo ? Tr::tr("There is nothing to redo.") : Tr::tr("There is nothing to undo.")};
    const auto steps = size_t(call.integer(u"steps"_s, 1, 1, std::numeric_limits<int>::max()));
    if (steps > entries.size())
        throw Abort{Exit::Faults, isRedo ? Tr::tr("Only %n change(s) can be redone.", nullptr, int(entries.size()))
                                         : Tr::tr("Only %n change(s) can be undone.", nullptr, int(entries.size()))};
    entries.resize(steps);
    if (!call.arguments.isSet(u"dry-run"_s))
        return entries;

    printEntries(call, entries);
    // What a later step would do depends on the first being taken.
    if (isRedo || !call.arguments.isSet(u"forget"_s))
        printDiff(call.out, orAbort(history.reversal(entries.front().number)).preview(inFolder(call)));
    noteDryRun(call);
    return {};
}

Exit undo(const Invocation& call)
{
    const History history = historyOf(call, inFolder(call));
    for (const History::Entry& entry : entriesToTake(call, history, false)) {
        if (call.arguments.isSet(u"forget"_s)) {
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

Exit redo(const Invocation& call)
{
    const History history = historyOf(call, inFolder(call));
    for (const History::Entry& entry : entriesToTake(call, history, true)) {
        if (const auto redone = history.redo(entry.number); !redone)
            throw Abort{Exit::Faults, Tr::tr("Cannot redo \"%1\". %2").arg(entry.title, redone.error())};
        call.out.line(Tr::tr("Redid: %1").arg(entry.title));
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
            .run = undo};
}

Command redoCommand()
{
    return {.name = u"redo"_s,
            .summary = Tr::tr("Make the change again that was last undone."),
            .options = {inOption(),
                        dryRunOption(),
                        {u"list"_s, Tr::tr("Show what can be redone, the next one first.")},
                        {u"steps"_s, Tr::tr("How many changes to make again."), u"N"_s}},
            .mostArguments = 0,
            .run = redo};
}

} // namespace mortise::cli
