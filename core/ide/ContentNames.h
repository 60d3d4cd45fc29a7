#pragma once

#include "ide/Suggestions.h"
#include "markup/Html.h"

/// The names of items, recipes and the like in strings, as the last load showed them.
namespace mortise::ide {

/// Adds those that suit the string around `offset`. Returns whether the place calls for such a name.
bool suggestContent(const content::KnownNames& names, const semantics::ParsedFile& file, uint32_t offset,
                    const QString& typed, Suggestions& found);

/// What the string at `offset` names, who made that and who changed it. Empty for anything else, or without `names`.
Html contentHtml(const semantics::Index& index, const SourceText& source, uint32_t offset,
                 const content::KnownNames* names);

} // namespace mortise::ide
