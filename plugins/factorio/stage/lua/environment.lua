-- Makes the globals that the game gives to the settings and data stages, and returns what the stage program calls.
-- luacheck: std lua52c, ignore 121 122 142

---@class Game
---@field stage "settings"|"prototype"
---@field version string That of `base`.
---@field has_media boolean False for a copy of the game's data without its pictures and sounds.
---@field features string[] The features of the expansion that an enabled mod requires.

---@class ModsAndSettings
---@field mods table<string, string>
---@field startup string? Code that returns `settings.startup`.

---@type Game, table<string, function>
local game, natives = ...

-- Mods may replace any global.
local error, getmetatable, next, rawget, rawset = error, getmetatable, next, rawget, rawset
local select, setmetatable, tostring, type = select, setmetatable, tostring, type
local concat, floor, getinfo, measure_garbage = table.concat, math.floor, debug.getinfo, collectgarbage
---@type table<string, any>
local globals = _G

local is_version_1 = tonumber(game.version:match("^%d*")) < 2

dofile, loadfile = nil, nil
local traceback = debug.traceback
debug = {}
table.insert, table.remove, table_size = natives.insert, natives.remove, natives.table_size

---Leaves out the frames of this file.
---@param message any
---@param level integer?
---@return any
function debug.traceback(message, level)
  local text = traceback(message, (level or 1) + 1)
  if type(text) ~= "string" then
    return text
  end
  return (text:gsub("\n\t%[C%]: in function 'run_module'", ""):gsub("\n\tenvironment:[^\n]*", ""))
end

---Gives no function of the stack, since that could be one of the stage program's own.
---@param target integer|function
---@param what string?
---@return table?
function debug.getinfo(target, what)
  local is_level = type(target) == "number"
  local info = getinfo(is_level and target + 1 or target, what and (what:gsub("p", "")))
  if info and is_level and info.func and getinfo(info.func, "S").source:sub(1, 1) ~= "@" then
    info.func = nil
  end
  return info
end

---The collector runs by a plan of its own, which mods cannot change.
---@param option string?
---@return number|boolean
function collectgarbage(option)
  if option == "count" then
    return measure_garbage("count")
  elseif option == nil or option == "collect" then
    natives.collect()
  end
  return (option == "isrunning" or option == "step") or 0
end

