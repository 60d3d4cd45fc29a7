#include "Samples.h"

namespace mortise::test {
namespace {

Sample ulmod()
{
    return {"ulmod",
            {{"mods/sea/sea.ulmod", "# Café\nMODULE_VERSION: 1.2\nMODULE_PROVIDES: tides\n"},
             {"mods/sea/Services/sea.ulservice", R"(-- Café
return {
  id = "tides", impl = "Sea", doc = [[Two
lines.]],
  functions = { level = { args = { port = "strng" }, returns = "int", doc = "Height." } },
}
)"},
             {"mods/sea/main.lua", "-- Café\nSea = {}\nfunction Sea.level(port)\n  return #port\nend\n"},
             {"mods/bank/bank.ulmod", "# Café\nMODULE_NAME: Bank"},
             {"mods/bank/main.lua", "-- Café\nBank = {}\nfunction Bank.pay(sum)\n  return sum + 1\nend\n"},
             {"mods/boat/boat.ulmod", "# Café\nMODULE_REQUIREMENTS: sea >= 1.2\nMODULE_SCRIPTS: main.lua\n"},
             {"mods/boat/main.lua",
              "-- Café\nfunction init()\n  print(Services.tides.level([[a\nb]]), Bank.pay(2))\nend\n"},
             {"mods/off/off.ulmod", "MODULE_REQUIREMENTS: absent\n"},
             {"mods/spare/spare.ulmod", "MODULE_NAME: Spare\n"},
             {".mortise/profiles/default.json", "{\n\"format\": 1,\n\"mods\": {\"off\": \"disabled\"}\n}\n"},
             {"exported.json", "{\n\"format\": 1,\n\"mods\": {\"sea\": \"enabled\"}\n}\n"}},
            {"check ROOT --format json", "check ROOT --fix", "extract ROOT --global Bank --service bank",
             "rename function tides.level height --in ROOT", "new service quays --mod sea --in ROOT",
             "run ROOT --frames 1 --quiet", "disable spare --in ROOT", "profile import ROOT/exported.json --in ROOT",
             "resolve ROOT --format json"},
            {"mods/sea/sea.ulmod", "mods/sea/Services/sea.ulservice", "mods/sea/main.lua", "mods/bank/bank.ulmod",
             "mods/boat/boat.ulmod", "mods/boat/main.lua", ".mortise/profiles/default.json"}};
}

Sample baseline()
{
    return {"baseline",
            {{"mods/a/a.ulmod", "# Café\nMODULE_REQUIREMENTS: absent\nMODULE_SERVICES: none\n"},
             {"mortise-baseline.json", R"({"version": 1, "findings": [
{"file": "mods/a/a.ulmod", "rule": "missing-mod", "text": "MODULE_REQUIREMENTS: absent"}
]}
)"}},
            {"check ROOT --format json", "check ROOT --write-baseline", "check ROOT --format json"},
            {"mortise-baseline.json"}};
}

Sample luanti()
{
    return {"luanti",
            {{"mods/a/mod.conf", "# Café\nname = lib\ndescription = \"\"\"\nTwo\nlines\n\"\"\"\n"},
             {"mods/a/init.lua", "-- Café\nlib = {}\nfunction lib.f() end\n"},
             {"mods/b/mod.conf", "# Café\nname = b\noptional_depends = x, y"},
             {"mods/b/init.lua", "-- Café\nlib.f()\n"},
             {"mods/c/depends.txt", "b\nx?\n"},
             {"mods/c/init.lua", "-- Café\nd.f()\n"},
             {"mods/d/init.lua", "d = {}\nfunction d.f() end\n"},
             {"mods/e/init.lua", "\n"},
             {"world.mt", "# Café\nload_mod_lib = true\nload_mod_b = true\nload_mod_c = true\nload_mod_d = true\n"}},
            {"check ROOT --format json", "check ROOT --fix", "disable c --in ROOT", "apply --to ROOT --in ROOT",
             "resolve ROOT --format json"},
            {"mods/b/mod.conf", "mods/c/depends.txt", "world.mt"}};
}

Sample factorio()
{
    return {"factorio",
            {{"a/info.json", "{\n  \"contact\": \"Café\",\n  \"name\": \"a\",\n  \"version\": \"1.0.0\", \"title\": "
                             "\"T\", \"author\": \"A\"\n}\n"},
             {"a/data.lua", "-- Café\nrequire(\"__b__/x\")\n"},
             {"b/info.json", "{\"name\": \"b\", \"version\": \"1.0.0\", \"title\": \"T\", \"author\": "
                             "\"A\",\n\"dependencies\": [\"? c >= 2.0\"]}\n"},
             {"c/info.json", "{\"name\": \"c\", \"version\": \"1.0.0\", \"title\": \"T\", \"author\": \"A\"}\n"},
             {"mod-list.json", "{\"note\": \"Café\",\n\"mods\": [\n{\"name\": \"c\", \"enabled\": false}\n]}\n"}},
            {"check ROOT --format json", "check ROOT --fix", "disable b --in ROOT", "resolve ROOT --format json"},
            {"a/info.json", "mod-list.json"}};
}

Sample oxidizer()
{
    return {"oxidizer",
            {{"mods/a/mod.toml", "# Café\n[oxidizer]\nscript = \"main.rhai\"\ndependencies = [\"b\"]\n"},
             {"mods/a/main.rhai", "// Café\nfn init() {\n  print(\"a starts\");\n}\n"},
             {"mods/b/mod.toml", "[oxidizer]\nscript = \"main.rhai\"\n"},
             {"mods/b/main.rhai", "// Café\nfn init() {\n  print(\"b starts\");\n}\n"},
             {"mods/c/mod.toml", "[oxidizer]\nscript = \"main.rhai\"\n"},
             {"mods/c/main.rhai", "fn init() { print(\"c starts\"); }\n"},
             {"manifest.toml", "# Café\n[[mods]]\nid = \"c\"\nenabled = false\n"}},
            {"check ROOT --format json", "run ROOT --frames 1 --quiet", "disable a --in ROOT",
             "apply --to ROOT --in ROOT", "resolve ROOT --format json"},
            {"manifest.toml"}};
}

} // namespace

const std::vector<Sample>& samples()
{
    static const std::vector<Sample> all{ulmod(), baseline(), luanti(), factorio(), oxidizer()};
    return all;
}

} // namespace mortise::test
