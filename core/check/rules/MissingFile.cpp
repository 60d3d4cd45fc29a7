#include "check/ModCheck.h"
#include "semantics/MissingFiles.h"
#include "semantics/UnusedCode.h"

namespace mortise::check {

namespace {

QString messageOf(const ModCheck& check, const MissingFile& missing)
{
    const FileUse& use = *missing.use.fact;
    if (missing.namesWrongMod)
        return Tr::tr("No mod here is called '%1', but this one has the file '%2'.").arg(use.mod, use.name) +
               didYouMean(missing.meant);
    if (missing.differsInCase())
        return Tr::tr("'%1' is really spelt '%2', so it is not found where letter case counts.")
            .arg(use.name, missing.meant);
    const QString message =
        missing.holder >= 0 ? Tr::tr("The mod '%1' has no file '%2'.").arg(check.index.mod(missing.holder).id, use.name)
        : use.kind == FileUse::Kind::Sound ? Tr::tr("No mod has the sound '%1'.").arg(use.name)
                                           : Tr::tr("No mod has the file '%1'.").arg(use.name);
    return message + didYouMean(missing.meant);
}

void checkMissingFile(ModCheck& check)
{
    UnusedCode unused(check.index, check.self);
    for (const MissingFile& missing : missingFiles(check.index, check.self)) {
        const InFile<FileUse>& use = missing.use;
        Diagnostic& finding = check.report(use.location(), messageOf(check, missing));
        const bool stopsLoading = use->name.endsWith(u".lua") && use->site.atLoad && use->site.guard == unguarded &&
                                  use->kind != FileUse::Kind::PathEnd && check.mod.scripts.contains(use.file->path);
        if (stopsLoading && !missing.differsInCase())
            finding.severity = Severity::Error;
        else if (unused.contains(*use.file, use->site))
            finding.severity = Severity::Note;
        if (!missing.namesWrongMod)
            finding.fix = check.renameFix(use.location(), use->name, missing.meant);
    }
}

} // namespace

RuleInfo missingFileRule()
{
    return {u"missing-file"_s, Severity::Warning,
            Tr::tr("Code names a script, picture, sound or model that is not there."), checkMissingFile};
}

} // namespace mortise::check
