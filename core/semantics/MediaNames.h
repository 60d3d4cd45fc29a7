#pragma once

#include <QSet>
#include <QStringList>

namespace mortise::semantics {

/// The pictures, sounds and models of a game in which any mod may name any of them, without a folder.
class MediaNames {
public:
    /// The folder that is checked has some of them, and so is no copy that was stripped of its media.
    bool isInWorkspace = false;

    /// Only its last part counts.
    void add(const QString& path);
    qsizetype size() const { return m_paths.size(); }

    /// A sound goes by its name without number and ending.
    bool contains(QStringView name) const { return m_names.contains(name); }
    /// Whether a name here starts with the same word, so that its mod is most likely installed.
    bool knowsPrefixOf(QStringView name) const;
    /// The first name in the alphabet that differs only in letter case, or else that ends in this one; or empty.
    QString findAlike(QStringView name) const;
    /// Those that are worth a look for a near match.
    QStringList namesLike(QStringView name) const;

private:
    /// What the views point into.
    QStringList m_paths;
    QSet<QStringView> m_names;
};

} // namespace mortise::semantics
