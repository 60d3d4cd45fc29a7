std = "lua54"
max_line_length = 120
-- Callbacks and a mod's own tables are globals, which the runtime reads.
allow_defined_top = true
ignore = { "131" }

-- The runtime's API is described once, in the annotations.
read_globals = {}
for line in io.popen("cat lua/annotations/*.lua"):lines() do
  read_globals[#read_globals + 1] = line:match("^function ([%w_]+)%(") or line:match("^([%w_]+) =")
end
globals = { "init", "loaded", "frame", "reload", "unload" }

exclude_files = { "lua/standard", "plugins/*/definitions" }
files["lua/annotations"] = { ignore = { "12.", "14.", "21.", "241" } }
-- The probe runs in Luanti, where it replaces functions of the engine's.
files["plugins/luanti/probe"] = { std = "luajit", globals = { "core", "print" }, read_globals = { "DIR_DELIM" } }
