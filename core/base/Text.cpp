#include "base/Text.h"

#include "base/Tr.h"

#include <QVarLengthArray>

#include <numeric>

namespace mortise {
namespace {

/// Edits that turn `a` into `b`, ignoring case and counting a swap of neighbours as one. Gives up past `limit`.
int editDistance(QStringView a, QStringView b, int limit)
{
    if (qAbs(a.size() - b.size()) > limit)
        return limit + 1;
    // Names of one family share a long start, which costs no edit.
    const qsizetype shared = std::ranges::mismatch(a, b).in1 - a.begin();
    a = a.sliced(shared);
    b = b.sliced(shared);
    const qsizetype width = b.size() + 1;
    QVarLengthArray<int, 192> rows(3 * width);
    int* older = rows.data();
    int* previous = older + width;
    int* current = previous + width;
    std::iota(previous, previous + width, 0);
    const auto same = [&](qsizetype i, qsizetype j) { return a[i].toLower() == b[j].toLower(); };
    for (qsizetype i = 1; i <= a.size(); ++i) {
        int least = current[0] = int(i);
        for (qsizetype j = 1; j <= b.size(); ++j) {
            current[j] = std::min({previous[j] + 1, current[j - 1] + 1, previous[j - 1] + !same(i - 1, j - 1)});
            if (i > 1 && j > 1 && same(i - 1, j - 2) && same(i - 2, j - 1))
                current[j] = std::min(current[j], older[j - 2] + 1);
            least = std::min(least, current[j]);
        }
        if (least > limit)
            return limit + 1;
        older = std::exchange(previous, std::exchange(current, older));
    }
    return previous[b.size()];
}

QStringView takeNumber(QStringView& text)
{
    qsizetype length = 0;
    while (length < text.size() && text[length].isDigit())
        ++length;
    QStringView number = text.first(length);
    text = text.sliced(length);
    while (number.startsWith(u'0'))
        number = number.sliced(1);
    return number;
}

size_t trailingSpace(std::string_view utf8)
{
    for (size_t size = 1; size <= std::min<size_t>(utf8.size(), 3); ++size) {
        if (leadingSpace(utf8.substr(utf8.size() - size)) == size)
            return size;
    }
    return 0;
}

} // namespace

size_t leadingSpace(std::string_view utf8)
{
    if (utf8.empty() || uint8_t(utf8[0]) < 0x80)
        return !utf8.empty() && (utf8[0] == ' ' || (utf8[0] >= '\t' && utf8[0] <= '\r'));
    for (const std::string_view space : {"\u00A0", "\u200B", "\u202F", "\u3000", "\uFEFF"}) {
        if (utf8.starts_with(space))
            return space.size();
    }
    return 0;
}

std::string_view trimmed(std::string_view utf8)
{
    while (const size_t size = trailingSpace(utf8))
        utf8.remove_suffix(size);
    while (const size_t size = leadingSpace(utf8))
        utf8.remove_prefix(size);
    return utf8;
}

std::vector<std::string_view> splitTrimmed(std::string_view utf8, std::string_view separators)
{
    std::vector<std::string_view> parts;
    while (!utf8.empty()) {
        const std::string_view part = utf8.substr(0, utf8.find_first_of(separators));
        if (const std::string_view text = trimmed(part); !text.empty())
            parts.push_back(text);
        utf8.remove_prefix(std::min(part.size() + 1, utf8.size()));
    }
    return parts;
}

QString nearMatch(const QString& name, const QStringList& candidates)
{
    constexpr qsizetype longestName = 128;
    if (name.size() > longestName)
        return {};
    int limit = name.size() < 2 ? 0 : name.size() < 6 ? 1 : 2;
    QString best;
    for (const QString& candidate : candidates) {
        const int distance = editDistance(name, candidate, limit);
        if (distance > limit || candidate == name)
            continue;
        if (best.isEmpty() || distance < limit || candidate < best)
            best = candidate;
        limit = distance;
    }
    return best;
}

QString didYouMean(const QString& match)
{
    return match.isEmpty() ? QString() : u' ' + Tr::tr("Did you mean '%1'?").arg(match);
}

QString listOfNames(const QStringList& names, int most)
{
    if (names.size() < 2)
        return names.value(0);
    const bool cut = names.size() > most;
    const QString last = cut ? Tr::tr("%n more", nullptr, int(names.size()) - most) : names.last();
    return Tr::tr("%1 and %2").arg(names.first(cut ? most : names.size() - 1).join(u", "), last);
}

bool naturalLess(QStringView a, QStringView b)
{
    while (!a.isEmpty() && !b.isEmpty()) {
        if (a[0].isDigit() && b[0].isDigit()) {
            const QStringView x = takeNumber(a);
            const QStringView y = takeNumber(b);
            if (x != y)
                return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (a[0].toLower() != b[0].toLower()) {
            return a[0].toLower() < b[0].toLower();
        } else {
            a = a.sliced(1);
            b = b.sliced(1);
        }
    }
    return !b.isEmpty();
}

} // namespace mortise
