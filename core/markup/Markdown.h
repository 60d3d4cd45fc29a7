#pragma once

#include "markup/Html.h"

#include <functional>

namespace mortise {

/// The address of what a name such as "tides.level" stands for, or an empty string.
using LinkFinder = std::function<QString(const QString& name)>;

/// HTML that is safe to show, whoever wrote the Markdown. Raw HTML stays text, and an image becomes a link, so nothing
/// is loaded. A link stays one only if it leads to the web or to mail, or if `findLink` knows its target. Code that
/// `findLink` knows becomes a link too. Headings start at the fourth level.
Html markdownToHtml(const QString& markdown, const LinkFinder& findLink = {});

/// The same, without the paragraph around a text that has only one.
Html inlineMarkdownToHtml(const QString& markdown, const LinkFinder& findLink = {});

/// A page of Mortise's own manual. Its links and pictures stay, its comments go, and each heading is an anchor: "Native
/// code" is "#native-code".
Html manualToHtml(const QByteArray& markdown);

/// The first paragraph on one line, still as Markdown.
QString firstParagraph(const QString& markdown);

} // namespace mortise
