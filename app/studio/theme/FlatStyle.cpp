#include "theme/FlatStyle.h"

#include "base/Text.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QStyleOption>

namespace mortise::studio {

FlatStyle::FlatStyle(std::shared_ptr<const bool> dark) : QProxyStyle(u"Fusion"_s), m_dark(std::move(dark)) {}

void FlatStyle::drawIcon(QPainter* painter, const QRect& around, const QString& name, Tone tone, int size) const
{
    tintedIcon(name, tone, m_dark).paint(painter, alignedRect(Qt::LeftToRight, Qt::AlignCenter, {size, size}, around));
}

void FlatStyle::drawBox(QPainter* painter, const QRect& rect, Tone fill, Tone edge, double radius) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(toneColour(edge, *m_dark));
    painter->setBrush(toneColour(fill, *m_dark));
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

void FlatStyle::drawTickBox(QPainter* painter, const QStyleOption& option, bool round) const
{
    const bool marked = option.state & (State_On | State_NoChange);
    const Tone strong = option.state & State_Enabled ? Tone::Accent : Tone::Faint;
    const Tone edge = option.state & State_HasFocus ? Tone::Text : marked ? strong : Tone::Faint;
    drawBox(painter, option.rect, marked ? strong : Tone::Raised, edge, round ? option.rect.height() / 2.0 : 4);
    if (marked && round)
        drawBox(painter, option.rect.adjusted(5, 5, -5, -5), Tone::OnAccent, Tone::OnAccent, 3);
    else if (marked)
        drawIcon(painter, option.rect, option.state & State_On ? u"check"_s : u"minus"_s, Tone::OnAccent);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return drawTickBox(painter, *option, element == PE_IndicatorRadioButton);
    case PE_IndicatorMenuCheckMark:
        if (option->state & State_On)
            drawIcon(painter, option->rect, u"check"_s, Tone::Accent);
        return;
    case PE_IndicatorBranch:
        if (option->state & State_Children)
            drawIcon(painter, option->rect, option->state & State_Open ? u"chevron-down"_s : u"chevron-right"_s,
                     Tone::Muted);
        return;
    case PE_IndicatorArrowRight:
        return drawIcon(painter, option->rect, u"chevron-right"_s, Tone::Muted);
    case PE_IndicatorArrowLeft:
        return drawIcon(painter, option->rect, u"chevron-left"_s, Tone::Muted);
    case PE_IndicatorTabClose:
        return drawIcon(painter, option->rect, u"close"_s, option->state & State_MouseOver ? Tone::Text : Tone::Faint);
    case PE_FrameFocusRect:
    case PE_IndicatorTabTearLeft:
    case PE_IndicatorTabTearRight:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control != CC_ComboBox && control != CC_SpinBox)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);

    drawBox(painter, option->rect, option->state & State_Enabled ? Tone::Raised : Tone::Window,
            option->state & State_HasFocus ? Tone::Accent : Tone::Border, 6);
    const auto arrow = [&](SubControl part, const QString& name) {
        drawIcon(painter, subControlRect(control, option, part, widget), name, Tone::Muted);
    };
    if (control == CC_ComboBox) {
        arrow(SC_ComboBoxArrow, u"chevron-down"_s);
    } else {
        arrow(SC_SpinBoxUp, u"chevron-up"_s);
        arrow(SC_SpinBoxDown, u"chevron-down"_s);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_ItemViewItem)
        return plain.expandedTo({0, option->fontMetrics.height() + 6});
    if (type == CT_ComboBox || type == CT_SpinBox)
        return {plain.width() + 8, option->fontMetrics.height() + 10};
    return plain;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_UnderlineShortcut:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return 16;
    case PM_FocusFrameHMargin: // the room beside a cell's text
        return qobject_cast<const QAbstractItemView*>(widget) ? 5 : 2;
    case PM_MessageBoxIconSize:
        return 32;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_LineEditClearButton:
        return tintedIcon(u"close"_s, Tone::Muted, m_dark);
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion:
        return tintedIcon(u"info"_s, Tone::Accent, m_dark);
    case SP_MessageBoxWarning:
        return tintedIcon(u"warning"_s, Tone::Warning, m_dark);
    case SP_MessageBoxCritical:
        return tintedIcon(u"error"_s, Tone::Error, m_dark);
    case SP_DirIcon:
        return tintedIcon(u"folder"_s, Tone::Accent, m_dark);
    case SP_FileIcon:
        return tintedIcon(u"file"_s, Tone::Muted, m_dark);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace mortise::studio
