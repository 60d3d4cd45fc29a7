#pragma once

#include "theme/Colours.h"

#include <QProxyStyle>

namespace mortise::studio {

/// Draws what a style sheet could only do with image files: ticks, arrows and the frames around them.
class FlatStyle : public QProxyStyle {
public:
    explicit FlatStyle(std::shared_ptr<const bool> dark);

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;

private:
    void drawIcon(QPainter* painter, const QRect& around, const QString& name, Tone tone, int size = 14) const;
    void drawBox(QPainter* painter, const QRect& rect, Tone fill, Tone edge, double radius) const;
    void drawTickBox(QPainter* painter, const QStyleOption& option, bool round) const;

    std::shared_ptr<const bool> m_dark;
};

} // namespace mortise::studio
