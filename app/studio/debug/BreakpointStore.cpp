#include "debug/BreakpointStore.h"

#include "change/Diff.h"
#include "editor/EditorTabs.h"

#include <QJsonDocument>

namespace mortise::studio {
namespace {

constexpr auto breakpointsKey = "debug/breakpoints";

auto placeOf(const debug::LineBreakpoint& breakpoint)
{
    return std::pair(breakpoint.file, breakpoint.line);
}

int followLine(const SourceText& before, const SourceText& after, int line)
{
    return followLines(before.text(), after.text(), {line}).first();
}

SourceText savedText(const Document& document)
{
    return {document.path(), document.stored().value_or(QByteArray())};
}

} // namespace

BreakpointStore::BreakpointStore(Shell& shell)
    : QObject(shell.widget()), m_studio(shell.studio()), m_documents(shell.service<EditorTabs>().documents())
{
    connect(&m_studio.session, &Session::rootChanged, this, &BreakpointStore::load);
    connect(&m_documents, &Documents::opened, this, &BreakpointStore::track);
    connect(&m_documents, &Documents::closing, this, [this](const Document* document) {
        // Its unsaved edits are discarded.
        const SourceText text = m_texts.take(document->path());
        moveLines(document->path(), [&](int line) { return followLine(text, savedText(*document), line); });
        emit changed();
    });
    connect(&m_studio.run.debugger(), &debug::DebugSession::breakpointsChanged, this, &BreakpointStore::changed);
}

void BreakpointStore::load()
{
    m_root = m_studio.session.root();
    m_texts.clear();
    const QByteArray stored = m_studio.settings.value(breakpointsKey).toMap().value(m_root).toString().toUtf8();
    set(debug::Breakpoints::fromJson(QJsonDocument::fromJson(stored).object()));
}

void BreakpointStore::track(Document* document)
{
    if (std::ranges::count(m_all.lines, document->path(), &debug::LineBreakpoint::file) > 0)
        m_texts.insert(document->path(), document->source());
    connect(document, &Document::edited, this, [this, document] { followEdit(*document); });
    connect(document, &Document::stateChanged, this, [this, document] { followEdit(*document); });
}

void BreakpointStore::followEdit(const Document& document)
{
    if (!m_texts.contains(document.path()))
        return;
    const SourceText before = std::exchange(m_texts[document.path()], document.source());
    moveLines(document.path(), [&](int line) { return followLine(before, m_texts[document.path()], line); });
    publish();
}

void BreakpointStore::moveLines(const QString& file, const std::function<int(int)>& move)
{
    for (debug::LineBreakpoint& breakpoint : m_all.lines) {
        if (breakpoint.file == file)
            breakpoint.line = move(breakpoint.line);
    }
    m_all.lines.erase(std::ranges::unique(m_all.lines, {}, placeOf).begin(), m_all.lines.end());
}

void BreakpointStore::set(debug::Breakpoints breakpoints)
{
    m_all = std::move(breakpoints);
    std::ranges::stable_sort(m_all.lines, {}, placeOf);
    m_texts.clear();
    for (const debug::LineBreakpoint& breakpoint : std::as_const(m_all.lines)) {
        if (const Document* document = m_documents.find(breakpoint.file);
            document && !m_texts.contains(breakpoint.file))
            m_texts.insert(breakpoint.file, document->source());
    }
    publish();
}

void BreakpointStore::publish()
{
    debug::Breakpoints saved = m_all;
    for (debug::LineBreakpoint& breakpoint : saved.lines)
        breakpoint.line = savedLine(breakpoint.file, breakpoint.line);
    if (saved == m_studio.run.debugger().breakpoints())
        return emit changed();
    QVariantMap folders = m_studio.settings.value(breakpointsKey).toMap();
    if (saved == debug::Breakpoints())
        folders.remove(m_root);
    else
        folders.insert(m_root, QString::fromUtf8(QJsonDocument(saved.toJson()).toJson(QJsonDocument::Compact)));
    m_studio.settings.setValue(breakpointsKey, folders);
    m_studio.run.debugger().setBreakpoints(saved);
}

std::optional<debug::LineBreakpoint> BreakpointStore::at(const QString& file, int line) const
{
    const auto found = std::ranges::find(m_all.lines, std::pair(file, line), placeOf);
    return found == m_all.lines.end() ? std::nullopt : std::optional(*found);
}

void BreakpointStore::put(const debug::LineBreakpoint& breakpoint)
{
    debug::Breakpoints next = m_all;
    next.lines.removeIf([&](const debug::LineBreakpoint& one) { return placeOf(one) == placeOf(breakpoint); });
    next.lines += breakpoint;
    set(next);
}

void BreakpointStore::remove(const QString& file, int line)
{
    debug::Breakpoints next = m_all;
    next.lines.removeIf([&](const debug::LineBreakpoint& one) { return placeOf(one) == std::pair(file, line); });
    set(next);
}

void BreakpointStore::toggle(const QString& file, int line)
{
    at(file, line) ? remove(file, line) : put({.file = file, .line = line});
}

std::optional<debug::Placement> BreakpointStore::placement(const debug::LineBreakpoint& breakpoint) const
{
    std::optional<debug::Placement> placed =
        m_studio.run.debugger().placement(breakpoint.file, savedLine(breakpoint.file, breakpoint.line));
    if (placed && placed->verified)
        placed->line = editedLine(breakpoint.file, placed->line);
    return placed;
}

int BreakpointStore::savedLine(const QString& file, int line) const
{
    const Document* document = m_documents.find(file);
    return document && document->isModified() ? followLine(document->source(), savedText(*document), line) : line;
}

int BreakpointStore::editedLine(const QString& file, int line) const
{
    const Document* document = m_documents.find(file);
    return document && document->isModified() ? followLine(savedText(*document), document->source(), line) : line;
}

QString describeTerms(const debug::LineBreakpoint& breakpoint)
{
    QStringList parts;
    if (!breakpoint.log.isEmpty())
        parts += Tr::tr("logs “%1”").arg(breakpoint.log);
    if (!breakpoint.condition.isEmpty())
        parts += Tr::tr("if %1").arg(breakpoint.condition);
    if (breakpoint.hits > 1)
        parts += Tr::tr("from hit %1").arg(breakpoint.hits);
    return parts.join(u", "_s);
}

QString iconOf(const debug::LineBreakpoint& breakpoint)
{
    if (!breakpoint.enabled)
        return u"breakpoint-off"_s;
    if (!breakpoint.log.isEmpty())
        return u"breakpoint-log"_s;
    return describeTerms(breakpoint).isEmpty() ? u"breakpoint"_s : u"breakpoint-if"_s;
}

} // namespace mortise::studio
