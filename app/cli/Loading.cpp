#include "Loading.h"

#include "base/Tr.h"
#include "content/Store.h"
#include "model/GameInterface.h"

namespace mortise::cli {

content::SurveyPtr loadMods(const Invocation& call, const ResolutionPtr& resolution,
                            const content::SurveyOptions& options)
{
    const Result<content::SurveyPtr> survey = content::survey(resolution, options);
    if (!survey)
        throw Abort{Exit::Usage, survey.error()};
    if (const Result<> stored = content::store(resolution->workspace->root, **survey); !stored)
        call.err.line(stored.error(), Terminal::Style::Yellow);
    return *survey;
}

void printLoadSummary(Terminal& out, const Workspace& workspace, const content::Survey& survey)
{
    const content::LoadReport& report = survey.report;
    if (!report.errors.empty())
        return;
    QStringList sentences{Tr::tr("Loaded %1, which made %2.")
                              .arg(Tr::tr("%n mod(s)", nullptr, int(survey.mods.size())),
                                   Tr::tr("%n piece(s) of content", nullptr, int(report.entries.size())))};
    if (!survey.alone.empty())
        sentences << Tr::tr("Also loaded %n mod(s) with only what each requires.", nullptr, int(survey.alone.size()));
    if (const auto* const loader = gameInterface<content::ContentLoader>(workspace); loader && report.starts())
        sentences << loader->caveat();
    out.line(sentences.join(u' ').trimmed(), Terminal::Style::Dim);
}

} // namespace mortise::cli
