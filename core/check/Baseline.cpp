#include "check/Baseline.h"

#include "base/JsonText.h"
#include "base/Text.h"
#include "base/Tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mortise::check {

namespace {

constexpr int formatVersion = 1;
/// Enough to tell findings apart, and little enough for files that are one long line.
constexpr uint32_t longestExcerpt = 200;

struct Key {
    QString file;
    QString rule;
    QString line;

    bool operator<(const Key& other) const
    {
        return std::tie(file, rule, line) < std::tie(other.file, other.rule, other.line);
    }
};
using Counts = std::map<Key, int>;

/// Reads each file once, when it is given findings sorted by file.
class KeyMaker {
public:
    explicit KeyMaker(const Workspace& workspace) : m_workspace(workspace) {}

    Key keyOf(const Diagnostic& finding)
    {
        const Location& location = finding.location;
        if (m_source.path() != location.file) {
            const Result<SourceText> source = m_workspace.files->readText(location.file);
            m_source = source ? *source : SourceText(location.file, {});
        }
        return {m_workspace.relativePath(location.file), finding.rule, lineExcerpt(m_source, location.range)};
    }

private:
    const Workspace& m_workspace;
    SourceText m_source;
};

Result<QJsonObject> readDocument(const Workspace& workspace)
{
    const Result<SourceText> source = workspace.files->readText(baselinePath(workspace));
    if (!source)
        return source.failure();
    const JsonText json(*source);
    if (json.fault.isEmpty())
        return json.object;
    return Failure{Tr::tr("The baseline cannot be used. %1").arg(json.fault)};
}

std::optional<Failure> refuseNewer(const QJsonObject& document)
{
    if (document["version"_L1].toInt() <= formatVersion)
        return {};
    return Failure{Tr::tr("The baseline was written by a newer version of Mortise. Update Mortise to use it.")};
}

Result<Counts> readCounts(const Workspace& workspace)
{
    const Result<QJsonObject> document = readDocument(workspace);
    if (!document)
        return document.failure();
    if (const std::optional<Failure> failure = refuseNewer(*document))
        return *failure;
    if (document->value("version"_L1).toInt() != formatVersion || !document->value("findings"_L1).isArray())
        return Failure{Tr::tr("The baseline lacks its 'version' or its 'findings'. Write it again.")};
    Counts counts;
    for (const QJsonValue entry : document->value("findings"_L1).toArray()) {
        const Key key{entry["file"_L1].toString(), entry["rule"_L1].toString(), entry["text"_L1].toString()};
        counts[key] = entry["count"_L1].toInt(1);
    }
    return counts;
}

/// One finding a line, so that version control shows and merges them well.
QByteArray baselineText(const Counts& counts)
{
    QByteArrayList lines;
    for (const auto& [key, count] : counts) {
        const QJsonObject entry{
            {"file"_L1, key.file}, {"rule"_L1, key.rule}, {"text"_L1, key.line}, {"count"_L1, count}};
        lines << "\n    " + QJsonDocument(entry).toJson(QJsonDocument::Compact);
    }
    return "{\n  \"version\": " + QByteArray::number(formatVersion) + ",\n  \"findings\": [" + lines.join(',') +
           "\n  ]\n}\n";
}

} // namespace

QString baselinePath(const Workspace& workspace)
{
    return workspace.root + "/mortise-baseline.json"_L1;
}

QString lineExcerpt(const SourceText& source, const Range& range)
{
    Span line = source.line(std::min(range.start.line, source.lineCount()));
    line.end = std::min(line.end, line.begin + longestExcerpt);
    return toQString(source.text(line)).simplified();
}

std::vector<Diagnostic> takeBaselined(const Workspace& workspace, std::vector<Diagnostic>& findings)
{
    if (!QFileInfo::exists(baselinePath(workspace)))
        return {};
    Result<Counts> counts = readCounts(workspace);
    if (!counts) {
        findings.push_back(
            {.rule = u"bad-baseline"_s, .location = {baselinePath(workspace)}, .message = counts.error()});
        return {};
    }
    KeyMaker keys(workspace);
    std::vector<Diagnostic> accepted;
    for (Diagnostic& finding : std::exchange(findings, {})) {
        const auto entry = counts->find(keys.keyOf(finding));
        const bool isListed = entry != counts->end() && entry->second > 0;
        if (isListed)
            --entry->second;
        (isListed ? accepted : findings).push_back(std::move(finding));
    }
    return accepted;
}

Result<Change> baselineChange(const Workspace& workspace, std::span<const Diagnostic> findings)
{
    if (const Result<QJsonObject> old = readDocument(workspace)) {
        if (const std::optional<Failure> failure = refuseNewer(*old))
            return *failure;
    }
    KeyMaker keys(workspace);
    Counts counts;
    for (const Diagnostic& finding : findings) {
        if (finding.severity != Severity::Note)
            ++counts[keys.keyOf(finding)];
    }
    Change change(Tr::tr("Write the baseline"));
    QByteArray bytes = baselineText(counts);
    if (const Result<SourceText> old = workspace.files->readText(baselinePath(workspace)))
        bytes = old->encode(toView(old->withOwnLineEnds(bytes)));
    if (const Result<> written = change.write(*workspace.files, baselinePath(workspace), bytes); !written)
        return written.failure();
    return change;
}

} // namespace mortise::check
