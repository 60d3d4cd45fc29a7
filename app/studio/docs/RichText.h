#pragma once

#include "markup/Html.h"
#include "theme/Theme.h"

namespace mortise::studio {

/// The theme's look for the HTML of the docs, as a style sheet for Qt's rich text.
QString docsStyleSheet(const Theme& theme);

/// The HTML with that look, for a label.
QString styledHtml(const Theme& theme, const Html& html);

} // namespace mortise::studio
