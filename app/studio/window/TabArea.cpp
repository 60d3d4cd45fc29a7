#include "window/TabArea.h"

#include <QPainter>
#include <QTabBar>

namespace mortise::studio {
namespace {

constexpr int padding = 11;
constexpr int gap = 6;
constexpr int iconSide = 16;

/// A tab's data is its badge: a list of the text and the Tone.
class FlatTabs : public QTabBar {
public:
    explicit FlatTabs(const Theme& theme) : m_theme(theme) { setAttribute(Qt::WA_Hover); }

protected:
    /// Where the titles do not all fit, only the current tab has one.
    QSize tabSizeHint(int index) const override
    {
        int all = 0;
        for (int tab = 0; tab < count(); ++tab)
            all += isTabVisible(tab) ? fullWidth(tab) : 0;
        const bool hasTitle = index == currentIndex() || !parentWidget() || all <= parentWidget()->width();
        return {hasTitle ? fullWidth(index) : bareWidth(index), fontMetrics().height() + 16};
    }

    QSize minimumTabSizeHint(int index) const override { return {bareWidth(index), tabSizeHint(index).height()}; }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int index = 0; index < count(); ++index) {
            if (isTabVisible(index))
                paintTab(painter, index);
        }
    }

private:
    int bareWidth(int index) const { return 2 * padding + iconSide + badgeRoom(index); }
    int fullWidth(int index) const { return bareWidth(index) + gap + fontMetrics().horizontalAdvance(tabText(index)); }
    QString badgeText(int index) const { return tabData(index).toList().value(0).toString(); }

    QFont badgeFont() const
    {
        QFont small = font();
        small.setPointSizeF(8.25);
        small.setWeight(QFont::Medium);
        return small;
    }

    int badgeRoom(int index) const
    {
        const QString text = badgeText(index);
        return text.isEmpty() ? 0 : gap + std::max(18, QFontMetrics(badgeFont()).horizontalAdvance(text) + 10);
    }

    void paintTab(QPainter& painter, int index) const
    {
        const QRect tab = tabRect(index);
        const bool current = index == currentIndex();
        const bool hovered = underMouse() && tab.contains(mapFromGlobal(QCursor::pos()));
        const bool keyboard = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        if (current && keyboard)
            painter.fillRect(tab, m_theme.colour(Tone::Selected));
        if (current)
            painter.fillRect(tab.left() + gap, tab.bottom() - 1, tab.width() - 2 * gap, 2,
                             m_theme.colour(Tone::Accent));

        const QRect inner = tab.adjusted(padding, 0, -padding, 0);
        tabIcon(index).paint(&painter, {inner.left(), tab.center().y() - iconSide / 2 + 1, iconSide, iconSide});
        const QRect title = inner.adjusted(iconSide + gap, 0, 1 - badgeRoom(index), 0);
        painter.setFont(font());
        painter.setPen(m_theme.colour(current || hovered ? Tone::Text : Tone::Muted));
        painter.drawText(title, Qt::AlignVCenter,
                         fontMetrics().elidedText(tabText(index), Qt::ElideRight, title.width()));
        if (badgeRoom(index) == 0)
            return;

        const auto tone = Tone(tabData(index).toList().value(1).toInt());
        const QRect badge(title.right() + gap, tab.center().y() - 7, badgeRoom(index) - gap, 17);
        QColor fill = m_theme.colour(tone);
        fill.setAlphaF(0.16F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(badge, 8.5, 8.5);
        painter.setFont(badgeFont());
        painter.setPen(m_theme.colour(tone));
        painter.drawText(badge, Qt::AlignCenter, badgeText(index));
    }

    const Theme& m_theme;
};

} // namespace

TabArea::TabArea(const Theme& theme, const QString& accessibleName)
{
    setTabBar(new FlatTabs(theme));
    tabBar()->setAccessibleName(accessibleName);
    setUsesScrollButtons(false);
    setMinimumSize(200, 120);
    connect(this, &QTabWidget::currentChanged, this, &TabArea::layOutTabs);
}

void TabArea::tabInserted(int index)
{
    setTabToolTip(index, tabText(index));
}

void TabArea::resizeEvent(QResizeEvent* event)
{
    layOutTabs();
    QTabWidget::resizeEvent(event);
}

void TabArea::layOutTabs()
{
    setTabText(0, tabText(0));
}

void TabArea::setBadge(int index, const QString& text, Tone tone)
{
    const QVariantList badge{text, int(tone)};
    if (tabBar()->tabData(index) == badge)
        return;
    tabBar()->setTabData(index, badge);
    tabBar()->setAccessibleTabName(index, (tabText(index) + u' ' + text).trimmed());
    layOutTabs();
}

} // namespace mortise::studio
