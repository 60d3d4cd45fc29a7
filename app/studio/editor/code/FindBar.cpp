#include "editor/code/FindBar.h"

#include "widgets/Controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace mortise::studio {

FindBar::FindBar(CodeEditor& editor, const Theme& theme)
    : m_editor(editor),
      m_find(searchField(theme, Tr::tr("Find"))),
      m_replace(new QLineEdit),
      m_replaceRow(new QWidget),
      m_count(plainLabel({}, "muted"))
{
    setRole(this, "foot");
    m_replace->setPlaceholderText(Tr::tr("Replace with"));
    m_replace->setAccessibleName(m_replace->placeholderText());
    m_count->setObjectName(u"find.count"_s);
    QToolButton* previous = iconButton(theme.icon(u"chevron-up"_s), Tr::tr("Previous match"));
    QToolButton* next = iconButton(theme.icon(u"chevron-down"_s), Tr::tr("Next match"));
    QToolButton* close = iconButton(theme.icon(u"close"_s), Tr::tr("Close the search"));
    auto* one = new QPushButton(Tr::tr("Replace"));
    auto* all = new QPushButton(Tr::tr("Replace All"));
    all->setObjectName(u"find.replaceAll"_s);

    auto* first = new QHBoxLayout;
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_find, m_count, m_case, m_words, m_regex, previous, next, close})
        first->addWidget(part, part == m_find);
    auto* second = new QHBoxLayout(m_replaceRow);
    second->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_replace, one, all})
        second->addWidget(part, part == m_replace);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 5, 8, 5);
    rows->setSpacing(4);
    rows->addLayout(first);
    rows->addWidget(m_replaceRow);
    setTabOrder(m_find, m_replace);
    hide();

    connect(m_find, &QLineEdit::textChanged, this, [this] {
        search();
        select(m_editor.textCursor().selectionStart(), false);
    });
    connect(previous, &QToolButton::clicked, this, [this] { findNext(true); });
    connect(next, &QToolButton::clicked, this, [this] { findNext(); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(one, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, &FindBar::showMatches);
    connect(&editor.file(), &Document::edited, this, [this] {
        if (isVisible())
            search();
    });
}

QToolButton* FindBar::option(const QString& text, const QString& name)
{
    QToolButton* button = iconButton({}, name);
    button->setText(text);
    button->setCheckable(true);
    connect(button, &QToolButton::toggled, this, &FindBar::search);
    return button;
}

void FindBar::open(bool withReplace)
{
    const QString selected = m_editor.textCursor().selectedText();
    m_replaceRow->setVisible(withReplace && !m_editor.isReadOnly());
    show();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator) && !m_regex->isChecked())
        m_find->setText(selected);
    m_find->selectAll();
    m_find->setFocus();
    search();
}

void FindBar::dismiss()
{
    m_editor.setFocus();
    hide();
    showMatches();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QFrame::keyPressEvent(event);
    else if (m_replace->hasFocus())
        replaceOne();
    else
        findNext(event->modifiers().testFlag(Qt::ShiftModifier));
}

QRegularExpression FindBar::pattern() const
{
    const QString core = m_regex->isChecked() ? m_find->text() : QRegularExpression::escape(m_find->text());
    return QRegularExpression(
        m_words->isChecked() ? u"(?<!\\w)(?:%1)(?!\\w)"_s.arg(core) : core,
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption |
            (m_case->isChecked() ? QRegularExpression::NoPatternOption : QRegularExpression::CaseInsensitiveOption));
}

void FindBar::search()
{
    m_searched = m_editor.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    // What stands for a byte that is not UTF-8 would make the whole text unsearchable.
    for (qsizetype at = 0; at < m_searched.size(); ++at) {
        if (std::as_const(m_searched)[at].isLowSurrogate() &&
            (at == 0 || !std::as_const(m_searched)[at - 1].isHighSurrogate()))
            m_searched[at] = QChar::ReplacementCharacter;
    }
    m_matches.clear();
    if (const QRegularExpression wanted = pattern(); wanted.isValid() && !m_find->text().isEmpty()) {
        for (const QRegularExpressionMatch& match : wanted.globalMatch(m_searched)) {
            if (match.capturedLength() > 0)
                m_matches.push_back({int(match.capturedStart()), int(match.capturedEnd())});
        }
    }
    showMatches();
}

