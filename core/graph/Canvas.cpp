#include "graph/Canvas.h"

#include <array>
#include <cmath>

namespace mortise::graph {
namespace {

/// The advances of Inter Medium from the space to the tilde, in hundredths of its size.
constexpr std::array<uint8_t, 95> advances{26, 29, 40, 64, 64, 83, 65, 22, 38, 38, 52, 67, 29, 46, 28, 37, 65, 47, 61,
                                           64, 65, 62, 64, 58, 63, 64, 28, 29, 67, 67, 67, 53, 97, 70, 65, 74, 72, 60,
                                           59, 75, 74, 27, 55, 66, 56, 90, 75, 77, 64, 77, 64, 64, 65, 74, 70, 98, 67,
                                           68, 64, 38, 37, 38, 48, 46, 50, 57, 63, 57, 63, 59, 37, 62, 60, 25, 25, 56,
                                           25, 88, 60, 60, 62, 62, 38, 54, 37, 59, 57, 82, 55, 57, 55, 38, 34, 38, 67};

int advance(QChar character)
{
    const char16_t code = character.unicode();
    if (code >= u' ' && code <= u'~')
        return advances[code - u' '];
    return code >= 0x2000 && !character.isSurrogate() ? 100 : 64;
}

} // namespace

Colour mix(Colour colour, Colour base, double share)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= Colour(std::lround(std::lerp((base >> shift) & 0xff, (colour >> shift) & 0xff, share))) << shift;
    return mixed;
}

std::span<const double> Pen::pattern() const
{
    static constexpr std::array dashed{4.5, 4.5};
    static constexpr std::array dotted{0.1, 4.2};
    static constexpr std::array dashDot{8.0, 4.0, 0.1, 4.0};
    switch (dash) {
    case Dash::Solid:
        return {};
    case Dash::Dashed:
        return dashed;
    case Dash::Dotted:
        return dotted;
    case Dash::DashDot:
        return dashDot;
    }
    return {};
}

double Font::width(QStringView text) const
{
    double sum = 0;
    for (const QChar character : text)
        sum += advance(character);
    return std::ceil(sum * pixels / 100 * (1 + (weight - 500) * 0.00015));
}

QString Font::elide(const QString& text, double most) const
{
    // No line holds more characters than this, and a name may be of any length.
    constexpr qsizetype longest = 160;
    if (text.size() <= longest && width(text) <= most)
        return text.simplified();
    for (qsizetype kept = std::min(text.size(), longest) / 2;; --kept) {
        QString shorter = text.left(kept) + u'…' + text.right(kept);
        if (kept == 0 || (width(shorter) <= most && shorter.isValidUtf16()))
            return shorter.simplified();
    }
}

} // namespace mortise::graph
