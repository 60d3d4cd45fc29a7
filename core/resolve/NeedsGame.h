#pragma once

#include "resolve/Resolution.h"

namespace mortise {

/// When mods load and all of them run only inside their game, the first one's format. Otherwise null.
inline const FormatTraits* gameNeededByAll(const Resolution& resolution)
{
    const auto needsGame = [&](ModIndex index) { return resolution.mod(index).format->traits().needsGame; };
    if (resolution.order.empty() || !std::ranges::all_of(resolution.order, needsGame))
        return nullptr;
    return &resolution.mod(resolution.order.front()).format->traits();
}

} // namespace mortise
