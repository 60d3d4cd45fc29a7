#pragma once

#include "markup/Html.h"
#include "state/Selection.h"

#include <functional>
#include <vector>

namespace mortise::studio {

class Theme;

Html subjectLink(const Subject& subject);
/// Fetches a mod from the catalogue.
Html getLink(const QString& mod);
/// Anything but a web address stays plain text.
Html webLink(const QString& address);

/// The text of the details pane. It can be written on any thread.
class Page {
public:
    /// A section shows its first few rows, unless its title is among `expanded`.
    explicit Page(QStringList expanded = {}) : m_expanded(std::move(expanded)) {}

    void title(const QString& text, const Html& subtitle);
    /// The image that the pane has for the address "picture".
    void picture();
    /// `look` is a class of `styleSheet`, such as "muted".
    void paragraph(const Html& content, QStringView look = {});
    /// Raw HTML in it stays text.
    void markdown(const QString& text);
    /// Nothing is written for no rows.
    void section(const QString& title, size_t rows, const std::function<void(size_t row)>& writeRow);
    /// A row of a section, with a remark at its right.
    void row(const Html& content, const Html& remark = {});
    Html link(const Location& location, const Html& content);

    const QString& markup() const { return m_html.markup(); }
    /// What a link "place:N" leads to. The other links are a Subject's key, "more:TITLE", "get:MOD" and web addresses.
    const std::vector<Location>& places() const { return m_places; }

    static QString styleSheet(const Theme& theme);

private:
    QStringList m_expanded;
    Html m_html;
    std::vector<Location> m_places;
};

} // namespace mortise::studio
