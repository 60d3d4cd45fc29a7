-- Finds the mod that a piece of code belongs to.

---@type Probe
local probe = ...
local getinfo, match, sub = debug.getinfo, string.match, string.sub

---@class Places
local places = {}

---@class SourceFile
---@field mod string
---@field file string The path below the mod's folder.

---@class Place: SourceFile
---@field line integer

local own_name = "zzzzzzzz_mortise_probe"
local get_modnames = core.get_modnames

---The mods do not see the probe among them.
---@param ... any
---@return string[]
function core.get_modnames(...)
  local names = get_modnames(...)
  for index = #names, 1, -1 do
    if names[index] == own_name then
      table.remove(names, index)
    end
  end
  return names
end

---@type table<string, string>
local mod_by_folder = {}
for _, name in ipairs(core.get_modnames()) do
  mod_by_folder["@" .. core.get_modpath(name)] = name
end

---@type table<string, SourceFile|false>
local known = {}

---@param source string As `debug.getinfo` gives it.
---@return boolean
function places.is_probe(source)
  return sub(source, 2, #probe.folder + 1) == probe.folder
end

---False for the engine's code, and the probe's.
---@param source string As `debug.getinfo` gives it.
---@return SourceFile|false
function places.file_of(source)
  local found = known[source]
  if found == nil and sub(source, 1, 1) == "@" then
    local folder = not places.is_probe(source) and source or nil
    while folder and not mod_by_folder[folder] do
      folder = match(folder, "^(.*)[/\\]")
    end
    found = folder and { mod = mod_by_folder[folder], file = match(source, "^[/\\]*(.*)", #folder + 1) } or false
    known[source] = found
  end
  return found or false
end

---The places in mods among the calls that led here, innermost first.
---@param most integer
---@return Place[]
function places.stack(most)
  local stack = {}
  for level = 3, 20 do
    local info = getinfo(level, "Sl")
    if not info or #stack == most then
      break
    end
    local file = places.file_of(info.source)
    if file then
      stack[#stack + 1] = { mod = file.mod, file = file.file, line = info.currentline }
    end
  end
  return stack
end

return places
