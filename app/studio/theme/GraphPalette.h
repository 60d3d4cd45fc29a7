#pragma once

#include "graph/Canvas.h"
#include "theme/Theme.h"

namespace mortise::studio {

inline graph::Palette paletteOf(const Theme& theme)
{
    const auto colour = [&](Tone tone) { return theme.colour(tone).rgba(); };
    return {.background =
                theme.isDark() ? colour(Tone::Surface) : graph::mix(colour(Tone::Window), colour(Tone::Surface), 0.55),
            .card = colour(Tone::Raised),
            .border = colour(Tone::Border),
            .text = colour(Tone::Text),
            .muted = colour(Tone::Muted),
            .accent = colour(Tone::Accent),
            .mod = colour(Tone::Mod),
            .service = colour(Tone::Service),
            .topic = colour(Tone::Topic),
            .warning = colour(Tone::Warning),
            .error = colour(Tone::Error)};
}

} // namespace mortise::studio
