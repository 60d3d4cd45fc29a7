#pragma once

#include "semantics/Index.h"
#include "semantics/MediaNames.h"

namespace mortise::luanti {

/// The whole names of pictures and models in a text such as "a.png^[mask:b.png". A `*` stands for a computed part.
std::vector<std::string_view> mediaNamedIn(std::string_view text);

/// What a client gets from these mods and from their games, and what it has itself.
std::shared_ptr<const semantics::MediaNames> findMedia(const semantics::Index& index,
                                                       const std::vector<ModIndex>& mods);

} // namespace mortise::luanti
