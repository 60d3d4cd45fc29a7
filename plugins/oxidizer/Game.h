#pragma once

#include "platform/ScratchFolder.h"
#include "runtime/ModHost.h"

#include <map>
#include <mutex>
#include <set>

namespace mortise::oxidizer {

enum class Shelf : uint8_t { Settings, Save };

/// What little of the game a run has. A mod's Rhai and Rust code share it, and it outlasts their reloads.
class Game {
public:
    /// Valid until the next `store`.
    std::optional<ValueView> stored(const QString& mod, Shelf shelf, std::string_view key) const;
    /// Null removes the value.
    void store(const QString& mod, Shelf shelf, std::string_view key, ValueView value);

    /// Says that `function` needs the game, the first time that a mod calls it.
    void reportMissing(ModHost& host, std::string_view function, SourceLine source = {});

    /// Stands for the player's documents, where Rust mods write their settings. It goes with the run.
    QString documentsFolder();

private:
    std::map<std::tuple<QString, Shelf, std::string>, Value> m_stored;
    std::map<QString, std::set<std::string, std::less<>>> m_reported;
    std::unique_ptr<ScratchFolder> m_documents;
};

/// Gives both languages of one run the same Game.
class Games {
public:
    std::shared_ptr<Game> of(const RunOptions& run);

private:
    std::mutex m_mutex;
    std::map<const RunOptions*, std::weak_ptr<Game>> m_games;
};

} // namespace mortise::oxidizer
