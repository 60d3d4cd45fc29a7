#pragma once

#include "theme/Theme.h"

namespace mortise::studio {

struct ToneColours {
    /// As the style sheet spells it.
    const char* name;
    QRgb light;
    QRgb dark;
};

/// In the order of `Tone`.
inline constexpr ToneColours toneColours[] = {
    {"Window", 0xf4f5f7, 0x17191f},  {"Surface", 0xffffff, 0x1d2027},  {"Raised", 0xffffff, 0x272b34},
    {"Hover", 0xeaecf0, 0x30353f},   {"Selected", 0xe3e9fd, 0x2e3a5e}, {"Border", 0xdfe2e8, 0x323742},
    {"Text", 0x1c2230, 0xe3e6ed},    {"Muted", 0x5d6678, 0x9ca5b6},    {"Faint", 0x959dad, 0x687183},
    {"Accent", 0x3f5fdb, 0x7f9bff},  {"OnAccent", 0xffffff, 0x11152a}, {"Success", 0x187a48, 0x58c98d},
    {"Warning", 0x9e6100, 0xe8b455}, {"Error", 0xc9303c, 0xf7808a},    {"Mod", 0x3f5fdb, 0x7f9bff},
    {"Service", 0x0a7d78, 0x45c8bd}, {"Topic", 0x9645c4, 0xcb96f2},
};
static_assert(std::size(toneColours) == size_t(Tone::Topic) + 1);

inline QColor toneColour(Tone tone, bool dark)
{
    const ToneColours& colours = toneColours[size_t(tone)];
    return {dark ? colours.dark : colours.light};
}

/// `icons/NAME.svg` in `tone`, light or dark as `*dark` says at the time of drawing.
QIcon tintedIcon(const QString& name, Tone tone, std::shared_ptr<const bool> dark);

} // namespace mortise::studio
