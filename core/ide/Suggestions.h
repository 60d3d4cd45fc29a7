#pragma once

#include "ide/Completion.h"

namespace mortise::ide {

/// Gathers the names of a workspace that match what was typed.
class Suggestions {
public:
    Suggestions(const semantics::Index& index, const Mod* mod, QString typed)
        : m_index(index), m_mod(mod), m_typed(std::move(typed))
    {
    }

    /// Of two with one label, the first counts.
    void add(Suggestion suggestion);
    void addWords(const QString& words, Suggestion::Kind kind, int rank = 0);
    /// Those that the mod declares come first.
    void addServices();
    void addFunctions(const QString& service, const QString& prefix = {});
    void addMods();
    /// With `ownOnly`, only names that the mod may publish or provide.
    void addTopics(bool ownOnly);
    void addNamedServices(bool ownOnly);
    /// The mod's global functions or tables, by their whole paths.
    void addGlobalPaths(semantics::Definition::Value value);

    /// Lets `change` see each suggestion so far.
    void forEach(const std::function<void(Suggestion&)>& change);
    Completion finish(bool isExpected);

private:
    void addLinked(semantics::Link::Kind kind, semantics::Link::Target target, bool ownOnly);
    std::vector<const Contract*> contracts(bool ownOnly) const;

    const semantics::Index& m_index;
    const Mod* m_mod;
    QString m_typed;
    QSet<QString> m_labels;
    std::vector<std::pair<int, Suggestion>> m_scored;
};

} // namespace mortise::ide
