#pragma once

#include "docs/DocIndex.h"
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
    /// Shows a long part below its summary, behind a click if the medium can do that.
    std::function<Html(const Html& summary, const Html& inner, bool isOpen)> fold;
    /// The most rows of one list. The rest are counted.
    size_t mostRows = std::numeric_limits<size_t>::max();
};

/// A page that has yet to be written.
struct PageSource {
    /// Its file's name.
    QString name;
    std::function<DocPage(const Medium&)> write;
};

/// Every page. `docs` must outlive them.
std::vector<PageSource> pagesOf(const DocIndex& docs);
/// The pages that every page leads to, with their titles.
std::vector<std::pair<Address, QString>> mainPages(const DocIndex& docs);

/// The page with this file name, or one that says that there is none.
DocPage pageNamed(const DocIndex& docs, const QString& page, const Medium& medium);

DocPage overviewPage(const DocIndex& docs, const Medium& medium);
DocPage servicePage(const DocIndex& docs, const ServiceDoc& service, const Medium& medium);
DocPage modPage(const DocIndex& docs, const ModDoc& mod, const Medium& medium);

} // namespace mortise::docs
