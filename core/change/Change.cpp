#include "change/Change.h"

#include "base/Parallel.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "change/Diff.h"
#include "change/Fingerprint.h"
#include "platform/Disk.h"
#include "platform/Paths.h"

namespace mortise {
namespace {

using Kind = Change::Step::Kind;

bool isStored(const QString& path)
{
    const auto end = disk::followLinks(path);
    return !end || disk::exists(*end);
}

Result<std::optional<QByteArray>> readIfPresent(const Files& files, const QString& path)
{
    const auto bytes = files.read(path);
    if (bytes)
        return std::optional(*bytes);
    if (isStored(path))
        return bytes.failure();
    return std::optional<QByteArray>();
}

QString describeWrite(const Change::Step& step, const QString& name)
{
    const SourceText before(step.path, step.before.value_or(QByteArray()));
    const SourceText after(step.path, step.after);
    const auto isBinary = [](const SourceText& text) { return text.text().find('\0') != std::string_view::npos; };
    const QString hunks = isBinary(before) || isBinary(after) ? QString() : diffHunks(before.text(), after.text());
    if (hunks.isEmpty())
        return (step.before ? Tr::tr("Replace %1") : Tr::tr("Add %1")).arg(name) + u'\n';
    const bool relative = !platform::isAbsolute(name);
    const QString oldName = !step.before ? u"/dev/null"_s : relative ? u"a/"_s + name : name;
    return u"--- %1\n+++ %2\n"_s.arg(oldName, relative ? u"b/"_s + name : name) + hunks;
}

QString describe(const Change::Step& step, const QString& root)
{
    const QString name = isWithin(step.path, root) ? QDir(root).relativeFilePath(step.path) : step.path;
    if (step.kind == Kind::Write)
        return describeWrite(step, name);
    if (step.isMove && step.kind == Kind::Remove)
        return {};
    if (step.isMove) {
        QString text;
        for (const Change::Step& inner : step.inside)
            text += describe(inner, root);
        return text + Tr::tr("Move %1 to %2").arg(QDir(root).relativeFilePath(step.source), name) + u'\n';
    }
    if (step.kind == Kind::Place)
        return (step.found.isEmpty() ? Tr::tr("Add %1") : Tr::tr("Replace %1")).arg(name) + u'\n';
    return (step.found.startsWith("link:") ? Tr::tr("Remove the link %1") : Tr::tr("Remove %1")).arg(name) + u'\n';
}

} // namespace

Result<QByteArray> applyEdits(const SourceText& source, std::span<const TextEdit> edits)
{
    std::vector<const TextEdit*> sorted;
    for (const TextEdit& edit : edits)
        sorted.push_back(&edit);
    std::ranges::stable_sort(sorted, {},
                             [](const TextEdit* edit) { return std::pair(edit->span.begin, edit->span.end); });

    const std::string_view text = source.text();
    QByteArray result;
    uint32_t at = 0;
    Span lastSpan;
    QSet<QByteArray> doneAtSpan;
    for (const TextEdit* edit : sorted) {
        if (std::exchange(lastSpan, edit->span) != edit->span)
            doneAtSpan.clear();
        if (doneAtSpan.contains(edit->replacement))
            continue;
        doneAtSpan.insert(edit->replacement);
        if (edit->span.begin > edit->span.end || edit->span.end > text.size())
            return Failure{Tr::tr("An edit lies outside the text of %1.").arg(source.path())};
        if (edit->span.begin < at)
            return Failure{Tr::tr("Two edits overlap in %1, on line %2.")
                               .arg(source.path(), QString::number(source.lineAt(edit->span.begin)))};
        result.append(text.data() + at, edit->span.begin - at).append(source.withOwnLineEnds(edit->replacement));
        at = edit->span.end;
    }
    return result.append(text.data() + at, qsizetype(text.size() - at));
}

QStringList Change::paths() const
{
    QStringList paths;
    for (const Step& step : m_steps)
        paths.append(step.path);
    return paths;
}

Result<> Change::edit(const Files& files, std::span<const TextEdit> edits)
{
    std::map<QString, std::vector<TextEdit>> byFile;
    for (const TextEdit& edit : edits)
        byFile[edit.file].push_back(edit);
    for (const auto& [path, fileEdits] : byFile) {
        const auto seen = readIfPresent(files, path);
        if (!seen)
            return seen.failure();
        const auto source = decodeText(path, seen->value_or(QByteArray()));
        const auto text = source ? applyEdits(*source, fileEdits) : source.failure();
        if (!text)
            return text.failure();
        if (auto added = write(path, *seen, source->encode(toView(*text))); !added)
            return added;
    }
    return {};
}

Result<> Change::edit(const SourceText& seen, std::span<const TextEdit> edits)
{
    const auto text = applyEdits(seen, edits);
    if (!text)
        return text.failure();
    const bool isNew = seen.text().empty() && !isStored(seen.path());
    return write(seen.path(), isNew ? std::nullopt : std::optional(seen.encode(seen.text())),
                 seen.encode(toView(*text)));
}

Result<> Change::write(const Files& files, const QString& path, const QByteArray& bytes)
{
    const auto seen = readIfPresent(files, path);
    return seen ? write(path, *seen, bytes) : seen.failure();
}

Result<> Change::write(const QString& path, std::optional<QByteArray> seen, const QByteArray& bytes)
{
    if (seen == bytes)
        return {};
    return add({.kind = Kind::Write, .path = path, .before = std::move(seen), .after = bytes});
}

void Change::restrictLike(const QString& original)
{
    for (Step& step : m_steps) {
        if (step.kind == Kind::Write)
            step.source = original;
    }
}

Result<> Change::place(const QString& path, const QString& source, std::shared_ptr<const Staging> staging)
{
    return add({.kind = Kind::Place, .path = path, .source = source, .staging = std::move(staging)});
}

Result<> Change::remove(const QString& path)
{
    return disk::exists(path) ? add({.kind = Kind::Remove, .path = path}) : Result<>();
}

Result<> Change::move(const QString& from, const QString& to)
{
    if (disk::exists(to))
        return Failure{Tr::tr("%1 is already there.").arg(to)};
    Step place{.kind = Kind::Place, .path = to, .source = from, .isMove = true};
    const QString realFrom = disk::realLocation(from);
    for (Step& step : std::exchange(m_steps, {})) {
        // What a link leads to may lie outside, and then stays where it is.
        const auto end = step.kind == Kind::Write ? disk::followLinks(step.path) : step.path;
        const QString real = disk::realLocation(end ? *end : step.path);
        const bool isInside = isWithin(real, realFrom);
        if (isInside || isWithin(step.path, from))
            step.path = isInside ? from + real.sliced(realFrom.size()) : real;
        (isInside ? place.inside : m_steps).push_back(std::move(step));
    }
    const Result<> placed = add(std::move(place));
    return placed ? add({.kind = Kind::Remove, .path = from, .isMove = true}) : placed;
}

void Change::append(Change other)
{
    std::ranges::move(other.m_steps, std::back_inserter(m_steps));
}

Result<> Change::add(Step step)
{
    step.path = platform::absolutePath(step.path);
    const auto target = step.kind == Kind::Write ? disk::followLinks(step.path) : step.path;
    const auto found = target ? fingerprintAt(*target) : target.failure();
    if (!found)
        return found.failure();
    if (step.kind == Kind::Write && !found->isEmpty() && disk::typeOf(*target) != disk::Type::regular)
        return Failure{Tr::tr("Cannot write %1, which is not a regular file.").arg(step.path)};
    step.found = *found;
    m_steps.push_back(std::move(step));
    return {};
}

QString Change::preview(const QString& root) const
{
    std::vector<QString> parts(m_steps.size());
    parallelFor(parts.size(), [&](size_t index) { parts[index] = describe(m_steps[index], root); });
    return QStringList(parts.begin(), parts.end()).join(QString());
}

} // namespace mortise
