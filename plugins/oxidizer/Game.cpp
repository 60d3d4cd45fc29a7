#include "Game.h"

#include "base/Text.h"
#include "base/Tr.h"

namespace mortise::oxidizer {

std::optional<ValueView> Game::stored(const QString& mod, Shelf shelf, std::string_view key) const
{
    const auto found = m_stored.find({mod, shelf, std::string(key)});
    return found == m_stored.end() ? std::nullopt : std::optional(found->second.view());
}

void Game::store(const QString& mod, Shelf shelf, std::string_view key, ValueView value)
{
    if (value.isNull())
        m_stored.erase({mod, shelf, std::string(key)});
    else
        m_stored[{mod, shelf, std::string(key)}] = Value(value);
}

void Game::reportMissing(ModHost& host, std::string_view function, SourceLine source)
{
    auto& reported = m_reported[host.mod().id];
    if (reported.contains(function))
        return;
    reported.emplace(function);
    host.report(
        {Tr::tr("'%1' needs the game, so here it does nothing and gives an empty value.").arg(toQString(function)),
         toQString(source.file), source.line});
}

QString Game::documentsFolder()
{
    if (m_documents)
        return m_documents->path();
    auto folder = ScratchFolder::make();
    return folder ? (m_documents = std::move(*folder))->path() : QString();
}

std::shared_ptr<Game> Games::of(const RunOptions& run)
{
    const std::scoped_lock lock(m_mutex);
    std::shared_ptr<Game> game = m_games[&run].lock();
    if (!game)
        m_games[&run] = game = std::make_shared<Game>();
    std::erase_if(m_games, [](const auto& entry) { return entry.second.expired(); });
    return game;
}

} // namespace mortise::oxidizer
