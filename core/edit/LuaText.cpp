#include "edit/LuaText.h"

#include "base/Text.h"
#include "syntax/Literals.h"

namespace mortise {
namespace {

bool isControl(QChar character)
{
    return character.unicode() < 0x20 || character.unicode() == 0x7f;
}

bool isName(const QString& text)
{
    return syntax::isName(toView(text.toUtf8()));
}

bool isWordCharacter(QChar character)
{
    return character.unicode() < 0x80 && character.isLetterOrNumber();
}

QString longString(const QString& text, qsizetype level, bool startsOnNextLine)
{
    QString marks(level, u'=');
    // The closing bracket's own first character could complete one at the end of the text.
    while (QString(text + u']').contains(u']' + marks + u']'))
        marks += u'=';
    // Lua drops a line end that follows the opening bracket.
    const QString start = startsOnNextLine || text.startsWith(u'\n') ? u"\n"_s : QString();
    return u'[' + marks + u'[' + start + text + u']' + marks + u']';
}

} // namespace

QString quotedString(const QString& text, QChar quote)
{
    QString literal(quote);
    for (const QChar character : text) {
        if (character == quote || character == u'\\')
            literal.append(u'\\').append(character);
        else if (const qsizetype named = QStringView(u"\n\r\t").indexOf(character); named >= 0)
            literal.append(u'\\').append(QStringView(u"nrt")[named]);
        else if (isControl(character))
            literal += u"\\%1"_s.arg(int(character.unicode()), 3, 10, QChar(u'0'));
        else
            literal += character;
    }
    return literal + quote;
}

QString luaString(const QString& text, QStringView like)
{
    const bool needsEscapes =
        std::ranges::any_of(text, [](QChar one) { return isControl(one) && one != u'\n' && one != u'\t'; });
    if (!needsEscapes && like.startsWith(u'[')) {
        const qsizetype opening = like.indexOf(u'[', 1);
        return longString(text, opening - 1, like[opening + 1] == u'\n' || like[opening + 1] == u'\r');
    }
    if (!needsEscapes && text.contains(u'\n') && !like.contains(u"\\n"))
        return longString(text, 0, true);
    return quotedString(text, like.startsWith(u'\'') ? u'\'' : u'"');
}

QString luaKey(const QString& name)
{
    return isName(name) ? name : u'[' + quotedString(name) + u']';
}

QString luaField(const QString& table, const QString& name)
{
    return isName(name) ? table + u'.' + name : table + luaKey(name);
}

QString variableName(const QString& name)
{
    QString variable = name;
    std::ranges::replace_if(variable, std::not_fn(isWordCharacter), u'_');
    return isName(variable) ? variable : u'_' + variable;
}

QString globalName(const QString& id)
{
    QString name;
    for (const QString& word : variableName(id).split(u'_', Qt::SkipEmptyParts))
        name += word[0].toUpper() + word.sliced(1);
    return variableName(name);
}

} // namespace mortise
