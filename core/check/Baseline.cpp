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

    bool operator==(const Key&) const = default;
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

Result<> write(const Workspace& workspace, const Counts& counts, Change& change)
{
    QByteArray bytes = baselineText(counts);
    if (const Result<SourceText> old = workspace.files->readText(baselinePath(workspace)))
        bytes = old->encode(toView(old->withOwnLineEnds(bytes)));
    return change.write(*workspace.files, baselinePath(workspace), bytes);
}

/// What a write makes of each line's excerpt. One that stays on any line counts as unchanged.
QHash<QString, QString> rewrittenLines(const Change::Step& write)
{
    const SourceText before(write.path, write.before.value_or(QByteArray())), after(write.path, write.after);
    QHash<QString, QString> lines;
    if (before.lineCount() != after.lineCount())
        return lines;
    for (int line = 1; line <= before.lineCount(); ++line) {
        const Range range{.start = {.line = line}};
        const QString was = lineExcerpt(before, range), now = lineExcerpt(after, range);
        if (was == now || !lines.contains(was))
            lines.insert(was, now);
    }
    return lines;
}

using Entries = std::vector<std::pair<Key, int>>;

void follow(const Workspace& workspace, std::span<const Change::Step> steps, Entries& entries)
{
    for (const Change::Step& step : steps) {
        const QString path = workspace.relativePath(step.path);
        if (step.kind == Change::Step::Kind::Write) {
            if (std::ranges::none_of(entries, [&](const auto& entry) { return entry.first.file == path; }))
                continue;
            const QHash<QString, QString> lines = rewrittenLines(step);
            for (auto& [key, count] : entries) {
                if (key.file == path)
                    key.line = lines.value(key.line, key.line);
            }
        } else if (step.kind == Change::Step::Kind::Place && step.isMove) {
            follow(workspace, step.inside, entries);
            const QString source = workspace.relativePath(step.source);
            for (auto& [key, count] : entries) {
                if (isWithin(key.file, source))
                    key.file = path + key.file.sliced(source.size());
            }
        }
    }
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
    if (const Result<> written = write(workspace, counts, change); !written)
        return written.failure();
    return change;
}

Result<> keepBaselined(const Workspace& workspace, Change& change)
{
    // A baseline that is missing or cannot be used hides nothing.
    const Result<Counts> before = readCounts(workspace);
    if (!before)
        return {};
    Entries entries(before->begin(), before->end());
    follow(workspace, change.steps(), entries);
    Counts after;
    for (const auto& [key, count] : entries)
        after[key] += count;
    return after == *before ? Result<>() : write(workspace, after, change);
}

} // namespace mortise::check
