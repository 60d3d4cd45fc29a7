#include "widgets/TwoLineDelegate.h"

#include <QPainter>

namespace mortise::studio {

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus)) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(m_theme.colour(option.state & QStyle::State_Selected ? Tone::Selected : Tone::Hover));
        painter->drawRoundedRect(option.rect.adjusted(4, 1, -4, -1), 6, 6);
    }
    const QRect inner = option.rect.adjusted(12, 5, -12, -5);
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, {inner.left(), inner.center().y() - 7, 16, 16});

    // Returns the width that it used.
    const auto draw = [&](const QRect& rect, int role, const QFont& font, Tone tone, Qt::Alignment side) {
        const QFontMetrics metrics(font);
        const QString text = metrics.elidedText(index.data(role).toString().left(300), Qt::ElideRight, rect.width());
        painter->setFont(font);
        painter->setPen(m_theme.colour(tone));
        painter->drawText(rect, int(side | Qt::AlignVCenter) | Qt::TextSingleLine, text);
        return metrics.horizontalAdvance(text);
    };
    QFont strong = option.font;
    strong.setWeight(QFont::Medium);
    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() - 1.125);
    const QRect first(inner.left() + 26, inner.top(), inner.width() - 26, inner.height() / 2);
    const QVariant tone = index.data(SubtitleToneRole);

    const int tag = draw(first.adjusted(first.width() / 2, 0, 0, 0), TagRole, small, Tone::Faint, Qt::AlignRight);
    draw(first.adjusted(0, 0, -tag - 6, 0), Qt::DisplayRole, strong,
         index.data(DimmedRole).toBool() ? Tone::Muted : Tone::Text, Qt::AlignLeft);
    draw(first.translated(0, first.height()), SubtitleRole, small, tone.isValid() ? Tone(tone.toInt()) : Tone::Muted,
         Qt::AlignLeft);
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const
{
    return {120, 2 * option.fontMetrics.height() + 10};
}

} // namespace mortise::studio
