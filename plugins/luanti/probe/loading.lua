-- Notices when one mod has loaded and the next begins, for which the engine has no callback.
--
-- Each file that the engine loads gets the thread's globals. While mods load, those are an empty stand-in. The first
-- use of a global lands there, which tells of the new file, and gives that file the real globals from then on.

---@type Probe
local probe = ...
local globals, current_mod, getinfo = _G, core.get_current_modname, debug.getinfo
local getfenv, getmetatable, rawget, setfenv, type = getfenv, getmetatable, rawget, setfenv, type

---@class Loading
local loading = {}

---@type fun(mod: string)[]
local listeners = {}
local stand_in = {}
---@type string?
local mod_loading

---@param mod string
function loading.announce(mod)
  for index = 1, #listeners do
    listeners[index](mod)
  end
end

---@param mod string?
local function pass_to(mod)
  local last = mod_loading
  mod_loading = mod
  if last then
    loading.announce(last)
  end
  probe.costs.switch(mod)
end

---@param event string
---@return function?
local function on_first_use(event)
  local user = getinfo(3, "S")
  if user and user.what ~= "C" and getfenv(3) == stand_in then
    setfenv(3, globals)
    if current_mod() and current_mod() ~= mod_loading then
      pass_to(current_mod())
    end
  end
  local handler = rawget(getmetatable(globals) or stand_in, event)
  return type(handler) == "function" and handler or nil
end

-- The engine's handlers warn of undeclared globals at their caller's line, so these end in tail calls.
setmetatable(stand_in, {
  ---@param _ table
  ---@param name any
  ---@return any
  __index = function(_, name)
    local handler = on_first_use("__index")
    if handler and rawget(globals, name) == nil then
      return handler(globals, name)
    end
    return globals[name]
  end,
  ---@param _ table
  ---@param name any
  ---@param value any
  ---@return any
  __newindex = function(_, name, value)
    local handler = on_first_use("__newindex")
    if handler and rawget(globals, name) == nil then
      return handler(globals, name, value)
    end
    globals[name] = value
  end,
})

---`listener` is called after a mod's init.lua, and after each of its `on_mods_loaded` callbacks.
---@param listener fun(mod: string)
function loading.listen(listener)
  listeners[#listeners + 1] = listener
  -- A game's first mod holds the probe, and already has the real globals.
  mod_loading = current_mod()
  probe.costs.switch(mod_loading)
  setfenv(0, stand_in)
end

---Call it once every init.lua has run.
function loading.finish()
  setfenv(0, globals)
  pass_to(nil)
end

return loading
