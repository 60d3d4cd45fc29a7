#pragma once

#include "run/Server.h"
#include "runner/GameRun.h"

namespace mortise::luanti {

/// A run in the installed server. A frame is one of its steps.
class ServerRun final : public GameRun, private Server::Listener {
public:
    ServerRun(const RunRequest& request, const ModFormat& luanti, Engine engine, int port);

private:
    void launch() override;
    void shutDown() override;
    bool isAlive() const override { return m_server != nullptr; }
    double runFrame() override;
    Result<Value> evaluate(const QString& mod, std::string_view code) override;
    QHash<QString, ModCost> costs() override;
    bool isJoinable() const override { return !m_engine.client.isEmpty(); }
    Result<> join() override;

    void modStarts(const QString& id) override;
    void modHasLoaded(const QString& id, int milliseconds) override;
    void probeSays(ValueView message) override;
    void engineSays(const QString& text, bool isError) override;
    void caughtUp() override { flush(); }

    /// Reports the end of the server, if that comes first.
    std::optional<Value> awaitReply();
    std::optional<Value> ask(const QString& command);
    void reportFault(const content::LoadError& fault);
    std::string_view shownPath(std::string_view mod, std::string_view below);

    const ModFormat& m_luanti;
    Engine m_engine;
    /// Both stay the same over restarts, so that a player can reconnect.
    int m_port;
    QString m_password;
    std::unique_ptr<Server> m_server;
    /// The time of each init.lua, which the engine measures.
    QHash<QString, int> m_initMs;
    QHash<QString, ModCost> m_costs;
    std::unordered_map<std::string, std::string> m_shownPaths;
    /// Each server counts its records from 1, and a run's ids must keep rising.
    uint64_t m_firstId = 0;
    uint64_t m_lastId = 0;
};

} // namespace mortise::luanti