QTextCursor FindBar::cursorOver(const Match& match) const
{
    QTextCursor cursor(m_editor.document());
    cursor.setPosition(match.begin);
    cursor.setPosition(match.end, QTextCursor::KeepAnchor);
    return cursor;
}

/// Only those in view are marked, as a mark costs time at every key.
void FindBar::showMatches()
{
    constexpr int mostMarks = 400;
    if (isHidden())
        return m_editor.setMatches({});
    const auto from = [this](int position) { return std::ranges::lower_bound(m_matches, position, {}, &Match::begin); };
    const int length = m_editor.document()->characterCount();
    QList<QTextCursor> marks;
    for (auto match = from(m_editor.cursorForPosition({}).block().position());
         match != m_matches.end() && match->end < length && marks.size() < mostMarks; ++match)
        marks += cursorOver(*match);
    m_editor.setMatches(marks);

    const auto current = from(m_editor.textCursor().selectionStart());
    const bool isFruitless = m_matches.empty() && !m_find->text().isEmpty();
    setRole(m_count, isFruitless ? "error" : "muted");
    if (isFruitless)
        m_count->setText(pattern().isValid() ? Tr::tr("No match") : Tr::tr("Not a valid pattern"));
    else if (m_matches.empty())
        m_count->clear();
    else
        m_count->setText(Tr::tr("%1 of %2")
                             .arg(std::min(current - m_matches.begin() + 1, std::ssize(m_matches)))
                             .arg(m_matches.size()));
}

void FindBar::select(int from, bool backwards)
{
    if (m_matches.empty())
        return;
    const auto next = std::ranges::lower_bound(m_matches, from, {}, &Match::begin) - m_matches.begin();
    m_editor.setTextCursor(
        cursorOver(m_matches[size_t(next + std::ssize(m_matches) - int(backwards)) % m_matches.size()]));
    showMatches();
}

void FindBar::findNext(bool backwards)
{
    if (m_find->text().isEmpty())
        return open(false);
    search();
    select(backwards ? m_editor.textCursor().selectionStart() : m_editor.textCursor().selectionEnd(), backwards);
}

QString FindBar::replacementFor(const QRegularExpression& pattern, const Match& match) const
{
    const QString written = m_replace->text();
    if (!m_regex->isChecked() || !written.contains(u'\\'))
        return written;
    const QRegularExpressionMatch groups = pattern.match(m_searched, match.begin, QRegularExpression::NormalMatch,
                                                         QRegularExpression::DontCheckSubjectStringMatchOption);
    QString text;
    for (qsizetype at = 0; at < written.size(); ++at) {
        const bool isEscape = written[at] == u'\\' && at + 1 < written.size();
        const QChar character = written[at += int(isEscape)];
        if (isEscape && character.isDigit())
            text += groups.captured(character.digitValue());
        else
            text += !isEscape           ? character
                    : character == u'n' ? QChar(u'\n')
                    : character == u't' ? QChar(u'\t')
                                        : character;
    }
    return text;
}

void FindBar::replaceOne()
{
    QTextCursor cursor = m_editor.textCursor();
    const auto match = std::ranges::find(m_matches, cursor.selectionStart(), &Match::begin);
    if (match != m_matches.end() && match->end == cursor.selectionEnd())
        cursor.insertText(replacementFor(pattern(), *match));
    findNext();
}

void FindBar::replaceAll()
{
    const QRegularExpression wanted = pattern();
    const int count = int(m_matches.size());
    QTextCursor step(m_editor.document());
    step.beginEditBlock();
    for (auto match = m_matches.rbegin(); match != m_matches.rend(); ++match)
        cursorOver(*match).insertText(replacementFor(wanted, *match));
    step.endEditBlock();
    setRole(m_count, "muted");
    m_count->setText(Tr::tr("%n replaced", nullptr, count));
}

} // namespace mortise::studio
