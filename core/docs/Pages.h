#pragma once

#include "docs/Catalogue.h"
#include "markup/Html.h"

namespace mortise::docs {

struct DocPage {
    QString title;
    /// The inside of a page, from its first heading on.
    Html body;
};

/// What differs between the static site and the studio's browser.
struct Medium {
    /// Shows a place in the source, given its text.
    std::function<Html(const Location&, const QString& text)> sourceLink;
    /// Shows a block of code to paste, under a title.
    std::function<Html(const QString& title, const QString& code)> snippet;
    std::function<Html(const ServiceDoc&)> graph;
    /// The most rows of one list. The rest are counted.
    size_t mostRows = std::numeric_limits<size_t>::max();
};

DocPage overviewPage(const Catalogue& catalogue, const Medium& medium);
DocPage undocumentedPage(const Catalogue& catalogue, const Medium& medium);
DocPage apiPage();
DocPage servicePage(const Catalogue& catalogue, const ServiceDoc& service, const Medium& medium);

/// The page with this file name, or one that says that there is none.
DocPage pageNamed(const Catalogue& catalogue, const QString& page, const Medium& medium);

/// A place in a mod, such as "tides/main.lua:4", which the medium may make a link.
Html placeHtml(const Mod& mod, const Location& location, const Medium& medium);
/// A line that counts what a list leaves out; empty when it is whole.
Html leftOutHtml(size_t rows, const Medium& medium);

} // namespace mortise::docs
