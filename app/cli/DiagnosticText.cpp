#include "DiagnosticText.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::cli {
namespace {

using Style = Terminal::Style;

/// A window on a line, so that minified code or a binary file does not flood the terminal.
constexpr uint32_t bytesBefore = 80;
constexpr uint32_t bytesAfter = 100;

std::pair<QString, Style> heading(Severity severity)
{
    if (severity == Severity::Error)
        return {Tr::tr("error"), Style::Red};
    return severity == Severity::Warning ? std::pair(Tr::tr("warning"), Style::Yellow)
                                         : std::pair(Tr::tr("note"), Style::Blue);
}

void printExcerpt(Terminal& terminal, const SourceText& source, const Range& range, Style style)
{
    const Span line = source.line(range.start.line);
    const uint32_t begin = std::clamp(range.span.begin, line.begin, line.end);
    const Span shown{begin - std::min(begin - line.begin, bytesBefore), std::min(line.end, begin + bytesAfter)};
    const uint32_t end = std::clamp(range.span.end, begin, shown.end);
    const auto part = [&](Span span) { return toQString(source.text(span)).replace(u'\t', u"    "_s); };
    const QString before = (shown.begin > line.begin ? u"…"_s : QString()) + part({shown.begin, begin});
    const QString marked = part({begin, end});
    const QString gutter = QString::number(range.start.line).rightJustified(5);

    terminal.write(gutter + u" | "_s, Style::Dim);
    terminal.line(before + marked + part({end, shown.end}) + (shown.end < line.end ? u"…"_s : QString()));
    terminal.write(QString(gutter.size(), u' ') + u" | "_s, Style::Dim).write(QString(before.toUcs4().size(), u' '));
    terminal.line(QString(std::max<qsizetype>(1, marked.toUcs4().size()), u'^'), style);
}

} // namespace

void printDiagnostics(Terminal& terminal, const Workspace& workspace, std::span<const Diagnostic> diagnostics)
{
    QString readPath;
    Result<SourceText> source = Failure{};
    for (const Diagnostic& diagnostic : diagnostics) {
        const auto& [file, range] = diagnostic.location;
        const bool isInsideFile = range != Range();
        const auto [word, style] = heading(diagnostic.severity);
        QString place = workspace.relativePath(file);
        if (isInsideFile)
            place += u":%1:%2"_s.arg(range.start.line).arg(range.start.column);
        terminal.write(place + u": "_s, Style::Bold).write(word + u": "_s, style).write(diagnostic.message);
        terminal.line(u" ["_s + diagnostic.rule + u']', Style::Dim);

        if (isInsideFile && std::exchange(readPath, file) != file)
            source = workspace.files->readText(file);
        if (isInsideFile && source)
            printExcerpt(terminal, *source, range, style);
        if (const std::optional<Fix>& fix = diagnostic.fix) {
            const QString offer = fix->isSafe ? Tr::tr("fix: %1") : Tr::tr("suggestion: %1");
            terminal.write(u"      = "_s, Style::Dim).line(offer.arg(fix->title), Style::Green);
        }
        terminal.line();
    }
}

std::vector<Diagnostic> readingFaults(const Workspace& workspace)
{
    std::vector<Diagnostic> faults = workspace.diagnostics;
    std::erase_if(faults, [](const Diagnostic& one) { return one.rule == u"no-start"; });
    for (const ModPtr& mod : workspace.mods) {
        // A mod may be off only because its name is misread.
        const bool isOn = !workspace.gameList.disabled.contains(mod->id);
        std::ranges::copy_if(mod->diagnostics, std::back_inserter(faults), [&](const Diagnostic& one) {
            return one.rule == u"unreadable" || one.rule == u"misread-text" ||
                   (isOn && (one.rule == u"unknown-key" || one.rule == u"engine-version"));
        });
    }
    return faults;
}

void printStartFaults(Terminal& terminal, const Resolution& resolution)
{
    for (const Diagnostic& fault : resolution.startFaults)
        terminal.write(Tr::tr("The game will not start. "), Style::Red).line(fault.message);
}

QJsonArray startFaultsJson(const Resolution& resolution)
{
    QJsonArray messages;
    for (const Diagnostic& fault : resolution.startFaults)
        messages.append(fault.message);
    return messages;
}

QJsonObject diagnosticJson(const Workspace& workspace, const Diagnostic& diagnostic)
{
    const Range& range = diagnostic.location.range;
    QJsonObject object{
        {u"rule"_s, diagnostic.rule},       {u"severity"_s, severityId(diagnostic.severity)},
        {u"mod"_s, diagnostic.mod},         {u"file"_s, workspace.relativePath(diagnostic.location.file)},
        {u"line"_s, range.start.line},      {u"column"_s, range.start.column},
        {u"endLine"_s, range.end.line},     {u"endColumn"_s, range.end.column},
        {u"message"_s, diagnostic.message},
    };
    if (diagnostic.fix)
        object.insert(diagnostic.fix->isSafe ? u"fix"_s : u"suggestion"_s, diagnostic.fix->title);
    return object;
}

} // namespace mortise::cli
