#include "details/Page.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "markup/Markdown.h"
#include "theme/Theme.h"

#include <QUrl>

namespace mortise::studio {
namespace {

constexpr size_t fewRows = 12;
constexpr size_t mostRows = 300;
/// Longer texts are cut, so that laying them out stalls nothing.
constexpr qsizetype longestText = 20'000;

Html innerLink(const QString& target, QStringView look, const Html& content)
{
    return html::link(QString::fromLatin1(QUrl::toPercentEncoding(target, ":/?&=#")), content, look);
}

Html shortened(const Html& content)
{
    const QString start = content.markup().left(longestText);
    const qsizetype lastTag = start.lastIndexOf(u'<');
    return Html::trusted(lastTag > start.lastIndexOf(u'>') ? start.first(lastTag) : start);
}

} // namespace

Html subjectLink(const Subject& subject)
{
    return innerLink(subject.key(), subject.key().section(u':', 0, 0), subject.id);
}

Html getLink(const QString& mod)
{
    return innerLink(u"get:"_s + mod, u"mod", Tr::tr("Get it"));
}

Html webLink(const QString& address)
{
    const QUrl url(address);
    const bool isWeb = url.scheme() == u"http" || url.scheme() == u"https";
    return isWeb ? html::link(url.toString(QUrl::FullyEncoded), address, u"mod") : address;
}

void Page::title(const QString& text, const Html& subtitle)
{
    paragraph(text, u"title");
    paragraph(subtitle, u"subtitle");
}

void Page::picture()
{
    paragraph(Html::trusted(u"<img src=\"picture\">"_s));
}

void Page::paragraph(const Html& content, QStringView look)
{
    if (!content.isEmpty())
        m_html += html::element(u"p", shortened(content), look);
}

void Page::markdown(const QString& text)
{
    m_html += markdownToHtml(text.left(longestText));
}

void Page::section(const QString& title, size_t rows, const std::function<void(size_t)>& writeRow)
{
    if (rows == 0)
        return;
    const bool expanded = m_expanded.contains(title);
    const size_t shown = std::min(rows, expanded || rows <= fewRows + fewRows / 2 ? mostRows : fewRows);
    paragraph(title, u"section");
    for (size_t row = 0; row < shown; ++row)
        writeRow(row);
    if (shown == rows)
        return;
    const Html more = Tr::tr("and %n more", nullptr, int(rows - shown));
    paragraph(expanded ? more : innerLink(u"more:"_s + title, u"quiet", more), u"row");
}

void Page::row(const Html& content, const Html& remark)
{
    paragraph(remark.isEmpty() ? content : content + u"\u00a0 "_s + html::span(u"muted", remark), u"row");
}

Html Page::link(const Location& location, const Html& content)
{
    if (location.file.isEmpty())
        return content;
    m_places.push_back(location);
    return innerLink(u"place:%1"_s.arg(m_places.size() - 1), u"quiet", content);
}

QString Page::styleSheet(const Theme& theme)
{
    return theme.fillIn(uR"(
        p { margin: 6px 0 0 0; }
        a { text-decoration: none; }
        .title { font-size: 13pt; font-weight: 600; margin: 0; }
        .subtitle { color: @Muted; margin: 1px 0 10px 0; }
        .section { color: @Muted; font-size: 8.5pt; font-weight: 600; text-transform: uppercase; margin: 18px 0 2px 0; }
        .row { margin: 4px 0 0 0; }
        .entry { margin: 12px 0 0 0; }
        .code, code { @CodeFont font-size: 9pt; }
        .strong { font-weight: 600; }
        .name { font-weight: 600; color: @Text; }
        .muted, .quiet { color: @Muted; }
        .success { color: @Success; }
        .warning { color: @Warning; }
        .error { color: @Error; }
        .mod { color: @Mod; }
        .service { color: @Service; }
        .topic { color: @Topic; }
    )"_s);
}

} // namespace mortise::studio
