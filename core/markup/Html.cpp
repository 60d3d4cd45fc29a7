#include "markup/Html.h"

#include "base/Text.h"

namespace mortise {

Html::Html(const QString& text) : m_markup(text)
{
    // Most text needs no escape, and is then shared instead of copied letter by letter.
    const auto isSpecial = [](QChar c) { return c == u'<' || c == u'>' || c == u'&' || c == u'"' || c.isNull(); };
    if (std::ranges::any_of(text, isSpecial))
        m_markup = text.toHtmlEscaped().replace(QChar(), QChar::ReplacementCharacter);
}

Html Html::trusted(QString markup)
{
    Html html;
    html.m_markup = std::move(markup);
    return html;
}

} // namespace mortise

namespace mortise::html {

Html element(QStringView tag, Attributes attributes, const Html& inner)
{
    constexpr qsizetype roomForTags = 96;
    QString written;
    written.reserve(inner.markup().size() + roomForTags);
    written.append(u'<').append(tag);
    for (const auto& [name, value] : attributes) {
        if (!value.isEmpty())
            written.append(u' ').append(name).append(u"=\"").append(Html(value.toString()).markup()).append(u'"');
    }
    written.append(u'>').append(inner.markup()).append(u"</").append(tag).append(u'>');
    return Html::trusted(std::move(written));
}

Html element(QStringView tag, const Html& inner, QStringView cssClass)
{
    return element(tag, {{u"class", cssClass}}, inner);
}

Html span(QStringView cssClass, const Html& inner)
{
    return element(u"span", inner, cssClass);
}

Html code(const Html& inner)
{
    return element(u"code", inner);
}

Html link(const QString& address, const Html& inner, QStringView cssClass)
{
    return element(u"a", {{u"href", address}, {u"class", cssClass}}, inner);
}

Html heading(int level, const QString& anchor, const Html& inner)
{
    return u"\n"_s + element(u"h%1"_s.arg(level), {{u"id", anchor}}, inner) + u"\n"_s;
}

Html row(const QList<Html>& cells, QStringView cell)
{
    Html all;
    for (const Html& one : cells)
        all += element(cell, one);
    return element(u"tr", all) + u"\n"_s;
}

Html table(const QStringList& titles, const Html& rows)
{
    if (rows.isEmpty())
        return {};
    const Html head = row(QList<Html>(titles.begin(), titles.end()), u"th");
    return element(u"table", {{u"width", u"100%"}, {u"cellspacing", u"0"}}, u"\n"_s + head + rows) + u"\n"_s;
}

Html join(const QList<Html>& parts, const Html& separator)
{
    Html all;
    for (const Html& part : parts)
        all += &part == parts.data() ? part : separator + part;
    return all;
}

Html lineBreak()
{
    return Html::trusted(u"<br>"_s);
}

} // namespace mortise::html
