#include "debug/SourceMarks.h"

#include "change/Diff.h"
#include "debug/BreakpointMenu.h"

#include <QApplication>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>

namespace mortise::studio {
namespace {

constexpr int mostFieldsOnHover = 8;

bool isScript(const QString& path)
{
    return path.endsWith(u".lua", Qt::CaseInsensitive) || path.endsWith(u".rhai", Qt::CaseInsensitive);
}

/// Beside its line, a message need not start with "main.lua:12: ".
QString withoutPlace(QString message)
{
    static const QRegularExpression place(uR"(^[^:\n]+:\d+: )"_s);
    return message.remove(place);
}

/// The name at the place with the names that lead to it, such as "tide.level"; empty for none.
QString dottedNameAt(const QTextCursor& place)
{
    static const QRegularExpression dotted(uR"((?<![\w.:])[A-Za-z_]\w*(\.[A-Za-z_]\w*)*)"_s);
    const int column = place.positionInBlock();
    for (const QRegularExpressionMatch& match : dotted.globalMatch(place.block().text())) {
        if (match.capturedStart() <= column && column <= match.capturedEnd())
            return match.captured().left(match.captured().indexOf(u'.', column - match.capturedStart()));
    }
    return {};
}

Html valueHtml(const debug::Variable& variable, const QString& name, const QList<debug::Variable>& fields)
{
    using namespace html;
    constexpr qsizetype longest = 300;
    Html lines = element(u"b", name) + u" = "_s + variable.value.left(longest);
    const QString indent(2, QChar::Nbsp);
    for (const debug::Variable& field : fields)
        lines += lineBreak() + span(u"muted", indent + field.name.left(longest) + u" = "_s) + field.value.left(longest);
    if (const int rest = variable.childCount - int(fields.size()); rest > 0)
        lines += lineBreak() + span(u"muted", indent + Tr::tr("and %n more", nullptr, rest));
    return element(u"p", code(lines));
}

} // namespace

SourceMarks::SourceMarks(Shell& shell)
    : QObject(shell.widget()),
      m_shell(shell),
      m_run(shell.studio().run),
      m_debugger(m_run.debugger()),
      m_tabs(shell.service<EditorTabs>()),
      m_breakpoints(shell.service<BreakpointStore>())
{
    connect(&m_tabs, &EditorTabs::pageAdded, this, &SourceMarks::adopt);
    connect(&m_tabs, &EditorTabs::currentChanged, this, &SourceMarks::refresh);
    connect(&m_breakpoints, &BreakpointStore::changed, this, &SourceMarks::refresh);
    connect(&m_run, &RunController::faultsChanged, this, &SourceMarks::refresh);
    connect(&shell.studio().session, &Session::resolutionChanged, this, &SourceMarks::refresh);
    connect(&m_debugger, &debug::DebugSession::stateChanged, this, [this] {
        if (!m_debugger.stop())
            m_running.clear();
        refresh();
    });
}

void SourceMarks::adopt(EditorPage* page)
{
    CodeEditor* code = &page->code();
    const Document* document = &page->document();
    connect(code, &CodeEditor::breakpointClicked, this,
            [this, document](int line) { m_breakpoints.toggle(document->path(), line); });
    connect(code, &CodeEditor::breakpointMenuRequested, this, [this, document](int line, const QPoint& point) {
        auto* menu = new QMenu(m_shell.widget());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillBreakpointMenu(m_shell, *menu, document->path(), line);
        menu->popup(point);
    });
    connect(document, &Document::edited, this, &SourceMarks::refresh);
    page->assistant().setValueSource(
        [this, document](const QTextCursor& place, const auto& show) { describeValue(*document, place, show); });
}

void SourceMarks::refresh()
{
    if (const EditorPage* page = m_tabs.current())
        mark(page->code());
}

bool SourceMarks::takesBreakpoints(const QString& file) const
{
    return isScript(file) && !m_originals.contains(file) && m_run.canDebug();
}

void SourceMarks::mark(CodeEditor& code) const
{
    const QString& file = code.file().path();
    code.setTakesBreakpoints(takesBreakpoints(file));
    std::vector<CodeEditor::LineMark> marks;
    for (const debug::LineBreakpoint& one : m_breakpoints.all().lines) {
        if (one.file != file || !code.takesBreakpoints())
            continue;
        const std::optional<debug::Placement> placed = one.enabled ? m_breakpoints.placement(one) : std::nullopt;
        const bool fails = placed && !placed->verified;
        marks.push_back({one.line, fails ? u"breakpoint-off"_s : iconOf(one), one.enabled ? Tone::Error : Tone::Faint,
                         fails ? placed->message : QString()});
        QString note = describeTerms(one);
        if (placed && placed->verified && placed->line != one.line && !code.file().isModified())
            note += u' ' + Tr::tr("at line %1").arg(placed->line);
        if (!note.isEmpty())
            marks.push_back({.line = one.line, .tone = Tone::Muted, .note = note});
    }
    for (const auto& [mod, message] : m_run.faults().asKeyValueRange()) {
        if (const RunController::FileLine place = m_run.faultLine(mod); place.file == file)
            marks.push_back({.line = m_breakpoints.editedLine(file, place.line),
                             .note = Tr::tr("%1 has stopped: %2").arg(mod, withoutPlace(message)),
                             .tintsLine = true});
    }
    addStack(code.file(), marks);
    code.setLineMarks(marks);
}

void SourceMarks::addStack(const Document& document, std::vector<CodeEditor::LineMark>& marks) const
{
    const debug::Stop* stop = m_debugger.stop();
    if (!stop)
        return;
    // The innermost frame comes last, to be drawn on top.
    for (const int index : std::set<int, std::greater<>>{m_run.shownFrame(), 0}) {
        const debug::StackFrame frame = stop->frames.value(index);
        if (m_running.value(frame.file).shownAs != document.path())
            continue;
        const bool hasFailed = stop->reason == debug::Stop::Reason::Error;
        const Tone tone = index > 0 ? Tone::Success : hasFailed ? Tone::Error : Tone::Warning;
        const int line = shownLine(frame.file, frame.line);
        std::erase_if(marks, [&](const CodeEditor::LineMark& one) { return one.line == line && one.note.isEmpty(); });
        marks.push_back({line, u"here"_s, tone, index == 0 ? withoutPlace(stop->message) : QString(), true});
    }
}

void SourceMarks::showLine(const QString& file, int line)
{
    if (file.isEmpty())
        return refresh();
    m_debugger.source(file, [this, file, line](const Result<QByteArray>& text) {
        const debug::Stop* stop = m_debugger.stop();
        if (!stop)
            return;
        const QString path = (m_running[file] = placeToShow(file, text, stop->isPast)).shownAs;
        const QPointer focused = QApplication::focusWidget();
        // Opened first, since the line depends on the editor's text.
        static_cast<void>(m_tabs.documents().open(path));
        m_shell.studio().selection.show(path, shownLine(file, line));
        // The stack and the console keep the keyboard.
        if (focused && focused->isVisible())
            focused->setFocus();
        refresh();
    });
}

SourceMarks::Running SourceMarks::placeToShow(const QString& file, const Result<QByteArray>& text, bool isPast)
{
    const Result<SourceText> stored = diskFiles()->readText(file);
    if (!text)
        return {stored ? *stored : SourceText(), file};
    const SourceText ran(file, *text);
    if (stored && (!isPast || stored->text() == ran.text()))
        return {ran, file};

    if (!m_copies) {
        auto copies = ScratchFolder::make();
        if (!copies)
            return {ran, file};
        m_copies = std::move(*copies);
    }
    const QString folder =
        u"%1/%2/%3"_s.arg(QString::number(qHash(*text), 16), Tr::tr("As it ran"), fileName(parentFolder(file)));
    QFile copy(m_copies->filePath(folder + u'/' + fileName(file)));
    if (!QDir(m_copies->path()).mkpath(folder) || !copy.open(QIODevice::WriteOnly))
        return {ran, file};
    copy.write(*text);
    m_originals.insert(copy.fileName(), file);
    return {ran, copy.fileName()};
}

int SourceMarks::shownLine(const QString& file, int line) const
{
    const Running running = m_running.value(file);
    const Document* document = m_tabs.documents().find(running.shownAs);
    return document ? followLines(running.text.text(), document->source().text(), {line}).first() : line;
}

std::optional<RunController::FileLine> SourceMarks::cursorLine() const
{
    const EditorPage* page = m_tabs.current();
    if (!page || !isScript(page->document().path()))
        return {};
    const QString& path = page->document().path();
    return RunController::FileLine{m_originals.value(path, path),
                                   m_breakpoints.savedLine(path, page->code().textCursor().blockNumber() + 1)};
}

void SourceMarks::describeValue(const Document& document, const QTextCursor& place,
                                const std::function<void(const Html&)>& show)
{
    const debug::Stop* stop = m_debugger.stop();
    const QString name = dottedNameAt(place);
    if (!stop || name.isEmpty())
        return;
    const QString file = m_originals.value(document.path(), document.path());
    auto frame = qsizetype(m_run.shownFrame());
    if (stop->frames.value(frame).file != file)
        frame = std::ranges::find(stop->frames, file, &debug::StackFrame::file) - stop->frames.begin();
    if (frame >= stop->frames.size())
        return;
    m_debugger.look(name, int(frame), [this, name, show](const Result<debug::Variable>& found) {
        if (!found || found->type == u"function")
            return;
        if (found->reference == 0)
            return show(valueHtml(*found, name, {}));
        m_debugger.children(found->reference, 0, mostFieldsOnHover,
                            [name, show, table = *found](const Result<QList<debug::Variable>>& fields) {
                                if (fields)
                                    show(valueHtml(table, name, *fields));
                            });
    });
}

} // namespace mortise::studio
