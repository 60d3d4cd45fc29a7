#include "editor/assist/Assistant.h"

#include "check/Analysis.h"
#include "ide/ContentNames.h"
#include "ide/Hover.h"

#include <QPointer>
#include <QScrollBar>
#include <QTextBlock>

namespace mortise::studio {
namespace {

/// A question about a place in the text as it is now, to be answered on any thread.
template <class Answer>
auto question(const Session& session, const Document& document, const QTextCursor& place, Answer answer)
{
    return [analysis = session.analysis(), source = document.source(), position = Document::positionOf(place),
            answer](const Progress&) {
        using Reply = decltype(answer(analysis->index, source, 0, nullptr));
        return analysis ? answer(analysis->index, source, source.offset(position), analysis->names.get()) : Reply();
    };
}

Html findingHtml(const Diagnostic& finding)
{
    using namespace html;
    const Html fix =
        finding.fix ? lineBreak() + span(u"muted", Tr::tr("Alt+Enter: %1").arg(finding.fix->title)) : Html();
    return element(u"p",
                   element(u"b", finding.rule, severityId(finding.severity)) + u"\u00a0 "_s + finding.message + fix);
}

} // namespace

Assistant::Assistant(CodeEditor& editor, Studio& studio)
    : QObject(&editor),
      m_editor(editor),
      m_document(editor.file()),
      m_session(studio.session),
      m_list(new SuggestionList(editor, studio.theme)),
      m_signature(new Card(editor, studio.theme, u"signature"_s)),
      m_hover(new Card(editor, studio.theme, u"hover"_s)),
      m_suggesting(studio.jobs),
      m_signing(studio.jobs),
      m_explaining(studio.jobs)
{
    m_signature->setMargin(2);
    editor.setKeyFilter([this](const QKeyEvent& key) { return takeKey(key); });
    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    editor.viewport()->setMouseTracking(true);
    connect(&editor, &CodeEditor::keyTyped, this, &Assistant::followKey);
    connect(m_list, &SuggestionList::clicked, this, &Assistant::accept);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, &Assistant::closeAll);
}

bool Assistant::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::MouseButtonPress) {
        closeAll();
    } else if (type == QEvent::MouseMove || type == QEvent::Leave || type == QEvent::KeyPress) {
        closeHover();
    } else if (type == QEvent::ToolTip && watched == m_editor.viewport()) {
        const QPoint point = static_cast<QHelpEvent*>(event)->pos();
        const QTextCursor place = m_editor.cursorForPosition(point);
        const QRect nearest = m_editor.cursorRect(place);
        // Past the end of a line there is only its finding's message.
        if (point.y() <= nearest.bottom() &&
            (point.x() < nearest.right() + 8 || !m_editor.findingsOn(place.block()).empty()))
            explainAt(place);
        return true;
    }
    return false;
}

void Assistant::closeHover()
{
    ++m_hoversClosed;
    m_explaining.cancel();
    m_hover->hide();
}

void Assistant::closeList()
{
    m_suggesting.cancel();
    m_list->hide();
    m_editor.setQuiet(false);
    m_wasAsked = false;
}

void Assistant::closeAll()
{
    closeList();
    m_signing.cancel();
    m_signature->hide();
    closeHover();
}

bool Assistant::takeKey(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Escape && (m_list->isVisible() || m_signature->isVisible())) {
        m_list->isVisible() ? closeList() : closeAll();
        return true;
    }
    if (!m_list->isVisible() || (key.modifiers() & ~Qt::KeypadModifier))
        return false;
    static const QHash<int, int> steps{
        {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -7}, {Qt::Key_PageDown, 7}};
    const bool accepts = key.key() == Qt::Key_Tab || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (!accepts && !steps.contains(key.key()))
        return false;
    // Quick fingers get what they would have seen.
    if (m_listedFor != std::pair(m_document.revision(), m_editor.textCursor().position())) {
        m_suggesting.cancel();
        showSuggestions(question(m_session, m_document, m_editor.textCursor(), ide::complete)({}));
    }
    if (!m_list->isVisible() || (accepts && key.key() != Qt::Key_Tab && m_list->current().before == m_typed))
        return false;
    accepts ? accept() : m_list->step(steps[key.key()]);
    return true;
}

