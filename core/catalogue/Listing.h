#pragma once

#include "catalogue/Package.h"

namespace mortise::catalogue {

/// All the packages that suit a game, ready to be searched. It is immutable.
class Listing {
public:
    /// `packages` has the most popular first.
    Listing(std::vector<Summary> packages, QDateTime fetched);

    const std::vector<Summary>& packages() const { return m_packages; }
    const QDateTime& fetched() const { return m_fetched; }

    /// The packages that have every word of `text`, as indexes, the best match first. All of them for a blank text.
    /// It is quick enough for each keystroke.
    std::vector<int> search(const QString& text) const;

private:
    std::vector<Summary> m_packages;
    QDateTime m_fetched;
    /// Each package's text, with its case folded.
    std::vector<QByteArray> m_texts;
};

using ListingPtr = std::shared_ptr<const Listing>;

} // namespace mortise::catalogue
