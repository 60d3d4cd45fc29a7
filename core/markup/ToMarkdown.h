#pragma once

#include "markup/Html.h"

namespace mortise {

/// For programs that show Markdown. What is text in `html` stays text, so it loads nothing and holds no raw HTML.
QString toMarkdown(const Html& html);

} // namespace mortise
