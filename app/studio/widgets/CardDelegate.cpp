#include "widgets/CardDelegate.h"

#include "base/Text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace mortise::studio {
namespace {

constexpr int margin = 12;
constexpr int indent = 28;
constexpr int switchWidth = 58;
constexpr int tickBoxWidth = 40;

/// The first letters of the first two words.
QString initials(const QString& title)
{
    QString letters;
    bool isInWord = false;
    const QString words = title.left(100).remove(u'\'');
    for (const QChar character : words) {
        if (!std::exchange(isInWord, character.isLetterOrNumber()) && isInWord && letters.size() < 2)
            letters += character.toUpper();
    }
    return letters;
}

QFont weighted(QFont font, QFont::Weight weight, qreal growth = 0)
{
    font.setWeight(weight);
    font.setPointSizeF(font.pointSizeF() + growth);
    return font;
}

} // namespace

QRect CardDelegate::switchArea(const QRect& row, const QModelIndex& index)
{
    if (index.data(TickBoxRole).toBool())
        return {row.topLeft(), QSize(tickBoxWidth, row.height())};
    const bool hasSwitch = index.data(Qt::CheckStateRole).isValid() || !index.data(SwitchIconRole).toString().isEmpty();
    return {row.left() + (index.data(IndentedRole).toBool() ? indent : 0), row.top(), hasSwitch ? switchWidth : margin,
            row.height()};
}

QRect CardDelegate::buttonArea(const QRect& row, const QFont& font, const QModelIndex& index)
{
    const QString text = index.data(ButtonRole).toString();
    if (text.isEmpty())
        return {};
    const int width = std::max(72, QFontMetrics(font).horizontalAdvance(text) + 2 * margin);
    const int chevron = index.data(UnfoldedRole).isValid() ? 16 + margin : 0;
    return {row.right() - margin - 4 - chevron - width, row.top() + row.height() / 2 - 14, width, 28};
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (index.data(HeadingRole).toBool()) {
        const QRect line = option.rect.adjusted(margin, 10, -margin, 0);
        const int used = paintLine(*painter, line, index.data(), weighted(option.font, QFont::DemiBold), Tone::Text);
        paintLine(*painter, line.adjusted(used + 10, 0, 0, 0), index.data(RemarkRole), option.font, Tone::Muted);
        return painter->restore();
    }
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus)) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(m_theme.colour(option.state & QStyle::State_Selected ? Tone::Selected : Tone::Hover));
        painter->drawRoundedRect(option.rect.adjusted(4, 1, -4, -1), 8, 8);
    }
    const QRect toggle = switchArea(option.rect, index);
    const int middle = option.rect.top() + option.rect.height() / 2;
    const QRect frame({toggle.right() + 1, middle - pictureSize.height() / 2}, pictureSize);
    QRect text(QPoint(frame.right() + margin, frame.top() + 2),
               QPoint(option.rect.right() - margin - 4, frame.bottom() - 2));
    if (const QVariant unfolded = index.data(UnfoldedRole); unfolded.isValid()) {
        m_theme.icon(unfolded.toBool() ? u"chevron-up"_s : u"chevron-down"_s)
            .paint(painter, {text.right() - 16, middle - 8, 16, 16});
        text.setRight(text.right() - 16 - margin);
    }
    if (const QRect button = buttonArea(option.rect, option.font, index); !button.isEmpty()) {
        painter->setPen(m_theme.colour(Tone::Border));
        painter->setBrush(m_theme.colour(Tone::Raised));
        painter->drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        paintLine(*painter, button, index.data(ButtonRole), weighted(option.font, QFont::Medium), Tone::Accent,
                  Qt::AlignHCenter);
        text.setRight(button.left() - margin);
    }
    if (index.data(TickBoxRole).toBool())
        paintTickBox(*painter, toggle, index);
    else
        paintSwitch(*painter, toggle, index);
    paintText(*painter, text, option.font, index);
    painter->setFont(weighted(option.font, QFont::DemiBold, 2));
    paintPicture(*painter, frame, index);
    painter->restore();
}

void CardDelegate::paintSwitch(QPainter& painter, const QRect& area, const QModelIndex& index) const
{
    const QRect track(area.left() + margin, area.top() + area.height() / 2 - 9, 34, 18);
    if (const QString icon = index.data(SwitchIconRole).toString(); !icon.isEmpty())
        return m_theme.icon(icon, Tone::Faint).paint(&painter, track.adjusted(9, 1, -9, -1));
    const QVariant checked = index.data(Qt::CheckStateRole);
    if (!checked.isValid())
        return;
    // Qt counts 0 for off, 1 for partly and 2 for on, which is also where the knob stands.
    const int state = checked.toInt();
    painter.setPen(QPen(m_theme.colour(state == Qt::Unchecked ? Tone::Faint : Tone::Accent), 1));
    painter.setBrush(state == Qt::Checked ? QBrush(m_theme.colour(Tone::Accent)) : Qt::NoBrush);
    painter.drawRoundedRect(QRectF(track).adjusted(0.5, 0.5, -0.5, -0.5), 8.5, 8.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.colour(std::array{Tone::Faint, Tone::Accent, Tone::OnAccent}.at(size_t(state))));
    painter.drawEllipse(QRect(track.left() + 3 + 8 * state, track.top() + 3, 12, 12));
}

