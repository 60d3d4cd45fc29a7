#include "check/load/LoadFindings.h"

#include "check/Stages.h"
#include "check/load/UnknownNames.h"
#include "semantics/ModFacts.h"

namespace mortise::check {
namespace {

/// Whether none of the mods that had a part in it has changed.
bool stillHolds(const content::LoadError& error, const content::KnownNames& names)
{
    const auto hasChanged = [&](const StackFrame& frame) { return names.hasChanged(frame.mod); };
    return error.mod.isEmpty()
               ? names.isCurrent()
               : names.hasSameMods() && !names.hasChanged(error.mod) && std::ranges::none_of(error.stack, hasChanged);
}

Diagnostic findingOf(const semantics::Index& index, const content::LoadError& error, const QString& lead)
{
    return {u"load-error"_s, Severity::Error, error.mod, locateFrame(index, error.mod, error.place()),
            lead + error.summary()};
}

void addLoadErrors(const semantics::Index& index, const content::KnownNames& names, std::vector<Diagnostic>& findings)
{
    // A fault shows again in the load of each mod that requires the faulty one.
    QSet<std::pair<QString, QString>> seen;
    const auto add = [&](const content::LoadError& error, const QString& lead) {
        if (!stillHolds(error, names) || seen.contains({error.mod, error.summary()}))
            return;
        seen.insert({error.mod, error.summary()});
        findings.push_back(findingOf(index, error, lead + u' '));
    };
    for (const content::LoadError& error : names.survey()->report.errors)
        add(error, error.headline());
    for (const content::Survey::Alone& alone : names.survey()->alone) {
        for (const content::LoadError& error : alone.report.errors) {
            if (!names.hasChanged(alone.mod))
                add(error, Tr::tr("With only what it requires, '%1' stops the game from loading.").arg(alone.mod));
        }
    }
}

} // namespace

std::vector<Diagnostic> loadFindings(const semantics::Index& index, const content::KnownNames& names)
{
    std::vector<Diagnostic> findings = unknownNames(index, names);
    addLoadErrors(index, names, findings);
    std::erase_if(findings, [&](const Diagnostic& finding) {
        const ModIndex mod = index.resolution().find(finding.mod);
        return mod >= 0 && index.facts(mod).silences(finding, *index.workspace().files);
    });
    return findings;
}

std::optional<Diagnostic> firstStop(const ResolutionPtr& resolution, const content::SurveyPtr& survey)
{
    if (survey->report.starts())
        return {};
    const std::shared_ptr<Analysis> code = readCode(resolution, {}, nullptr, {});
    if (const auto& errors = survey->report.errors; !errors.empty())
        return findingOf(code->index, errors.front(), {});
    for (const Diagnostic& finding : unknownNames(code->index, content::KnownNames(survey, code->index, nullptr))) {
        if (finding.severity == Severity::Error)
            return finding;
    }
    // The files have changed since, so there is no line to point at.
    const content::UnknownName& unknown =
        *std::ranges::find(survey->report.unknownNames, true, &content::UnknownName::stopsGame);
    return Diagnostic{u"unknown-name"_s, Severity::Error, unknown.mod, {}, unknown.summary()};
}

} // namespace mortise::check