---Never takes bytecode.
---@param chunk string|fun(): string?
---@param name string?
---@param _ string?
---@param ... table? The globals of the chunk.
---@return function? loaded
---@return string? message
function load(chunk, name, _, ...)
  if type(chunk) == "function" then
    local pieces = {}
    for piece in chunk do
      if piece == "" then
        break
      end
      pieces[#pieces + 1] = piece
    end
    chunk, name = concat(pieces), name or "=(load)"
  end
  local loaded, message = natives.load_text(chunk, name or chunk)
  if not loaded then
    return nil, message
  elseif select("#", ...) > 0 then
    natives.set_environment(loaded, (...))
  end
  return loaded
end
loadstring = load

local seed = 48271

---Gives the same numbers in each load, though not those of the game.
---@param low number?
---@param high number?
---@return number
function math.random(low, high) ---@diagnostic disable-line: redundant-parameter
  seed = seed * 48271 % 2147483647
  local fraction = (seed - 1) / 2147483646
  if low == nil then
    return fraction
  elseif high == nil then
    low, high = 1, low
  end
  low, high = floor(low), floor(high)
  if low > high then
    error("bad argument to 'random' (interval is empty)", 2)
  end
  return low + floor(fraction * (high - low + 1))
end

function math.randomseed() end

---A localised string as text. A key is not translated, but shown with its parameters.
---@param message any
---@param depth integer
---@return string
local function localised(message, depth)
  if type(message) ~= "table" or type(message[1]) ~= "string" or depth > 20 then
    return tostring(message)
  end
  local key, parts = message[1], {}
  for at = 2, #message do
    parts[at - 1] = localised(message[at], depth + 1)
  end
  if key == "" or key == "?" then
    return key == "" and concat(parts) or parts[1] or ""
  end
  return #parts == 0 and key or key .. "(" .. concat(parts, ", ") .. ")"
end

---@param message any
function log(message)
  natives.write_line(localised(message, 1))
end

---@param ... any
function print(...)
  local parts = { ... }
  for at = 1, select("#", ...) do
    parts[at] = tostring(parts[at])
  end
  natives.write_line(concat(parts, "\t"))
end

---The public copy of the game's data lacks the Lua files that lie beside its pictures and sounds.
---@param name string
---@return table?
local function stand_in(name)
  local path = "/" .. name:gsub("[.\\]", "/")
  if path:find("/graphics/") then
    return { width = 0, height = 0, shift = { 0, 0 }, line_length = 0 }
  elseif path:find("/sound/") then
    return { type = "ambient-sound", name = name }
  elseif path:find("/menu%-simulations/") then
    return {}
  end
end

---@type table<string, any>
local modules = {}
package = { loaded = modules }

---@param name string
---@return any
function require(name)
  if type(name) ~= "string" then
    error("bad argument #1 to 'require' (string expected, got " .. type(name) .. ")", 3)
  end
  local file, found = natives.find_module(name)
  if not file then
    local module = modules[name] or found and not game.has_media and stand_in(name)
    if not module then
      error("module " .. name .. " not found", 3)
    end
    return module
  end
  if modules[file] == nil then
    local module = natives.run_module(found, name)
    if module ~= nil or modules[file] == nil then
      modules[file] = module == nil or module
    end
  end
  return modules[file]
end

require, log, print = natives.keep_caller(require), natives.keep_caller(log), natives.keep_caller(print)
localised_print = log

natives.pack()
serpent = natives.serpent()
defines = natives.defines(is_version_1)
local dump, load_code = serpent.dump, load

if not is_version_1 then
  helpers = natives.helpers(game, natives)
  feature_flags = {}
  for flag in ("quality rail_bridges space_travel spoiling freezing segmented_units expansion_shaders"):gmatch("%S+") do
    feature_flags[flag] = false
  end
  for _, flag in ipairs(game.features) do
    feature_flags[flag] = true
  end
end

local environment = { is_version_1 = is_version_1, classes = natives.defines(is_version_1).prototypes }

---Each entry file of each mod runs the modules that it requires anew.
function environment.forget_modules()
  for name in next, modules do
    modules[name] = nil
  end
end

---@param given ModsAndSettings
---@return table<string, table>
local function mods_and_settings(given)
  return { mods = given.mods, settings = given.startup and { startup = load_code(given.startup)() } }
end

local offer = {}
local was_taken = false

---@param given ModsAndSettings
function environment.set_mods(given)
  for name, value in next, mods_and_settings(given) do
    if rawget(globals, name) == nil then
      rawset(globals, name, value)
    end
  end
end

---Makes `mods` and `settings` appear when they are first read.
---@param given ModsAndSettings
function environment.offer_mods(given)
  ---@param _ table
  ---@param name any
  ---@return table?
  function offer.__index(_, name)
    if name == "mods" or name == "settings" then
      was_taken = true
      environment.set_mods(given)
      return rawget(globals, name)
    end
  end
  setmetatable(globals, offer)
end

---@return boolean was_unread
function environment.withdraw_mods()
  if getmetatable(globals) == offer then
    setmetatable(globals, nil)
  end
  return not was_taken
end

local value_types = {
  ["bool-setting"] = "boolean",
  ["int-setting"] = "number",
  ["double-setting"] = "number",
  ["string-setting"] = "string",
  ["color-setting"] = "table",
}
local sections = { startup = true, ["runtime-global"] = true, ["runtime-per-user"] = true }

---@param setting table
---@param value any
---@return boolean
local function allows(setting, value)
  if type(value) ~= value_types[setting.type] then
    return false
  elseif type(value) == "number" then
    local least, most = tonumber(setting.minimum_value) or value, tonumber(setting.maximum_value) or value
    if value < least or value > most or setting.type == "int-setting" and value % 1 ~= 0 then
      return false
    end
  end
  if type(setting.allowed_values) ~= "table" then
    return true
  end
  for _, allowed in next, setting.allowed_values do
    if allowed == value then
      return true
    end
  end
  return false
end

---@param setting table
---@param stored any
---@return any
local function value_of(setting, stored)
  local value = setting.default_value
  if setting.hidden and setting.type == "bool-setting" and setting.forced_value ~= nil then
    value = setting.forced_value
  elseif allows(setting, stored) then
    value = stored
  end
  if setting.type == "color-setting" and type(value) == "table" then
    local colour = {}
    for at, part in ipairs({ "r", "g", "b", "a" }) do
      colour[part] = value[part] or value[at] or part == "a" and 1 or 0
    end
    return colour
  end
  return value_types[setting.type] == "number" and tonumber(value) or value
end

---@param stored table<string, any> The values of mod-settings.dat.
---@return string? code That returns `settings.startup`.
---@return string? message
---@return table? faulty
function environment.startup_settings(stored)
  local startup, raw = {}, globals.data.raw
  for kind in next, value_types do
    for name, setting in next, raw[kind] or {} do
      local missing = not sections[setting.setting_type] and "setting_type"
        or setting.default_value == nil and "default_value"
      if missing then
        return nil, ('Error while loading %s "%s": it has no valid "%s".'):format(kind, name, missing), setting
      elseif setting.setting_type == "startup" then
        startup[name] = { value = value_of(setting, stored[name]) }
      end
    end
  end
  return dump(startup)
end

require("__core__/lualib/dataloader")
if natives.find_module("__core__/lualib/util") then
  require("__core__/lualib/util")
end
return environment
