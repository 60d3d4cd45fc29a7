#include "semantics/Slips.h"

#include <algorithm>

namespace mortise::semantics {

namespace {

bool looksAlike(QChar a, QChar b)
{
    const auto isJoiner = [](QChar c) { return c == u'-' || c == u'_' || c == u' '; };
    return a == b || a.toLower() == b.toLower() || (isJoiner(a) && isJoiner(b));
}

} // namespace

bool isSlipOf(QStringView name, QStringView meant)
{
    const qsizetype length = std::max(name.size(), meant.size());
    if (std::abs(name.size() - meant.size()) > 2 || name == meant)
        return false;
    while (!name.isEmpty() && !meant.isEmpty() && looksAlike(name.front(), meant.front())) {
        name = name.sliced(1);
        meant = meant.sliced(1);
    }
    const bool differsAtEnd = name.isEmpty() || meant.isEmpty();
    while (!name.isEmpty() && !meant.isEmpty() && looksAlike(name.back(), meant.back())) {
        name.chop(1);
        meant.chop(1);
    }
    const qsizetype wrong = std::max(name.size(), meant.size());
    const auto isDigit = [](QChar c) { return c.isDigit(); };
    if (wrong > 2 || std::ranges::any_of(name, isDigit) || std::ranges::any_of(meant, isDigit))
        return false;
    if (wrong < 2)
        return wrong == 0 || length >= (name.size() == meant.size() ? 7 : 5);
    if (name.size() == meant.size())
        return name[0] == meant[1] && name[1] == meant[0];
    // Two more letters at the end most often name a fork.
    return length >= 10 && !differsAtEnd && (name.isEmpty() || meant.isEmpty());
}

} // namespace mortise::semantics
