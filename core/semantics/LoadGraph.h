#pragma once

#include "semantics/ModFacts.h"

namespace mortise::semantics {

/// Which of a mod's files run which others, for games that start only a few of them.
class LoadGraph {
public:
    explicit LoadGraph(const ModFacts& facts);

    /// The files that run once these have, themselves included, by path.
    std::vector<const FileFacts*> reachedFrom(const QStringList& entries) const;
    /// The files that a `FileLoad::pattern` in the file `from` names. None when the name is computed.
    std::vector<const FileFacts*> filesNamed(const QString& from, const QString& pattern) const;
    /// The places that run a file. Empty for one that the game starts itself, or that nothing runs.
    std::span<const InFile<Site>> loadersOf(const FileFacts& file) const;
    bool mayRun(const FileFacts& file) const;
    /// It lies in a subfolder and nothing runs it. A file at the top may be there for other mods to load.
    bool isSetAside(const FileFacts& file) const;
    /// Only computed names lead to the file, so nobody knows under what conditions it runs.
    bool isOnlyGuessed(const FileFacts& file) const { return m_onlyGuessed.contains(&file); }
    /// The mod compiles text that it reads, and no plain load names the file, so it may be in a dialect of the mod's
    /// own.
    bool mayBeRewritten(const FileFacts& file) const;

private:
    struct Edge {
        const FileFacts* target = nullptr;
        const Site* site = nullptr;
        /// The name is computed, so the load only might mean this file.
        bool isGuess = false;
    };

    void addEdges(const FileFacts& from, const FileLoad& load);
    const std::vector<const FileFacts*>& guesses(const QString& pattern);
    void findLoaders();

    const ModFacts& m_facts;
    QMultiHash<QStringView, const FileFacts*> m_byStem;
    QHash<QString, std::vector<const FileFacts*>> m_guesses;
    QHash<const FileFacts*, std::vector<Edge>> m_edges;
    QHash<const FileFacts*, std::vector<InFile<Site>>> m_loaders;
    QSet<const FileFacts*> m_onlyGuessed;
};

/// The `FileLoad::pattern` for a file's path or a module's dotted name.
QString loadPattern(std::string written);

} // namespace mortise::semantics
