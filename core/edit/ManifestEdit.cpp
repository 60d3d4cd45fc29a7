#include "edit/ManifestEdit.h"

#include "base/Text.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace mortise {
namespace {

using ulmod::Key;
using ulmod::ManifestLine;

std::vector<ManifestLine> linesWith(const SourceText& source, Key key)
{
    std::vector<ManifestLine> lines = ulmod::manifestLines(source);
    std::erase_if(lines, [key](const ManifestLine& line) { return line.key != key; });
    return lines;
}

std::vector<Span> itemsOf(const SourceText& source, const ManifestLine& line)
{
    std::vector<Span> items;
    if (line.key == Key::Scripts) {
        for (const std::string_view path : splitTrimmed(source.text(line.value), ",;"))
            items.push_back(source.spanOf(path));
        return items;
    }
    bool awaitsVersion = false;
    for (const Span word : ulmod::listWords(source, line.value)) {
        const bool isOperator = ulmod::isOperatorCharacter(source.text(word).front());
        if ((std::exchange(awaitsVersion, isOperator) || isOperator) && !items.empty())
            items.back().end = word.end;
        else
            items.push_back(word);
    }
    return items;
}

} // namespace

QString manifestValue(const SourceText& source, Key key)
{
    const std::vector<ManifestLine> lines = linesWith(source, key);
    return lines.empty() ? QString() : toQString(source.text(lines.back().value));
}

std::vector<ListItem> manifestList(const SourceText& source, Key key)
{
    std::vector<ListItem> items;
    for (const ManifestLine& line : linesWith(source, key)) {
        for (const Span span : itemsOf(source, line))
            items.push_back({toQString(source.text(span)), span});
    }
    return items;
}

Result<TextEdit> setManifestValue(const SourceText& source, Key key, const QString& value)
{
    QString text = value.trimmed();
    std::ranges::replace_if(text, [](QChar one) { return one.category() == QChar::Other_Control; }, u' ');
    if (key == Key::UniqueId && !text.isEmpty() && !ulmod::isId(text))
        return Failure{Tr::tr("'%1' is not an id. Use only letters, digits, '_' and '-'.").arg(text)};
    const std::vector<ManifestLine> lines = linesWith(source, key);
    if (lines.empty())
        return text.isEmpty() ? TextEdit{source.path()} : source.appendLine((keyName(key) + u": "_s + text).toUtf8());
    Span span = lines.back().value;
    if (span.size() == 0 && !text.isEmpty()) {
        span.end = source.line(source.lineAt(span.begin)).end;
        text.prepend(u' ');
    }
    return TextEdit{source.path(), span, text.toUtf8()};
}

Result<TextEdit> addManifestItem(const SourceText& source, Key key, const QString& item)
{
    static const QRegularExpression name(u"\\A[\\w-]+( *(<=?|>=?|=) *[vV]?[0-9][\\w.+-]*)*\\z"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression path(u"\\A(?!.*//)[^,;#\\p{Cc}]+\\z"_s);
    const QString text = item.trimmed();
    if (key == Key::Scripts && !path.match(text).hasMatch())
        return Failure{Tr::tr("Give one path, without ',', ';', '#' or '//'.")};
    if (key != Key::Scripts && !name.match(text).hasMatch())
        return Failure{Tr::tr("Give one name, perhaps with a bound, as in 'tides >= 2'.")};
    for (const ListItem& present : manifestList(source, key)) {
        if (present.text == text)
            return Failure{Tr::tr("'%1' is already in the list.").arg(text)};
    }
    return ulmod::addToList(source, key, text);
}

TextEdit removeManifestItem(const SourceText& source, Key key, const ListItem& item)
{
    for (const ManifestLine& line : linesWith(source, key)) {
        const std::vector<Span> items = itemsOf(source, line);
        const auto found = std::ranges::find(items, item.span);
        if (found == items.end())
            continue;
        if (found + 1 != items.end())
            return {source.path(), {found->begin, (found + 1)->begin}, {}};
        if (found != items.begin())
            return {source.path(), {(found - 1)->end, found->end}, {}};
        const int number = source.lineAt(found->begin);
        const Span whole = source.line(number);
        if (!trimmed(source.text({line.value.end, whole.end})).empty())
            return {source.path(), line.value, {}};
        if (number < source.lineCount())
            return {source.path(), {whole.begin, source.line(number + 1).begin}, {}};
        return {source.path(), {number > 1 ? source.line(number - 1).end : whole.begin, whole.end}, {}};
    }
    return {source.path()};
}

} // namespace mortise
