#include "catalogue/Listing.h"

#include "base/Match.h"
#include "base/Text.h"

namespace mortise::catalogue {

Listing::Listing(std::vector<Summary> packages, QDateTime fetched)
    : m_packages(std::move(packages)), m_fetched(std::move(fetched))
{
    m_texts.reserve(m_packages.size());
    for (const Summary& package : m_packages)
        m_texts.push_back(QStringList{package.id, package.title, package.author, package.summary}
                              .join(u'\n')
                              .toCaseFolded()
                              .toUtf8());
}

std::vector<int> Listing::search(const QString& text) const
{
    const QString typed = text.simplified();
    QByteArrayList words = typed.toCaseFolded().toUtf8().split(' ');
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());

    std::array<std::vector<int>, size_t(Match::None) + 1> byMatch;
    for (size_t index = 0; index < m_packages.size(); ++index) {
        const std::string_view all = toView(m_texts[index]);
        if (std::ranges::any_of(words, [&](const QByteArray& word) { return all.find(toView(word)) == all.npos; }))
            continue;
        const Summary& package = m_packages[index];
        const Match match = typed.isEmpty()
                                ? Match::None
                                : std::min(matchName(typed.contains(u'/') ? package.id : package.name, typed),
                                           matchName(package.title, typed));
        byMatch.at(size_t(match)).push_back(int(index));
    }
    std::vector<int> found;
    for (const std::vector<int>& alike : byMatch)
        found.insert(found.end(), alike.begin(), alike.end());
    return found;
}

} // namespace mortise::catalogue
