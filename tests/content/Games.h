#pragma once

#include "../games/World.h"

namespace mortise::test {

/// A Luanti world on a game with a few nodes. It is the home folder while it lives.
struct OreWorld : World {
    OreWorld() : World({})
    {
        write("games/g/mods/ores/mod.conf", "name = ores\n");
        write("games/g/mods/ores/init.lua", R"(ores = { prices = {} }
core.register_node("ores:stone", { description = "Stone", groups = { cracky = 3 } })
core.register_node("ores:copper", { description = "Copper" })
core.register_craftitem("ores:ingot", { description = "Ingot" })
core.register_on_mods_loaded(function()
  for name, price in pairs(ores.prices) do ores.prices[name] = price * 2 end
end)
)");
        qputenv("HOME", home.path().toUtf8());
    }
    OreWorld(const OreWorld&) = delete;
    ~OreWorld() { qputenv("HOME", m_home); }

    void addMod(const QByteArray& name, const QByteArray& code, const QByteArray& depends = "ores") const
    {
        write("mods/" + name + "/mod.conf", "name = " + name + "\ndepends = " + depends + '\n');
        write("mods/" + name + "/init.lua", code);
        write("worlds/w/world.mt", read("worlds/w/world.mt") + "load_mod_" + name + " = true\n");
    }

private:
    QByteArray m_home = qgetenv("HOME");
};

} // namespace mortise::test
