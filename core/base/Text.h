#pragma once

#include <QString>
#include <QStringList>

#include <string_view>
#include <vector>

namespace mortise {

using namespace Qt::StringLiterals;

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

inline std::string_view toView(const QByteArray& bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

/// The size of the white space character that starts the text, or 0. That includes those that text pasted from a web
/// page or another file often has: no-break, zero-width and wide spaces, and a stray byte order mark.
size_t leadingSpace(std::string_view utf8);

/// Without such white space at its ends. A blank text gives an empty view at its start.
std::string_view trimmed(std::string_view utf8);

/// The trimmed parts between any of the `separators`, without the blank ones.
std::vector<std::string_view> splitTrimmed(std::string_view utf8, std::string_view separators);

/// The candidate that `name` most likely misspells, or an empty string when none is close.
QString nearMatch(const QString& name, const QStringList& candidates);

/// " Did you mean 'x'?" for the end of a message, or an empty string when `match` is empty.
QString didYouMean(const QString& match);

/// "a, b and c". Names past the first `most` become a count.
QString listOfNames(const QStringList& names, int most = 8);

/// Compares runs of digits as numbers, so that "mod2" comes before "mod10".
bool naturalLess(QStringView a, QStringView b);

} // namespace mortise
