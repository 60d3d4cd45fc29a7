#include "widgets/Controls.h"

#include "base/Text.h"
#include "markup/Html.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStyle>
#include <QToolButton>
#include <QTreeView>
#include <QUrl>

namespace mortise::studio {

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role").toString() == QLatin1StringView(role))
        return;
    widget->setProperty("role", QString::fromLatin1(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (role)
        setRole(label, role);
    return label;
}

QString plainToolTip(const QString& text)
{
    constexpr int longest = 2000;
    constexpr int longestLine = 80;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    return html::element(u"p", {{u"style", text.size() > longestLine ? u"white-space:pre-wrap" : u"white-space:pre"}},
                         shown)
        .markup();
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', u"&&"_s).replace(u'\t', u' ');
}

bool isOutsideLink(const QUrl& link)
{
    return link.scheme() == u"https" || link.scheme() == u"http" || link.scheme() == u"mailto";
}

QPushButton* primaryButton(const QString& text)
{
    auto* button = new QPushButton(text);
    setRole(button, "primary");
    return button;
}

QToolButton* iconButton(const QIcon& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    return button;
}

QToolButton* actionButton(QAction* action, bool withText)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    return button;
}

QWidget* picture(const QIcon& icon, int size)
{
    auto* button = new QToolButton;
    setRole(button, "picture");
    button->setIcon(icon);
    button->setIconSize({size, size});
    button->setFocusPolicy(Qt::NoFocus);
    button->setAttribute(Qt::WA_TransparentForMouseEvents);
    return button;
}

QLineEdit* searchField(const Theme& theme, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(theme.icon(u"search"_s, Tone::Faint), QLineEdit::LeadingPosition);
    return field;
}

void setUpList(QTreeView& view, const QString& accessibleName)
{
    view.setAccessibleName(accessibleName);
    view.setFrameShape(QFrame::NoFrame);
    view.setUniformRowHeights(true);
    view.setHeaderHidden(true);
    view.setRootIsDecorated(false);
    view.setIndentation(16);
    view.setAllColumnsShowFocus(true);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
}

QTreeView* listView(const QString& accessibleName)
{
    auto* view = new QTreeView;
    setUpList(*view, accessibleName);
    return view;
}

QSplitter* sideBySide(QWidget* left, QWidget* right, int leftPercent)
{
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({100 * leftPercent, 100 * (100 - leftPercent)});
    splitter->setFocusProxy(left);
    return splitter;
}

QBoxLayout* panelLayout(QWidget* panel)
{
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QBoxLayout* addBar(QBoxLayout* column)
{
    auto* bar = new QFrame;
    setRole(bar, "bar");
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    column->addWidget(bar);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 5, 8, 5);
    row->setSpacing(6);
    return row;
}

EmptyState::EmptyState(const Theme& theme, QWidget* content)
    : m_theme(theme),
      m_content(content),
      m_message(new QWidget),
      m_icon(static_cast<QToolButton*>(picture({}, 28))),
      m_title(plainLabel({}, "heading")),
      m_hint(plainLabel({}, "muted")),
      m_button(new QToolButton)
{
    setRole(m_button, "outlined");
    m_button->hide();
    m_button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    auto* lines = new QVBoxLayout(m_message);
    lines->setContentsMargins(20, 4, 20, 4);
    lines->setSpacing(6);
    lines->addStretch();
    lines->addWidget(m_icon, 0, Qt::AlignHCenter);
    for (QLabel* label : {m_title, m_hint}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignHCenter);
        lines->addWidget(label);
    }
    lines->addSpacing(4);
    lines->addWidget(m_button, 0, Qt::AlignHCenter);
    lines->addStretch();
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QBoxLayout* column = panelLayout(this);
    column->addWidget(m_content);
    column->addWidget(m_message);
    setFocusProxy(m_content);
    m_message->hide();
}

void EmptyState::showMessage(const QString& icon, const QString& title, const QString& hint, QAction* action)
{
    m_icon->setIcon(m_theme.icon(icon, Tone::Faint));
    m_title->setText(title);
    m_hint->setText(hint);
    if (action)
        m_button->setDefaultAction(action);
    m_button->setVisible(action != nullptr);
    m_content->hide();
    m_message->show();
}

void EmptyState::showContent()
{
    m_message->hide();
    m_content->show();
}

} // namespace mortise::studio
