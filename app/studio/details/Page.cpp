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

QString anchor(const QString& target, const char* look, const Html& content)
{
    return u"<a class='%1' href='%2'>%3</a>"_s.arg(
        QLatin1StringView(look), QString::fromLatin1(QUrl::toPercentEncoding(target, ":/?&=#")), content.markup());
}

} // namespace

Html Html::trusted(QString markup)
{
    Html html;
    html.m_markup = std::move(markup);
    return html;
}

Html Html::styled(const char* look, const Html& content)
{
    return trusted(u"<span class='%1'>%2</span>"_s.arg(QLatin1StringView(look), content.m_markup));
}

Html Html::link(const Subject& subject)
{
    static constexpr const char* looks[] = {"", "mod", "service", "topic"};
    return trusted(anchor(subject.key(), looks[size_t(subject.kind)], subject.id));
}

Html Html::webLink(const QString& address)
{
    const QUrl url(address);
    if (url.scheme() != u"http" && url.scheme() != u"https")
        return address;
    return trusted(u"<a class='mod' href=\"%1\">%2</a>"_s.arg(url.toString(QUrl::FullyEncoded).toHtmlEscaped(),
                                                              address.toHtmlEscaped()));
}

void Page::title(const QString& text, const Html& subtitle)
{
    m_markup += u"<p class='title'>%1</p><p class='subtitle'>%2</p>"_s.arg(Html(text).markup(), subtitle.markup());
}

void Page::paragraph(const Html& content, const char* look)
{
    if (!content.markup().isEmpty())
        m_markup += u"<p class='%1'>%2</p>"_s.arg(QLatin1StringView(look), content.markup());
}

void Page::markdown(const QString& text)
{
    m_markup += markdownToHtml(text.left(Html::longest));
}

void Page::section(const QString& title, size_t rows, const std::function<void(size_t)>& writeRow)
{
    if (rows == 0)
        return;
    const bool expanded = m_expanded.contains(title);
    const size_t shown = std::min(rows, expanded || rows <= fewRows + fewRows / 2 ? mostRows : fewRows);
    m_markup += u"<p class='section'>%1</p>"_s.arg(Html(title).markup());
    for (size_t row = 0; row < shown; ++row)
        writeRow(row);
    if (shown == rows)
        return;
    const Html more = Tr::tr("and %n more", nullptr, int(rows - shown));
    paragraph(expanded ? more : Html::trusted(anchor(u"more:"_s + title, "quiet", more)), "row");
}

void Page::row(const Html& content, const Html& remark)
{
    paragraph(remark.markup().isEmpty() ? content
                                        : content + Html::trusted(u"&nbsp; "_s) + Html::styled("muted", remark),
              "row");
}

Html Page::link(const Location& location, const Html& content)
{
    if (location.file.isEmpty())
        return content;
    m_places.push_back(location);
    return Html::trusted(anchor(u"place:%1"_s.arg(m_places.size() - 1), "quiet", content));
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
