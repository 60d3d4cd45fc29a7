#pragma once

#include "check/Analysis.h"
#include "support/Folder.h"

namespace mortise::test {

inline check::AnalysisPtr checked(const Folder& folder)
{
    return check::analyse(folder.resolve(), {});
}

/// "SEVERITY RULE FILE:LINE" for each finding but `missing-doc`.
inline QStringList findingsOf(const check::Analysis& analysis)
{
    QStringList lines;
    for (const Diagnostic& finding : analysis.diagnostics) {
        if (finding.rule != u"missing-doc")
            lines << QString("%1 %2 %3:%4")
                         .arg(severityId(finding.severity), finding.rule,
                              analysis.index.workspace().relativePath(finding.location.file),
                              QString::number(finding.location.range.start.line));
    }
    return lines;
}

/// Adds the mod "h", which provides `news` with the function `post(text: string?)`.
inline void addNewsProvider(const Folder& folder)
{
    folder.write("h/h.ulmod", "MODULE_PROVIDES: news\n");
    folder.write("h/Services/news.ulservice",
                 R"(return { id = "news", impl = "N", functions = { post = { args = { text = "string?" } } } })");
    folder.write("h/main.lua", "N = {}\nfunction N.post() publish('news.posted', 1) end\n");
}

} // namespace mortise::test
