#include "semantics/MediaNames.h"

namespace mortise::semantics {

namespace {

QStringView prefixOf(QStringView name)
{
    return name.first(name.indexOf(u'_') + 1);
}

} // namespace

void MediaNames::add(const QString& path)
{
    QStringView name = m_paths.emplace_back(path);
    name = name.sliced(name.lastIndexOf(u'/') + 1);
    if (name.endsWith(u".ogg")) {
        name.chop(4);
        m_names.insert(name);
        // The engine picks among bat.1 and bat.2, and libraries for mobs among bat_1 and bat_2.
        if (name.size() > 2 && name.back().isDigit() && QStringView(u"._").contains(name[name.size() - 2]))
            name.chop(2);
    }
    m_names.insert(name);
}

bool MediaNames::knowsPrefixOf(QStringView name) const
{
    const QStringView prefix = prefixOf(name);
    return !prefix.isEmpty() &&
           std::ranges::any_of(m_names, [prefix](QStringView known) { return known.startsWith(prefix); });
}

QString MediaNames::findAlike(QStringView name) const
{
    QStringView best;
    const auto rank = [name](QStringView known) { return std::pair(known.size() != name.size(), known); };
    for (const QStringView known : m_names) {
        // One bit tells the cases of a letter apart, so this rules out most names cheaply.
        const qsizetype start = known.size() - name.size();
        if (start < 0 || ((known[start].unicode() ^ name.front().unicode()) & ~0x20) != 0)
            continue;
        if (known.endsWith(name, Qt::CaseInsensitive) && (best.isEmpty() || rank(known) < rank(best)))
            best = known;
    }
    return best.toString();
}

QStringList MediaNames::namesLike(QStringView name) const
{
    QStringList names;
    for (const QStringView known : m_names) {
        if (std::abs(known.size() - name.size()) <= 2 && known.startsWith(name.left(2)))
            names << known.toString();
    }
    return names;
}

} // namespace mortise::semantics
