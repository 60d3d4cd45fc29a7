#include "check/load/NameSearch.h"

#include "base/Text.h"
#include "semantics/Slips.h"

namespace mortise::check {
namespace {

using Spelling = content::KnownNames::Spelling;

/// How far a string stands from the nearest of `others` in its own file.
uint32_t distanceTo(const Spelling& spelling, const std::vector<Spelling>& others)
{
    // A table mostly starts with its name, so what follows a name is more likely to belong to it.
    constexpr uint32_t costOfComingFirst = 16;
    uint32_t nearest = std::numeric_limits<uint32_t>::max();
    const uint32_t here = spelling.string->name.begin;
    for (const Spelling& other : others) {
        if (const uint32_t there = other.string->name.begin; other.file == spelling.file)
            nearest = std::min(nearest, here >= there ? here - there : (there - here) * costOfComingFirst);
    }
    return nearest;
}

QStringView afterPrefix(QStringView name)
{
    return name.sliced(name.indexOf(name.contains(u':') ? u':' : u'-') + 1);
}

} // namespace

std::optional<Spelling> spellingOf(const content::UnknownName& unknown, const semantics::Index& index,
                                   const content::KnownNames& names)
{
    const std::vector<Spelling> users = names.spellingsOf(unknown.userName);
    std::map<const content::KnownNames::File*, SourceText> sources;
    enum Nearness : uint8_t { InCall, InFileOfCall, InMod, Elsewhere };
    const auto nearnessOf = [&](const Spelling& spelling) {
        Nearness nearness = index.mod(spelling.mod).id == unknown.mod ? InMod : Elsewhere;
        for (const StackFrame& frame : unknown.stack) {
            if (frame.file != spelling.file->source.path())
                continue;
            const SourceText& source = sources.try_emplace(spelling.file, spelling.file->source).first->second;
            const Span statement = spelling.string->statement;
            const bool isInCall =
                source.lineAt(statement.begin) <= frame.line && frame.line <= source.lineAt(statement.end);
            nearness = std::min(nearness, isInCall ? InCall : InFileOfCall);
        }
        return nearness;
    };

    std::optional<Spelling> best;
    std::tuple<Nearness, bool, uint32_t> bestCost;
    for (const Spelling& spelling : names.spellingsOf(unknown.name)) {
        const std::tuple cost(nearnessOf(spelling), spelling.string->isTest(), distanceTo(spelling, users));
        // A mod that had no part in the call counts only where it also names the content that refers to the name.
        const bool isRelated = std::get<0>(cost) != Elsewhere || unknown.mod.isEmpty() ||
                               std::get<2>(cost) != std::numeric_limits<uint32_t>::max();
        if (isRelated && (!best || cost < bestCost)) {
            best = spelling;
            bestCost = cost;
        }
    }
    return best;
}

MeantName meantName(const content::KnownNames& names, const QString& wrong, const QStringList& kinds)
{
    const QString mod = content::modInName(wrong);
    QStringList all, alike;
    for (const content::Entry& entry : names.survey()->report.entries) {
        if ((!kinds.isEmpty() && !kinds.contains(entry.kind)) || entry.name == wrong || entry.aliasOf == wrong ||
            !names.stillHas(entry))
            continue;
        all << entry.name;
        const bool differsInPrefix = mod.isEmpty()
                                         ? afterPrefix(entry.name) == wrong || entry.name == afterPrefix(wrong)
                                         : afterPrefix(entry.name) == afterPrefix(wrong);
        if (differsInPrefix && entry.aliasOf.isEmpty() && !alike.contains(entry.name))
            alike << entry.name;
    }
    const QString near = nearMatch(wrong, all);
    const bool isSlip = !near.isEmpty() && semantics::isSlipOf(wrong, near);
    const QString meant = isSlip || alike.size() != 1 ? near : alike.first();
    return content::hasNameShape(toView(meant.toUtf8())) ? MeantName{meant, isSlip} : MeantName();
}

} // namespace mortise::check
