#include "ulmod/ManifestText.h"

#include "base/Text.h"
#include "syntax/Characters.h"

namespace mortise::ulmod {
namespace {

constexpr std::string_view keyPrefix = "MODULE_";
constexpr std::array<std::string_view, size_t(Key::Unknown)> keyEndings{
    "UNIQUEID", "NAME", "VERSION",      "AUTHOR",    "LINK",    "DESCRIPTION", "PROVIDES",
    "SERVICES", "USES", "REQUIREMENTS", "CONFLICTS", "SCRIPTS", "LIBRARY"};

bool sameLetters(std::string_view a, std::string_view b)
{
    return qstrnicmp(a.data(), qsizetype(a.size()), b.data(), qsizetype(b.size())) == 0;
}

Key findKey(std::string_view written)
{
    if (!sameLetters(written.substr(0, keyPrefix.size()), keyPrefix))
        return Key::Unknown;
    written.remove_prefix(keyPrefix.size());
    return Key(std::ranges::find_if(keyEndings, [&](std::string_view one) { return sameLetters(one, written); }) -
               keyEndings.begin());
}

bool isList(Key key)
{
    return key >= Key::Provides && key <= Key::Scripts;
}

std::optional<ManifestLine> parseLine(const SourceText& source, std::string_view line)
{
    if (line.empty() || !syntax::isNameCharacter(line.front()))
        return {};
    const size_t separator = line.find_first_of(":=");
    const std::string_view written = trimmed(line.substr(0, separator));
    const Key key = findKey(written);
    if (key == Key::Unknown || separator == std::string_view::npos) {
        const std::string_view firstWord = line.substr(0, line.find_first_of(" \t"));
        if (findKey(firstWord) != Key::Unknown)
            return ManifestLine{Key::Unknown, source.spanOf(firstWord), source.spanOf(line.substr(line.size())), false};
        if (separator == std::string_view::npos)
            return {};
    }
    std::string_view value = line.substr(separator + 1);
    if (isList(key))
        value = value.substr(0, std::min(value.find('#'), value.find("//")));
    return ManifestLine{key, source.spanOf(written), source.spanOf(trimmed(value))};
}

} // namespace

QString keyName(Key key)
{
    return toQString(keyPrefix) + toQString(keyEndings.at(size_t(key)));
}

Key keyFor(const Dependency& dependency)
{
    const bool isService = dependency.target == Dependency::Target::Service;
    if (dependency.need == Dependency::Need::Required)
        return isService ? Key::Services : Key::Requirements;
    if (dependency.need == Dependency::Need::Optional)
        return isService ? Key::Uses : Key::Unknown;
    return isService ? Key::Unknown : Key::Conflicts;
}

QString nearKey(const QString& written)
{
    const QString upper = written.toUpper();
    const QString prefix = toQString(keyPrefix);
    const bool hasPrefix = upper.startsWith(prefix);
    const QString ending = hasPrefix ? upper.sliced(prefix.size()) : upper;
    constexpr qsizetype stemSize = 6;
    for (size_t index = 0; index < keyEndings.size(); ++index) {
        const QString known = toQString(keyEndings[index]);
        // The shared prefix would make every short key look close, so only the endings are compared.
        const bool isMisspelt = !nearMatch(hasPrefix ? ending : upper, {hasPrefix ? known : prefix + known}).isEmpty();
        const bool sharesStem =
            isList(Key(index)) && !ending.contains(u'_') && ending.left(stemSize) == known.left(stemSize);
        if (isMisspelt || sharesStem)
            return prefix + known;
    }
    return {};
}

std::vector<ManifestLine> manifestLines(const SourceText& source)
{
    std::vector<ManifestLine> lines;
    for (const std::string_view text : splitTrimmed(source.text(), "\r\n")) {
        if (const auto line = parseLine(source, text))
            lines.push_back(*line);
    }
    return lines;
}

bool isOperatorCharacter(char character)
{
    return std::string_view("<=>!~^").find(character) != std::string_view::npos;
}

size_t leadingQuote(std::string_view text)
{
    for (const std::string_view quote : {"\"", "'", "“", "”", "„", "‘", "’", "«", "»"}) {
        if (text.starts_with(quote))
            return quote.size();
    }
    return 0;
}

std::vector<Span> listWords(const SourceText& source, Span value)
{
    const auto separatorAt = [](std::string_view text) {
        return text[0] == ',' || text[0] == ';' ? 1 : std::max(leadingSpace(text), leadingQuote(text));
    };
    std::vector<Span> words;
    for (std::string_view rest = source.text(value); !rest.empty();) {
        size_t size = separatorAt(rest);
        if (size == 0) {
            while (size < rest.size() && !separatorAt(rest.substr(size)) &&
                   isOperatorCharacter(rest[size]) == isOperatorCharacter(rest[0]))
                ++size;
            words.push_back(source.spanOf(rest.substr(0, size)));
        }
        rest.remove_prefix(size);
    }
    return words;
}

TextEdit addToList(const SourceText& source, Key key, const QString& item)
{
    const std::vector<ManifestLine> lines = manifestLines(source);
    const auto last = std::find_if(lines.rbegin(), lines.rend(), [&](const auto& line) { return line.key == key; });
    if (last != lines.rend()) {
        const std::string_view value = source.text(last->value);
        const bool needsComma = !value.empty() && !value.ends_with(',') && !value.ends_with(';');
        return {source.path(), {last->value.end, last->value.end}, (needsComma ? ", " : " ") + item.toUtf8()};
    }
    return source.appendLine((keyName(key) + u": "_s + item).toUtf8());
}

bool isIdCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == u'_' || character == u'-';
}

bool isId(QStringView text)
{
    return !text.isEmpty() && std::ranges::all_of(text, isIdCharacter);
}

} // namespace mortise::ulmod
