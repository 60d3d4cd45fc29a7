#include "check/ModCheck.h"
#include "semantics/LeakedGlobals.h"
#include "semantics/UnusedCode.h"

namespace mortise::check {

namespace {

void checkForgottenLocal(ModCheck& check)
{
    // `x, y = f()` lacks one `local`, not two.
    std::map<std::pair<QString, int>, std::vector<LeakedGlobal>> byLine;
    for (const LeakedGlobal& leak : leakedGlobals(check.index, check.self))
        byLine[{leak.definition.file->path, leak.definition->site.range.start.line}].push_back(leak);
    UnusedCode unused(check.index, check.self);
    for (const auto& [line, leaks] : byLine) {
        QStringList names;
        for (const LeakedGlobal& leak : leaks)
            names << u'\'' + leak.definition->path + u'\'';
        const InFile<Definition>& first = leaks.front().definition;
        Diagnostic& finding = check.report(
            first.location(), Tr::tr("This makes %1 global, for any other code to read and overwrite. Add 'local'.")
                                  .arg(listOfNames(names)));
        if (std::ranges::none_of(leaks, &LeakedGlobal::canFail) || unused.contains(*first.file, first->site))
            finding.severity = Severity::Note;
    }
}

} // namespace

RuleInfo forgottenLocalRule()
{
    return {u"forgotten-local"_s, Severity::Warning, Tr::tr("A global is set where a local was most likely meant."),
            checkForgottenLocal};
}

} // namespace mortise::check
