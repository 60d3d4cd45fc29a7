#include "editor/assist/Popups.h"

#include "docs/RichText.h"
#include "docs/Search.h"
#include "widgets/Controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mortise::studio {
namespace {

using Kind = ide::Suggestion::Kind;

constexpr int rowHeight = 22;
constexpr int mostRows = 8;
constexpr int iconColumn = 28;
constexpr int detailRole = Qt::UserRole;

/// Above or below the line, on the preferred side unless there is more room on the other.
void placeBeside(QWidget& popup, const CodeEditor& editor, const QTextCursor& place, bool prefersAbove, int shift)
{
    const QRect line = editor.cursorRect(place).translated(editor.viewport()->pos());
    const int roomAbove = line.top() - 2;
    const int roomBelow = editor.height() - line.bottom() - 3;
    const bool fits = (prefersAbove ? roomAbove : roomBelow) >= popup.height();
    const bool isAbove = fits ? prefersAbove : roomAbove > roomBelow;
    popup.resize(popup.width(), std::min(popup.height(), isAbove ? roomAbove : roomBelow));
    popup.move(std::max(0, std::min(line.left() - shift, editor.width() - popup.width() - 12)),
               isAbove ? roomAbove - popup.height() : line.bottom() + 3);
    popup.raise();
    popup.show();
}

QIcon iconOf(Kind kind, const Theme& theme)
{
    // clang-format off
    switch (kind) {
    case Kind::Function: return theme.icon(u"function"_s, Tone::Accent);
    case Kind::Service: return theme.icon(u"service"_s, Tone::Service);
    case Kind::Topic: return theme.icon(u"topic"_s, Tone::Topic);
    case Kind::Mod: return theme.icon(u"mod"_s, Tone::Mod);
    case Kind::Type: return theme.icon(u"braces"_s, Tone::Service);
    case Kind::Variable: return theme.icon(u"variable"_s);
    case Kind::Keyword: break;
    }
    // clang-format on
    return theme.icon(u"code"_s, Tone::Faint);
}

class SuggestionDelegate : public QStyledItemDelegate {
public:
    SuggestionDelegate(const Theme& theme, QObject* parent) : QStyledItemDelegate(parent), m_theme(theme) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, rowHeight}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, m_theme.colour(Tone::Selected));
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.left() + 7, option.rect.top() + 4, 14, 14);
        painter->setFont(m_theme.codeFont());
        QRect rest = option.rect.adjusted(iconColumn, 0, -6, 0);
        for (const auto& [role, tone] :
             {std::pair<int, Tone>(Qt::DisplayRole, Tone::Text), {detailRole, Tone::Muted}}) {
            const QString text =
                painter->fontMetrics().elidedText(index.data(role).toString(), Qt::ElideRight, rest.width());
            painter->setPen(m_theme.colour(tone));
            painter->drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, text);
            rest.setLeft(rest.left() + painter->fontMetrics().horizontalAdvance(text));
        }
    }

private:
    const Theme& m_theme;
};

} // namespace

Card::Card(CodeEditor& editor, const Theme& theme, const QString& name)
    : QLabel(&editor), m_editor(editor), m_theme(theme)
{
    setObjectName(name);
    setRole(this, "card");
    setFont(QApplication::font());
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignTop);
    setMargin(5);
    setIndent(0);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void Card::showAt(const QTextCursor& place, const Html& html, bool prefersAbove)
{
    if (html.isEmpty())
        return hide();
    setWordWrap(false);
    setText(styledHtml(m_theme, html));
    const int width = std::min({sizeHint().width() + 2, 520, m_editor.width() - 24});
    setWordWrap(true);
    resize(width, heightForWidth(width));
    placeBeside(*this, m_editor, place, prefersAbove, 8);
}

SuggestionList::SuggestionList(CodeEditor& editor, const Theme& theme)
    : QFrame(&editor), m_editor(editor), m_theme(theme), m_list(new QListWidget), m_doc(plainLabel({}, "muted"))
{
    setRole(this, "popup");
    setFont(QApplication::font());
    setAttribute(Qt::WA_NoMousePropagation);
    m_list->setObjectName(u"suggestions"_s);
    m_list->setAccessibleName(Tr::tr("Suggestions"));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setItemDelegate(new SuggestionDelegate(theme, this));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_doc->setWordWrap(true);
    m_doc->setContentsMargins(8, 5, 8, 5);
    QBoxLayout* column = panelLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_list, 1);
    column->addWidget(m_doc);
    hide();
    connect(m_list, &QListWidget::itemClicked, this, &SuggestionList::clicked);
}

void SuggestionList::showAt(const QTextCursor& place, std::vector<ide::Suggestion> suggestions)
{
    m_place = place;
    m_suggestions = std::move(suggestions);
    m_list->clear();
    for (const ide::Suggestion& suggestion : m_suggestions) {
        auto* row = new QListWidgetItem(iconOf(suggestion.kind, m_theme), suggestion.label, m_list);
        row->setData(detailRole, suggestion.detail.startsWith(u'(') ? suggestion.detail : u"  "_s + suggestion.detail);
    }
    m_list->setCurrentRow(0);
    describeCurrent();
}

void SuggestionList::step(int rows)
{
    const int wanted = m_list->currentRow() + rows;
    m_list->setCurrentRow(std::abs(rows) == 1 ? (wanted + m_list->count()) % m_list->count()
                                              : std::clamp(wanted, 0, m_list->count() - 1));
    describeCurrent();
}

const ide::Suggestion& SuggestionList::current() const
{
    return m_suggestions[size_t(m_list->currentRow())];
}

void SuggestionList::describeCurrent()
{
    const int width = std::min(440, m_editor.width() - 24);
    m_doc->setText(docs::plainSummary(current().doc));
    m_doc->setVisible(!m_doc->text().isEmpty());
    resize(width, 2 + rowHeight * std::min(m_list->count(), mostRows) +
                      (m_doc->isHidden() ? 0 : m_doc->heightForWidth(width - 2)));
    placeBeside(*this, m_editor, m_place, false, iconColumn + 1);
}

} // namespace mortise::studio
