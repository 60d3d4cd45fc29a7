#pragma once

#include "docs/Pages.h"
#include "markup/Markdown.h"

/// What several kinds of page are made of.
namespace mortise::docs {

/// A line of a mod's code.
struct Place {
    ModIndex mod = -1;
    const Location* location = nullptr;
};

DocPage page(const QString& title, const Html& lead, const Html& rest);
/// Empty when `inner` is.
Html section(const QString& anchor, const QString& title, const Html& inner);
Html note(const Html& sentence, QStringView cssClass = u"muted");
/// A table whose cells explain themselves, so that a narrow screen can stack them and drop the titles.
Html listing(const QStringList& titles, const Html& rows);

/// A mod's id, as a link if it has a page.
Html modLink(const DocIndex& docs, const QString& id);
Html modLink(const DocIndex& docs, ModIndex mod);

/// A place in a mod, such as "tides/main.lua:4", which the medium may make a link.
Html placeHtml(const Mod& mod, const Location& location, const Medium& medium);
std::vector<Place> placesOf(std::span<const semantics::Link* const> links, semantics::Link::Kind kind);
/// A line for each mod, with its files and lines. `places` are sorted by mod.
Html placesByMod(const DocIndex& docs, std::span<const Place> places, const Medium& medium);

/// What a doc comment says of a function and its parameters.
Html commentHtml(const semantics::ApiEntry& entry, const LinkFinder& findLink);
/// What the links of one kind hand over, as far as their text shows it. Empty when there are none.
Html payloadHtml(const semantics::Index& index, std::span<const semantics::Link* const> links,
                 semantics::Link::Kind kind);

/// A line that counts what a list leaves out; empty when it is whole.
Html leftOutHtml(size_t rows, const Medium& medium);

/// The HTML of as many items as the medium lists.
template <class Items, class Write>
Html rowsOf(const Items& items, const Medium& medium, Write write)
{
    Html rows;
    size_t count = 0;
    for (auto item = items.begin(); item != items.end() && count++ < medium.mostRows; ++item)
        rows += write(*item);
    return rows;
}

} // namespace mortise::docs
