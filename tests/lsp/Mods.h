#pragma once

#include "support/Folder.h"

namespace mortise::test {

/// Two Luanti mods, of which `boat` calls `sea`.
class Mods : public Folder {
public:
    Mods()
        : Folder{{"sea/mod.conf", "name = sea\n"},
                 {"sea/init.lua", "sea = {}\n-- How *high* it stands.\nfunction sea.level(port, hour)\n"
                                  "  local function inner() end\nend\n"},
                 {"boat/mod.conf", "name = boat\ndepends = sea\n"},
                 {"boat/init.lua", "sea.level('x', 1)\n"}}
    {
    }
};

} // namespace mortise::test
