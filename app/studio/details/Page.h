#pragma once

#include "state/Selection.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace mortise::studio {

class Theme;

/// Markup that is safe to show. Strings become it only by being escaped.
class Html {
public:
    Html() = default;
    Html(const QString& text) : m_markup(text.left(longest).toHtmlEscaped()) {}

    /// `look` is a class of `Page::styleSheet`, such as "muted" or "code".
    static Html styled(const char* look, const Html& content);
    static Html link(const Subject& subject);
    /// Anything but a web address stays plain text.
    static Html webLink(const QString& address);

    const QString& markup() const { return m_markup; }
    friend Html operator+(const Html& a, const Html& b) { return trusted(a.m_markup + b.m_markup); }

    /// Longer texts are cut, so that laying them out stalls nothing.
    static constexpr int longest = 20'000;

private:
    friend class Page;
    static Html trusted(QString markup);

    QString m_markup;
};

/// The text of the details pane. It can be written on any thread.
class Page {
public:
    /// A section shows its first few rows, unless its title is among `expanded`.
    explicit Page(QStringList expanded = {}) : m_expanded(std::move(expanded)) {}

    void title(const QString& text, const Html& subtitle);
    void paragraph(const Html& content, const char* look = "");
    /// Raw HTML in it stays text.
    void markdown(const QString& text);
    /// Nothing is written for no rows.
    void section(const QString& title, size_t rows, const std::function<void(size_t row)>& writeRow);
    /// A row of a section, with a remark at its right.
    void row(const Html& content, const Html& remark = {});
    Html link(const Location& location, const Html& content);

    const QString& markup() const { return m_markup; }
    /// What a link "place:N" leads to. The other links are a Subject's key, "more:TITLE" and web addresses.
    const std::vector<Location>& places() const { return m_places; }

    static QString styleSheet(const Theme& theme);

private:
    QStringList m_expanded;
    QString m_markup;
    std::vector<Location> m_places;
};

} // namespace mortise::studio
