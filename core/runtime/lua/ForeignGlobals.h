#pragma once

#include "resolve/Resolution.h"
#include "runtime/lua/Stack.h"

namespace mortise::lua {

class LuaEngine;

/// Explains the error that comes of using a global that only another mod has.
class ForeignGlobals {
public:
    /// A sentence to add to `message`, or nothing.
    QString hint(LuaEngine& engine, lua_State* L, const QString& message);

private:
    void index(const Workspace& workspace, const std::function<bool(const Mod&)>& isWanted);

    /// For the mods that have not run yet: who sets each global at a file's top level.
    QHash<QString, QString> m_definers;
    bool m_isIndexed = false;
};

} // namespace mortise::lua
