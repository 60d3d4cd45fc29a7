#include "Sarif.h"

#include "base/Installation.h"
#include "base/Text.h"
#include "check/Rules.h"

#include <QJsonArray>
#include <QUrl>

namespace mortise::cli {
namespace {

const QString rootId = u"WORKSPACE"_s;

QJsonObject text(QString message)
{
    // Square brackets would start a link, and braces a placeholder.
    message.replace(u'\\', u"\\\\"_s).replace(u'[', u"\\["_s).replace(u']', u"\\]"_s);
    return {{"text", message.replace(u'{', u"{{"_s).replace(u'}', u"}}"_s)}};
}

QJsonObject artifact(const Workspace& workspace, const QString& path)
{
    return {{"uri", QString::fromLatin1(QUrl::toPercentEncoding(workspace.relativePath(path), "/"))},
            {"uriBaseId", rootId}};
}

QJsonObject region(const Range& range)
{
    return {{"startLine", range.start.line},
            {"startColumn", range.start.column},
            {"endLine", range.end.line},
            {"endColumn", range.end.column}};
}

QJsonObject driver()
{
    QJsonArray rules;
    for (const check::RuleInfo& rule : check::allRules()) {
        rules.append(QJsonObject{{"id", rule.id},
                                 {"shortDescription", text(rule.description)},
                                 {"defaultConfiguration", QJsonObject{{"level", severityId(rule.severity)}}}});
    }
    return {{"name", "Mortise"}, {"version", installation::version()}, {"rules", rules}};
}

class ResultMaker {
public:
    explicit ResultMaker(const Workspace& workspace) : m_workspace(workspace) {}

    QJsonObject result(const Diagnostic& finding)
    {
        QJsonObject place{{"artifactLocation", artifact(m_workspace, finding.location.file)}};
        if (finding.location.range != Range())
            place.insert("region", region(finding.location.range));
        QJsonObject result{{"ruleId", finding.rule},
                           {"level", severityId(finding.severity)},
                           {"message", text(finding.message)},
                           {"locations", QJsonArray{QJsonObject{{"physicalLocation", place}}}}};
        if (!finding.mod.isEmpty())
            result.insert("properties", QJsonObject{{"mod", finding.mod}});
        if (finding.fix)
            result.insert("fixes", QJsonArray{fix(*finding.fix)});
        return result;
    }

private:
    QJsonObject fix(const Fix& fix)
    {
        QJsonArray changes;
        for (const TextEdit& edit : fix.edits) {
            if (m_source.path() != edit.file) {
                const Result<SourceText> source = m_workspace.files->readText(edit.file);
                m_source = source ? *source : SourceText(edit.file, {});
            }
            const QJsonObject replacement{
                {"deletedRegion", region(m_source.range(edit.span))},
                {"insertedContent", QJsonObject{{"text", QString::fromUtf8(edit.replacement)}}}};
            changes.append(QJsonObject{{"artifactLocation", artifact(m_workspace, edit.file)},
                                       {"replacements", QJsonArray{replacement}}});
        }
        return {{"description", text(fix.title)}, {"artifactChanges", changes}};
    }

    const Workspace& m_workspace;
    SourceText m_source;
};

} // namespace

QJsonObject sarifLog(const check::Analysis& analysis)
{
    const Workspace& workspace = analysis.index.workspace();
    ResultMaker maker(workspace);
    QJsonArray results;
    for (const Diagnostic& finding : analysis.diagnostics)
        results.append(maker.result(finding));
    for (const Diagnostic& finding : analysis.accepted) {
        QJsonObject result = maker.result(finding);
        result.insert("suppressions", QJsonArray{QJsonObject{{"kind", "external"}}});
        results.append(result);
    }
    const QString rootUri = QUrl::fromLocalFile(workspace.root + u'/').toString(QUrl::FullyEncoded);
    const QJsonObject run{{"tool", QJsonObject{{"driver", driver()}}},
                          {"originalUriBaseIds", QJsonObject{{rootId, QJsonObject{{"uri", rootUri}}}}},
                          {"columnKind", "unicodeCodePoints"},
                          {"results", results}};
    return {
        {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}, {"runs", QJsonArray{run}}};
}

} // namespace mortise::cli