void CardDelegate::paintTickBox(QPainter& painter, const QRect& area, const QModelIndex& index) const
{
    const QVariant checked = index.data(Qt::CheckStateRole);
    if (!checked.isValid())
        return;
    QStyleOption box;
    box.rect = {area.left() + margin + 1, area.top() + area.height() / 2 - 8, 16, 16};
    box.state = QStyle::State_Enabled | (checked.toInt() == Qt::Checked ? QStyle::State_On : QStyle::State_Off);
    QApplication::style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &box, &painter);
}

void CardDelegate::paintPicture(QPainter& painter, const QRect& frame, const QModelIndex& index) const
{
    QPainterPath outline;
    outline.addRoundedRect(frame, 6, 6);
    painter.setOpacity(index.data(TwoLineDelegate::DimmedRole).toBool() ? 0.6 : 1);
    if (const auto picture = index.data(Qt::DecorationRole).value<QPixmap>(); !picture.isNull()) {
        painter.setBrushOrigin(frame.topLeft());
        return painter.fillPath(outline, picture);
    }
    // The stand-in has a colour of its own for each title.
    const QString title = index.data().toString();
    const int hue = qChecksum(title.toUtf8()) % 360;
    const bool dark = m_theme.isDark();
    painter.fillPath(outline, QColor::fromHsl(hue, dark ? 60 : 130, dark ? 58 : 228));
    painter.setPen(QColor::fromHsl(hue, 120, dark ? 190 : 80));
    painter.drawText(frame, Qt::AlignCenter, initials(title));
}

void CardDelegate::paintText(QPainter& painter, const QRect& area, const QFont& font, const QModelIndex& index) const
{
    QRect first(area.topLeft(), QSize(area.width(), area.height() / 2));
    const QVariant tone = index.data(TwoLineDelegate::SubtitleToneRole);
    const QVariant subtitle = index.data(TwoLineDelegate::SubtitleRole);
    paintLine(painter, first.translated(0, first.height()), subtitle, font,
              tone.isValid() ? Tone(tone.toInt()) : Tone::Muted);
    if (subtitle.toString().isEmpty())
        first = area;
    const QFont small = weighted(font, QFont::Normal, -0.75);
    const QVariant tagTone = index.data(TagToneRole);
    const int tag = paintLine(painter, first.adjusted(first.width() / 2, 0, 0, 0), index.data(TwoLineDelegate::TagRole),
                              small, tagTone.isValid() ? Tone(tagTone.toInt()) : Tone::Muted, Qt::AlignRight);
    first.setRight(first.right() - tag - margin);
    const int title = paintLine(painter, first, index.data(), weighted(font, QFont::DemiBold),
                                index.data(TwoLineDelegate::DimmedRole).toBool() ? Tone::Muted : Tone::Text);
    paintLine(painter, first.adjusted(title + 8, 1, 0, 0), index.data(RemarkRole), small, Tone::Muted);
}

int CardDelegate::paintLine(QPainter& painter, const QRect& rect, const QVariant& text, const QFont& font, Tone tone,
                            Qt::Alignment side) const
{
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text.toString().left(400).simplified(), Qt::ElideRight, rect.width());
    painter.setFont(font);
    painter.setPen(m_theme.colour(tone));
    painter.drawText(rect, int(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    return metrics.horizontalAdvance(shown);
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {200, index.data(HeadingRole).toBool() ? option.fontMetrics.height() + 22 : pictureSize.height() + 12};
}

bool CardDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                               const QModelIndex& index)
{
    if (event->type() == QEvent::KeyPress)
        return QStyledItemDelegate::editorEvent(event, model, option, index);
    if (event->type() != QEvent::MouseButtonRelease || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton)
        return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    if ((index.flags() & Qt::ItemIsUserCheckable) && switchArea(option.rect, index).contains(click->pos())) {
        const bool isOff = index.data(Qt::CheckStateRole).toInt() == Qt::Unchecked;
        model->setData(index, isOff ? Qt::Checked : Qt::Unchecked, Qt::CheckStateRole);
        return true;
    }
    if (buttonArea(option.rect, option.font, index).contains(click->pos())) {
        model->setData(index, true, ButtonRole);
        return true;
    }
    const QVariant unfolded = index.data(UnfoldedRole);
    return unfolded.isValid() && click->modifiers() == Qt::NoModifier &&
           model->setData(index, !unfolded.toBool(), UnfoldedRole);
}

} // namespace mortise::studio
