#include "markup/Html.h"

#include "base/Text.h"

namespace mortise::html {
namespace {

QString classOf(QStringView cssClass)
{
    return cssClass.isEmpty() ? QString() : u" class=\"%1\""_s.arg(cssClass);
}

} // namespace

QString text(const QString& plain)
{
    return plain.toHtmlEscaped().replace(QChar(), QChar::ReplacementCharacter);
}

QString element(QStringView tag, const QString& inner, QStringView cssClass)
{
    return u"<%1%2>%3</%1>"_s.arg(tag, classOf(cssClass), inner);
}

QString code(const QString& plain)
{
    return element(u"code", text(plain));
}

QString link(const QString& address, const QString& inner, QStringView cssClass)
{
    return u"<a href=\"%1\"%2>%3</a>"_s.arg(text(address), classOf(cssClass), inner);
}

QString heading(int level, const QString& anchor, const QString& inner)
{
    return u"\n<h%1 id=\"%2\">%3</h%1>\n"_s.arg(QString::number(level), text(anchor), inner);
}

QString row(const QStringList& inner, QStringView cell, QStringView cssClass)
{
    QString cells;
    for (const QString& one : inner)
        cells += element(cell, one);
    return element(u"tr", cells, cssClass) + u'\n';
}

QString table(const QStringList& titles, const QString& rows)
{
    if (rows.isEmpty())
        return {};
    QStringList escaped;
    for (const QString& title : titles)
        escaped += text(title);
    return u"<table width=\"100%\" cellspacing=\"0\">\n"_s + row(escaped, u"th") + rows + u"</table>\n"_s;
}

} // namespace mortise::html
