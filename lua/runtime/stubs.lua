-- Hands what game-stubs.lua defines to every other mod.

local private = { init = true, loaded = true, frame = true, reload = true, unload = true, _G = true, Services = true }

local stubs = {}
---The stubs' globals, and the fields that they added to built-in tables such as `math`.
local exports = { globals = {}, fields = {} }
---Each mod's way of taking them, by its globals.
local importers = setmetatable({}, { __listsAllMods = true })

---@param source table
---@return table
local function copy(source)
  local result = {}
  for key, value in next, source do
    result[key] = value
  end
  return result
end

---@param new table
local function publish(new)
  exports = new
  for _, import in next, importers do
    import()
  end
end

---@param globals table
---@param builtIn table
---@param pristine table<string, table> Copies of the built-in tables.
---@return table
local function collect(globals, builtIn, pristine)
  local found = { globals = {}, fields = {} }
  for name, value in next, globals do
    local isOwn = not rawequal(value, builtIn[name]) or name == "Game"
    if not private[name] and isOwn then
      found.globals[name] = value
    elseif not private[name] and pristine[name] then
      local fields = {}
      for key, field in next, value do
        fields[key] = not rawequal(field, pristine[name][key]) and field or nil
      end
      found.fields[name] = fields
    end
  end
  local game = found.globals.Game
  if type(game) == "table" and rawget(game, "isModEnabled") == nil then
    rawset(game, "isModEnabled", pristine.Game.isModEnabled)
  end
  return found
end

---Call it once the built-in globals are set.
---@param host Runtime.Host
---@param globals table
---@return { valueOf: fun(name: string): any, share: fun(), leave: fun() }
function stubs.join(host, globals)
  local builtIn = copy(globals)
  local imported = {}
  local given = {}

  function given.valueOf(name)
    if imported[name] == nil then
      return builtIn[name]
    end
    return imported[name]
  end

  local function import()
    local names = copy(imported)
    for name in next, exports.globals do
      names[name] = true
    end
    for name in next, names do
      local isUntouched = rawequal(rawget(globals, name), given.valueOf(name))
      imported[name] = exports.globals[name]
      if isUntouched then
        rawset(globals, name, given.valueOf(name))
      end
    end
    for name, fields in next, exports.fields do
      for key, value in next, fields do
        rawset(builtIn[name], key, value)
      end
    end
  end

  if host.isStubs then
    local pristine = {}
    for name, value in next, builtIn do
      pristine[name] = type(value) == "table" and copy(value) or nil
    end
    function given.share()
      publish(collect(globals, builtIn, pristine))
    end
    function given.leave()
      publish({ globals = {}, fields = {} })
    end
  else
    importers[globals] = import
    import()
    function given.share() end
    function given.leave()
      importers[globals] = nil
    end
  end
  return given
end

return stubs
