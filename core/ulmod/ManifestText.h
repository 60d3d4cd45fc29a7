#pragma once

#include "base/SourceText.h"
#include "model/Mod.h"

namespace mortise::ulmod {

// clang-format off
enum class Key : uint8_t {
    UniqueId, Name, Version, Author, Link, Description,
    Provides, Services, Uses, Requirements, Conflicts, Scripts, Library,
    Unknown,
};
// clang-format on

/// Such as "MODULE_PROVIDES".
QString keyName(Key key);
/// The key under which a dependency is declared; Unknown for an optional mod, which has none.
Key keyFor(const Dependency& dependency);
/// The known key that `written` probably misspells, or an empty string.
QString nearKey(const QString& written);

/// A `KEY: value` line. Spans leave out the spaces around, and a list's comment.
struct ManifestLine {
    Key key = Key::Unknown;
    Span keySpan;
    Span value;
    /// False for a known key with neither `:` nor `=` after it. Such a line has no effect.
    bool hasSeparator = true;
};

std::vector<ManifestLine> manifestLines(const SourceText& source);

/// Also of operators that bounds lack, such as `!=`, which must not pass for part of a name.
bool isOperatorCharacter(char character);
/// The size in bytes of the quotation mark, straight or curly, that `text` starts with, or 0.
size_t leadingQuote(std::string_view text);
/// The names, operators and versions in a list of names, without any quotes around them.
std::vector<Span> listWords(const SourceText& source, Span value);

/// Adds `item` to the last line with that key, or else as a new line at the end.
TextEdit addToList(const SourceText& source, Key key, const QString& item);

/// Letters, digits, `_` and `-`.
bool isIdCharacter(QChar character);
bool isId(QStringView text);

} // namespace mortise::ulmod
