#pragma once

#include "Game.h"
#include "RustApi.h"
#include "host/Bridge.h"

namespace mortise::oxidizer {

/// Answers one Rust mod's calls of its `Api`, through the native interface.
class RustTable {
public:
    RustTable(native::Bridge& bridge, Game& game);
    ~RustTable();
    Q_DISABLE_COPY_MOVE(RustTable)

    /// It lasts as long as the process, as a Rust mod expects.
    const RustApi* api() const { return m_api; }

    /// Most functions of the table do not say who calls them, so every call into the mod happens inside one of these.
    class Running {
    public:
        explicit Running(RustTable& table);
        ~Running();
        Q_DISABLE_COPY_MOVE(Running)

        RustTable& table;
        /// What a service has passed to `service_reply`.
        std::string reply;

    private:
        Running* m_outer;
    };

    native::Bridge& bridge;
    Game& game;

private:
    const RustApi* m_api;
};

} // namespace mortise::oxidizer