void Assistant::followKey(const QString& typed)
{
    const QChar character = typed.size() == 1 ? typed[0] : QChar();
    const bool continuesName = character.isLetterOrNumber() || QStringView(u"_.:\"'").contains(character);
    if (continuesName || (m_list->isVisible() && (character == u'\b' || character == u'-')))
        suggest();
    else if (m_listedFor != std::pair(m_document.revision(), m_editor.textCursor().position()))
        closeList();
    if (character == u'(' || character == u',' || m_signature->isVisible() || m_signing.isRunning())
        followCall();
}

void Assistant::complete()
{
    m_wasAsked = !m_editor.isReadOnly();
    if (m_wasAsked)
        suggest();
}

void Assistant::suggest()
{
    m_suggesting.start({}, question(m_session, m_document, m_editor.textCursor(), ide::complete),
                       [this](const ide::Completion& completion) { showSuggestions(completion); });
}

void Assistant::showSuggestions(const ide::Completion& completion)
{
    constexpr int shortestStart = 2;
    const std::vector<ide::Suggestion>& found = completion.suggestions;
    const bool isWanted = m_wasAsked || completion.isExpected || completion.typed.size() >= shortestStart;
    if (!isWanted || found.empty() || (found.size() == 1 && found.front().before == completion.typed))
        return closeList();
    QTextCursor start = m_editor.textCursor();
    m_listedFor = {m_document.revision(), start.position()};
    m_typed = completion.typed;
    start.setPosition(start.position() - int(m_typed.size()));
    m_list->showAt(start, found);
    m_editor.setQuiet(true);
}

void Assistant::accept()
{
    const ide::Suggestion chosen = m_list->current();
    QTextCursor cursor = m_editor.textCursor();
    const bool isCurrent = m_listedFor == std::pair(m_document.revision(), cursor.position());
    closeList();
    if (!isCurrent)
        return;
    cursor.setPosition(cursor.position() - int(m_typed.size()) - chosen.reach, QTextCursor::KeepAnchor);
    cursor.insertText(chosen.before + chosen.after);
    cursor.setPosition(cursor.position() - int(chosen.after.size()));
    m_editor.setTextCursor(cursor);
    followCall();
    if (chosen.before.endsWith(u": "))
        suggest();
}

void Assistant::followCall()
{
    const auto describe = [](const semantics::Index& index, const SourceText& source, uint32_t offset,
                             const content::KnownNames*) { return ide::signatureHtml(index, source, offset); };
    m_signing.start({}, question(m_session, m_document, m_editor.textCursor(), describe), [this](const Html& html) {
        const bool hasRoom = m_editor.cursorRect().top() > 32 || !m_list->isVisible();
        m_signature->showAt(m_editor.textCursor(), html.isEmpty() || !hasRoom ? Html() : html::span(u"signature", html),
                            true);
    });
}

void Assistant::explain()
{
    explainAt(m_editor.textCursor());
}

void Assistant::explainAt(const QTextCursor& place)
{
    Html findings;
    for (const Document::Finding* finding : m_editor.findingsOn(place.block())) {
        if (place.atBlockEnd() ||
            (finding->place.selectionStart() <= place.position() && place.position() <= finding->place.selectionEnd()))
            findings += findingHtml(finding->diagnostic);
    }
    const auto describe = [](const semantics::Index& index, const SourceText& source, uint32_t offset,
                             const content::KnownNames* names) {
        const Html entries = ide::contentHtml(index, source, offset, names);
        return entries.isEmpty() ? ide::hoverHtml(index, source, ide::symbolAt(index, source, offset)) : entries;
    };
    m_explaining.start({}, question(m_session, m_document, place, describe), [this, place, findings](const Html& html) {
        m_hover->showAt(place, findings + html, false);
        const auto addValue = [self = QPointer(this), place, rest = findings + html,
                               closed = m_hoversClosed](const Html& value) {
            if (self && self->m_hoversClosed == closed)
                self->m_hover->showAt(place, value + rest, false);
        };
        if (m_valueSource)
            m_valueSource(place, addValue);
    });
}

} // namespace mortise::studio
