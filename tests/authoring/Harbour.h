#pragma once

#include "base/Text.h"
#include "check/Analysis.h"
#include "support/Folder.h"

namespace mortise::test {

/// Two rival providers of `tides`, and a mod that calls it.
class Harbour : public Folder {
public:
    Harbour()
        : Folder{{u"sea/sea.ulmod"_s, "MODULE_PROVIDES: tides\n"},
                 {u"sea/Services/tides.ulservice"_s,
                  "return { id = 'tides', version = 2, doc = 'The **sea**; see `level`.', impl = 'Sea',\n"
                  "  functions = { level = { args = { port = 'string', hour = 'int?' }, returns = 'Mark', doc = 'How "
                  "high the water stands.' },\n"
                  "    ['is-low'] = { args = { who = 'person' }, returns = 'bool' } },\n"
                  "  types = { Mark = { height = 'number' } },\n"
                  "  events = { flood = { payload = 'Mark', doc = 'Too much water.' } } }\n"},
                 {u"sea/main.lua"_s,
                  "Sea = {}\n-- Looks it up.\nfunction Sea.level() publish('tides.flood', { height = 1 }) return { "
                  "height = 1 } end\n"
                  "Sea['is-low'] = function() return true end\nfunction init() provide('sea.sound', 'init') end\n"},
                 {u"pond/pond.ulmod"_s, "MODULE_PROVIDES: tides\n"},
                 {u"pond/Services/tides.ulservice"_s,
                  "return { id = 'tides', doc = 'Still.', impl = 'Pond', functions = { level = { doc = 'Zero.' } } }"},
                 {u"pond/main.lua"_s, "Pond = {}\nfunction Pond.level() end\n"},
                 {u"boat/boat.ulmod"_s, "MODULE_SERVICES: tides\n"},
                 {u"boat/lib/ropes.lua"_s, "Boat = { crew = 2 }\nfunction Boat.on_flood() end\n"},
                 {u"boat/main.lua"_s,
                  "function init()\n  subscribe('tides.flood', 'Boat.on_flood')\n  Services.tides.level('x')\nend\n"}}
    {
    }

    check::AnalysisPtr analyse() const { return check::analyse(resolve(), {}); }
};

} // namespace mortise::test
