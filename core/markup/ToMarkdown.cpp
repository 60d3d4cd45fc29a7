#include "markup/ToMarkdown.h"

#include "base/Text.h"

#include <QRegularExpression>

namespace mortise {
namespace {

QString decoded(QString markup)
{
    return markup.replace(u"&lt;"_s, u"<"_s)
        .replace(u"&gt;"_s, u">"_s)
        .replace(u"&quot;"_s, u"\""_s)
        .replace(u"&amp;"_s, u"&"_s);
}

/// Escapes no more than it must, since some editors show the backslashes.
QString escaped(QString text)
{
    static const QRegularExpression special(
        uR"(([\\`*\[\]<|~]|&(?=#?\w+;)|!$|(?<![[:alnum:]])_|_(?![[:alnum:]])|(?<=^|^ )[-+=#>]))"_s);
    static const QRegularExpression space(u"[ \t\r\n]+"_s);
    static const QRegularExpression listNumber(uR"(^( ?\d+)([.)](?: |$)))"_s);
    return text.replace(space, u" "_s).replace(special, uR"(\\1)"_s).replace(listNumber, uR"(\1\\2)"_s);
}

/// More backticks than any run of them in the code.
QString fenceFor(const QString& code, qsizetype least)
{
    qsizetype run = 0;
    for (const QChar character : code) {
        run = character == u'`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    return {least, u'`'};
}

class Writer {
public:
    QString write(const QString& markup)
    {
        static const QRegularExpression piece(uR"(<(pre|code)\b[^>]*>(.*?)</\1>|<(/?)(\w+)([^>]*)>|[^<]+)"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression anyTag(u"<[^>]*>"_s);
        for (const QRegularExpressionMatch& found : piece.globalMatch(markup)) {
            if (found.hasCaptured(1))
                addCode(decoded(found.captured(2).remove(anyTag)), found.capturedView(1) == u"pre");
            else if (found.hasCaptured(4))
                addTag(found.captured(4), found.capturedLength(3) == 0, found.captured(5));
            else
                add(escaped(decoded(found.captured())));
        }
        return m_text.trimmed();
    }

private:
    void add(const QString& text) { m_text += std::exchange(m_break, {}) + text; }

    void addCode(const QString& code, bool isBlock)
    {
        const QString fence = fenceFor(code, isBlock ? 3 : 1);
        if (isBlock) {
            m_break = u"\n\n"_s;
            add(fence + u'\n' + code + u'\n' + fence);
            m_break = u"\n\n"_s;
        } else if (const QString line = code.simplified(); !line.isEmpty()) {
            // A backtick just before would lengthen the fence, and the code would then be read as Markdown.
            const QString gap = m_break.isEmpty() && m_text.endsWith(u'`') ? u" "_s : QString();
            const QString padding = fence.size() > 1 ? u" "_s : QString();
            add(gap + fence + padding + line + padding + fence);
        }
    }

    void addTag(const QString& tag, bool opens, const QString& attributes)
    {
        if (tag == u"b" || tag == u"strong" || tag == u"em" || tag == u"s") {
            add(tag == u"em" ? u"*"_s : tag == u"s" ? u"~~"_s : u"**"_s);
        } else if (tag == u"a" && opens) {
            m_address = decoded(attributes.section(u'"', 1, 1)).toUtf8().toPercentEncoding("#$%&+,/:;=?@");
            add(u"["_s);
        } else if (tag == u"a") {
            add(u"]("_s + QString::fromLatin1(m_address) + u')');
        } else if (tag == u"td" || tag == u"th") {
            add(opens ? QString() : u" "_s);
        } else if (tag == u"li") {
            m_break = opens ? u"\n- "_s : u"\n"_s;
        } else if (tag == u"br") {
            m_break = u"  \n"_s;
        } else if (tag != u"span" && m_break != u"\n- ") {
            m_break = u"\n\n"_s;
        }
    }

    QString m_text;
    /// What must come before any further text.
    QString m_break;
    QByteArray m_address;
};

} // namespace

QString toMarkdown(const Html& html)
{
    return Writer().write(html.markup());
}

} // namespace mortise
