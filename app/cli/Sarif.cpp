#include "Sarif.h"

#include "base/Installation.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "check/Baseline.h"
#include "check/Rules.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QUrl>

namespace mortise::cli {
namespace {

const QString rootId = u"%SRCROOT%"_s;

QJsonObject text(QString message)
{
    // Square brackets would start a link, and braces a placeholder.
    message.replace(u'\\', u"\\\\"_s).replace(u'[', u"\\["_s).replace(u']', u"\\]"_s);
    return {{"text", message.replace(u'{', u"{{"_s).replace(u'}', u"}}"_s)}};
}

/// The Git checkout that holds `folder`, or else `folder` itself, with links resolved.
QDir sourceRoot(const QString& folder)
{
    const QDir start(QDir(folder).canonicalPath());
    for (QDir above = start; !above.isRoot();) {
        if (above.exists(u".git"_s))
            return above;
        if (!above.cdUp())
            break;
    }
    return start;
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
        const QString help =
            Tr::tr("To accept one finding, put the comment 'mortise: ignore %1' on its line. To accept "
                   "all that there are today, run 'mortise check --write-baseline'.")
                .arg(rule.id);
        rules.append(QJsonObject{{"id", rule.id},
                                 {"shortDescription", text(rule.description)},
                                 {"fullDescription", text(rule.description)},
                                 {"help", text(rule.description + u' ' + help)},
                                 {"defaultConfiguration", QJsonObject{{"level", severityId(rule.severity)}}}});
    }
    return {{"name", "Mortise"}, {"version", installation::version()}, {"rules", rules}};
}

class ResultMaker {
public:
    ResultMaker(const Workspace& workspace, const QDir& root) : m_workspace(workspace), m_root(root) {}

    QJsonObject result(const Diagnostic& finding)
    {
        open(finding.location.file);
        const QJsonObject place{{"artifactLocation", artifact()}, {"region", region(finding.location.range)}};
        QJsonObject result{{"ruleId", finding.rule},
                           {"level", severityId(finding.severity)},
                           {"message", text(finding.message)},
                           {"partialFingerprints", QJsonObject{{"primaryLocationLineHash", fingerprint(finding)}}},
                           {"locations", QJsonArray{QJsonObject{{"physicalLocation", place}}}}};
        if (!finding.mod.isEmpty())
            result.insert("properties", QJsonObject{{"mod", finding.mod}});
        if (finding.fix)
            result.insert("fixes", QJsonArray{fix(*finding.fix)});
        return result;
    }

private:
    /// Makes `path` the file that `m_source` and `m_uri` describe.
    void open(const QString& path)
    {
        if (m_source.path() == path)
            return;
        const Result<SourceText> source = m_workspace.files->readText(path);
        m_source = source ? *source : SourceText(path, {});
        // Code scanning follows no links. A file that has no place in the checkout is named as the workspace has it.
        QString place = QFileInfo(path).canonicalFilePath();
        if (place.isEmpty() || !isWithin(place, m_root.path()))
            place = QDir(m_workspace.root).canonicalPath() + u'/' + m_workspace.relativePath(path);
        m_uri = QString::fromLatin1(QUrl::toPercentEncoding(m_root.relativeFilePath(place), "/"));
    }

    QJsonObject artifact() const { return {{"uri", m_uri}, {"uriBaseId", rootId}}; }

    /// Stays the same while lines move, and in every language. Findings on equal lines are numbered.
    QString fingerprint(const Diagnostic& finding)
    {
        const QString key = m_uri + u'\n' + finding.rule + u'\n' + check::lineExcerpt(m_source, finding.location.range);
        const QByteArray hash = QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).first(8).toHex();
        return QString::fromLatin1(hash) + u':' + QString::number(++m_occurrences[hash]);
    }

    QJsonObject fix(const Fix& fix)
    {
        QJsonArray changes;
        for (const TextEdit& edit : fix.edits) {
            open(edit.file);
            const QJsonObject replacement{
                {"deletedRegion", region(m_source.range(edit.span))},
                {"insertedContent", QJsonObject{{"text", QString::fromUtf8(edit.replacement)}}}};
            changes.append(QJsonObject{{"artifactLocation", artifact()}, {"replacements", QJsonArray{replacement}}});
        }
        return {{"description", text(fix.title)}, {"artifactChanges", changes}};
    }

    const Workspace& m_workspace;
    QDir m_root;
    SourceText m_source;
    QString m_uri;
    QHash<QByteArray, int> m_occurrences;
};

} // namespace

QJsonObject sarifLog(const check::Analysis& analysis)
{
    const Workspace& workspace = analysis.index.workspace();
    const QDir root = sourceRoot(workspace.root);
    ResultMaker maker(workspace, root);
    QJsonArray results;
    for (const Diagnostic& finding : analysis.diagnostics)
        results.append(maker.result(finding));
    const QString rootUri = QUrl::fromLocalFile(root.path() + u'/').toString(QUrl::FullyEncoded);
    const QJsonObject run{{"tool", QJsonObject{{"driver", driver()}}},
                          {"originalUriBaseIds", QJsonObject{{rootId, QJsonObject{{"uri", rootUri}}}}},
                          {"columnKind", "unicodeCodePoints"},
                          {"results", results}};
    return {
        {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}, {"runs", QJsonArray{run}}};
}

} // namespace mortise::cli
