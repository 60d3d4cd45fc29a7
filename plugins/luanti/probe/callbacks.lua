-- Traces the callbacks by which the engine runs mods' code, and finds the start of each server step.

---@type Probe
local probe = ...
local wrap = probe.tracing.wrap
local run_callbacks, after = core.run_callbacks, core.after

---@class Callbacks
---@field on_step fun(dtime: number, run: fun(dtime: number)) Decides when the mods' globalsteps run.
local callbacks = {}

---@type table<table, string>
local list_names = setmetatable({}, { __mode = "k" })

---Such as "on_joinplayer", for the list `core.registered_on_joinplayers`.
---@param list table
---@return string
local function name_of(list)
  if not list_names[list] then
    list_names[list] = "callback"
    for key, value in pairs(core) do
      local name = value == list and type(key) == "string" and key:match("^registered_(.*)")
      if name then
        list_names[list] = name:find("_fields$") and name or name:gsub("s$", "")
      end
    end
  end
  return list_names[list]
end

---The engine's own list stays as the mods made it.
---@param list function[]
---@param name string
---@return function[]
local function wrapped(list, name)
  local copy, origins = {}, core.callback_origins
  for index = 1, #list do
    local wrapper = wrap(list[index], name)
    copy[index] = wrapper
    if wrapper ~= nil and rawget(origins, wrapper) == nil then
      origins[wrapper] = origins[list[index]]
    end
  end
  return copy
end

---@param list function[]
---@param mode integer
local function run_mods_loaded(list, mode)
  probe.loading.finish()
  -- The engine has timed each init.lua.
  probe.costs.reset()
  for index = 1, #list do
    local callback = list[index]
    run_callbacks(wrapped({ callback }, "on_mods_loaded"), mode)
    local file = type(callback) == "function" and probe.places.file_of(debug.getinfo(callback, "S").source)
    if file then
      probe.loading.announce(file.mod)
    end
  end
  -- Mods that come with no game may have no stone to make land of, which the engine would call an error.
  if not core.registered_aliases.mapgen_stone and core.settings:get_bool("mortise.no_game") then
    core.set_mapgen_setting("mg_name", "singlenode", true)
  end
end

---@param list function[]
---@param mode integer
---@param ... any
---@return any
function core.run_callbacks(list, mode, ...)
  if list == core.registered_globalsteps then
    return callbacks.on_step((...), function(dtime)
      run_callbacks(wrapped(list, name_of(list)), mode, dtime)
    end)
  elseif list == core.registered_on_mods_loaded then
    return run_mods_loaded(list, mode)
  end
  return run_callbacks(wrapped(list, name_of(list)), mode, ...)
end

---@param seconds number
---@param func function
---@param ... any
---@return table
function core.after(seconds, func, ...)
  return after(seconds, wrap(func, "after"), ...)
end

---@param definition table
local function wrap_fields(definition)
  for key, value in next, definition do
    if type(value) == "function" and type(key) == "string" then
      if key:find("^on_") or key:find("^after_") or key:find("^allow_") or key == "can_dig" then
        rawset(definition, key, wrap(value, key))
      end
    end
  end
end

---Call it after loading, so that no mod builds on a wrapper.
function callbacks.wrap_definitions()
  for _, item in pairs(core.registered_items) do
    wrap_fields(item)
  end
  for _, entity in pairs(core.registered_entities) do
    wrap_fields(entity)
    -- Libraries of mobs keep it in a class.
    rawset(entity, "on_step", wrap(entity.on_step, "on_step"))
  end
  for kind, list in pairs({ abm = core.registered_abms, lbm = core.registered_lbms }) do
    for _, rule in ipairs(list) do
      local label = rule.label or rule.name
      local name = type(label) == "string" and kind .. " " .. label or kind
      rule.action, rule.bulk_action = wrap(rule.action, name), wrap(rule.bulk_action, name)
    end
  end
  for name, command in pairs(core.registered_chatcommands) do
    command.func = wrap(command.func, "/" .. name)
  end
end

return callbacks
