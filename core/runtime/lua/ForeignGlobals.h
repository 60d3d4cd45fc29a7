#pragma once

#include "runtime/ModHost.h"
#include "runtime/lua/Stack.h"

namespace mortise::lua {

class LuaVm;

/// Explains the error that comes of using a global that only another mod has.
class ForeignGlobals {
public:
    /// A sentence to add to `message`, or nothing.
    QString hint(LuaVm& vm, lua_State* L, const QString& message);
    /// A mod has gone, or has new code.
    void forgetSearches() { m_searched.clear(); }

private:
    QString holder(LuaVm& vm, lua_State* L, const QString& name);
    QString laterDefiner(ModHost& host, const QString& name);
    void index(ModHost& host);

    /// For each name, how many of the oldest mods were found to lack it in this frame. Where a game's global has no
    /// stub, every mod fails on the same name.
    QHash<QString, size_t> m_searched;
    uint64_t m_searchedFrame = 0;
    /// For the mods that have not run yet: who sets each global at a file's top level.
    QHash<QString, QString> m_definers;
    bool m_isIndexed = false;
};

} // namespace mortise::lua
