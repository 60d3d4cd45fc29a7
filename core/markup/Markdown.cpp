#include "markup/Markdown.h"

#include "base/Text.h"

#include <QRegularExpression>

#include <md4c.h>

namespace mortise {
namespace {

/// Browsers and Qt slow down on deeper markup, and no one reads it.
constexpr size_t deepestNesting = 32;

class Renderer {
public:
    explicit Renderer(LinkFinder findLink, bool isManual = false)
        : m_findLink(std::move(findLink)), m_isManual(isManual)
    {
    }

    Html render(const QByteArray& markdown)
    {
        const auto leave = [](auto, void*, void* self) { return static_cast<Renderer*>(self)->close(); };
        const MD_PARSER parser{
            .flags = (m_isManual ? 0U : MD_FLAG_NOHTML) | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH |
                     MD_FLAG_PERMISSIVEURLAUTOLINKS,
            .enter_block = [](MD_BLOCKTYPE type, void* detail,
                              void* self) { return static_cast<Renderer*>(self)->enter(type, detail); },
            .leave_block = leave,
            .enter_span = [](MD_SPANTYPE type, void* detail,
                             void* self) { return static_cast<Renderer*>(self)->enter(type, detail); },
            .leave_span = leave,
            .text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size,
                       void* self) { return static_cast<Renderer*>(self)->write(type, toQString({text, size})); }};
        md_parse(markdown.constData(), MD_SIZE(markdown.size()), &parser, this);
        return Html::trusted(m_html);
    }

private:
    int open(QString tag, const QString& attributes = {})
    {
        if (m_open.size() >= qsizetype(deepestNesting))
            tag.clear();
        if (!tag.isEmpty())
            m_html += u'<' + tag + attributes + u'>';
        m_open += tag;
        return 0;
    }

    int close()
    {
        const QString tag = m_open.takeLast();
        if (tag == u"pre" && m_html.endsWith(u'\n'))
            m_html.chop(1);
        if (m_isManual && tag.startsWith(u'h')) {
            static const QRegularExpression dropped(u"<[^>]*>|&\\w+;|[^\\w\\- ]"_s);
            const qsizetype end = m_html.lastIndexOf(u'<' + tag) + tag.size() + 1;
            m_html.insert(end, u" id=\"%1\""_s.arg(m_html.mid(end + 1).toLower().remove(dropped).replace(u' ', u'-')));
        }
        if (!tag.isEmpty() && tag != u"img")
            m_html += u"</"_s + tag + u'>';
        return 0;
    }

    int enter(MD_BLOCKTYPE type, const void* detail)
    {
        // clang-format off
        switch (type) {
        case MD_BLOCK_QUOTE: return open(u"blockquote"_s);
        case MD_BLOCK_UL: return open(u"ul"_s);
        case MD_BLOCK_OL: return open(u"ol"_s, u" start=\"%1\""_s.arg(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start));
        case MD_BLOCK_LI: return open(u"li"_s);
        case MD_BLOCK_H: return open(u"h%1"_s.arg(std::min(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level + (m_isManual ? 0 : 3), 6U)));
        case MD_BLOCK_CODE: return open(u"pre"_s);
        case MD_BLOCK_P: return open(u"p"_s);
        case MD_BLOCK_TABLE: return open(u"table"_s, u" cellspacing=\"0\""_s);
        case MD_BLOCK_TR: return open(u"tr"_s);
        case MD_BLOCK_TH: return open(u"th"_s);
        case MD_BLOCK_TD: return open(u"td"_s);
        case MD_BLOCK_HR: m_html += u"<hr>"; return open({});
        default: return open({});
        }
        // clang-format on
    }

    int enter(MD_SPANTYPE type, const void* detail)
    {
        // clang-format off
        switch (type) {
        case MD_SPAN_EM: return open(u"em"_s);
        case MD_SPAN_STRONG: return open(u"strong"_s);
        case MD_SPAN_CODE: return open(u"code"_s);
        case MD_SPAN_DEL: return open(u"s"_s);
        case MD_SPAN_A: return openLink(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
        case MD_SPAN_IMG: return openImage(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src);
        default: return open({});
        }
        // clang-format on
    }

    QString find(const QString& name) const
    {
        return m_findLink && !m_open.contains(u"a") ? m_findLink(name) : QString();
    }

    int openLink(const MD_ATTRIBUTE& written)
    {
        static const QRegularExpression outside(u"\\A(https?://|mailto:)"_s, QRegularExpression::CaseInsensitiveOption);
        const QString target = toQString({written.text, written.size}).replace(u"&amp;"_s, u"&"_s);
        const QString address = m_isManual || outside.match(target).hasMatch() ? target : find(target);
        if (address.isEmpty() || m_open.contains(u"a"))
            return open({});
        return open(u"a"_s, u" href=\"%1\""_s.arg(Html(address).markup()));
    }

    int openImage(const MD_ATTRIBUTE& written)
    {
        if (!m_isManual)
            return openLink(written);
        return open(u"img"_s, u" src=\"%1\""_s.arg(Html(toQString({written.text, written.size})).markup()));
    }

    int write(MD_TEXTTYPE type, const QString& text)
    {
        if (type == MD_TEXT_HTML || m_open.contains(u"img"))
            return 0;
        if (type == MD_TEXT_ENTITY)
            m_html += text;
        else if (type == MD_TEXT_BR)
            m_html += u"<br>";
        else if (const QString address = m_open.endsWith(u"code"_s) ? find(text) : QString(); !address.isEmpty())
            m_html += html::link(address, text).markup();
        else
            m_html += Html(text).markup();
        return 0;
    }

    LinkFinder m_findLink;
    bool m_isManual;
    QString m_html;
    /// A tag for each open block and span; empty for one that writes none.
    QStringList m_open;
};

} // namespace

Html markdownToHtml(const QString& markdown, const LinkFinder& findLink)
{
    if (markdown.isEmpty())
        return {};
    // A long string is often indented with the table around it, which Markdown would take for code.
    QStringList lines = markdown.split(u'\n');
    qsizetype indent = markdown.size();
    for (const QString& line : std::as_const(lines)) {
        if (const auto first = std::ranges::find_if(line, [](QChar one) { return !one.isSpace(); });
            first != line.end())
            indent = std::min<qsizetype>(indent, first - line.begin());
    }
    for (QString& line : lines)
        line.remove(0, indent);
    return Renderer(findLink).render(lines.join(u'\n').toUtf8());
}

Html inlineMarkdownToHtml(const QString& markdown, const LinkFinder& findLink)
{
    const QString html = markdownToHtml(markdown, findLink).markup();
    const bool isOneParagraph = html.startsWith(u"<p>") && html.indexOf(u"</p>") == html.size() - 4;
    return Html::trusted(isOneParagraph ? html.sliced(3).chopped(4) : html);
}

Html manualToHtml(const QByteArray& markdown)
{
    return Renderer({}, true).render(markdown);
}

QString firstParagraph(const QString& markdown)
{
    constexpr qsizetype longest = 300;
    const QString paragraph = markdown.trimmed().section(u"\n\n"_s, 0, 0).simplified();
    return paragraph.size() > longest ? paragraph.first(longest) + u'…' : paragraph;
}

} // namespace mortise
