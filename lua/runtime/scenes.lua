-- Scenes, and the service effect.
---@type Runtime.Vm
local vm = ...

local effectFields = { service = true, call = true, args = true, optional = true }

---For each id, the mods that have such a scene, with their functions that play it.
---@type table<string, table<Runtime.Host, function>>
local players = setmetatable({}, { __listsAllMods = true })

---@param id string
---@param cast? table
local function playLastLoaded(id, cast)
  local last, lastPosition
  for host, play in next, players[id] or {} do
    local position = host.loadPosition(host.id)
    if not last or position > lastPosition then
      last, lastPosition = play, position
    end
  end
  if not last then
    vm.raise(vm.message("noScene", id))
  end
  last(id, cast)
end

---@param scene table
---@param effect table
---@param names string[] The function's arguments, in order.
---@param cast table
---@return any[]
local function argumentsOf(scene, effect, names, cast)
  local function refuse(reason, name)
    vm.raise(vm.message(reason, effect.service .. "." .. effect.call, scene.id, name))
  end
  local given, values, known = effect.args or {}, {}, {}
  for index, name in ipairs(names) do
    known[name] = true
    values[index] = given[name]
    local role = given[name] == nil and not effectFields[name] and effect[name]
    if role then
      values[index] = cast[role]
      if values[index] == nil then
        refuse("unplayedRole", role)
      end
    end
  end
  for name in pairs(given) do
    if not known[name] then
      refuse("surplusArgument", name)
    end
  end
  return values
end

---@param host Runtime.Host
---@param globals table
---@return table
return function(host, globals)
  local services = globals.Services
  local byId = {}
  -- core/runtime/lua/debug/Listings.cpp reads `byId`.
  local scenes = { byId = byId }

  local function apply(scene, effect, cast)
    if type(effect.service) ~= "string" or type(effect.call) ~= "string" then
      vm.raise(vm.message("badEffect", scene.id))
    elseif effect.optional and not host.has(effect.service) then
      return
    end
    -- Where there are no names, the call itself says why.
    local names = host.argumentNames(effect.service .. "." .. effect.call)
    local values = names and argumentsOf(scene, effect, names, cast) or {}
    services[effect.service][effect.call](table.unpack(values, 1, names and #names or 0))
  end

  ---@param id string
  ---@param cast? table
  function scenes.play(id, cast)
    local scene = byId[id].value
    if host.isStopped() then
      vm.raise(vm.message("sceneStopped", id, host.id))
    elseif type(cast or {}) ~= "table" then
      vm.raise(vm.message("badCast", id))
    end
    for _, effect in ipairs(scene.effects or {}) do
      if type(effect) == "table" and effect.service ~= nil then
        apply(scene, effect, cast or {})
      end
    end
  end

  ---@param list { value: any, file: string }[]
  function scenes.replace(list)
    for id in next, byId do
      players[id][host] = nil
      players[id] = next(players[id]) and players[id] or nil
    end
    byId = {}
    scenes.byId = byId
    for _, scene in ipairs(list) do
      local id = type(scene.value) == "table" and scene.value.id
      if type(id) == "string" then
        byId[id] = scene
        players[id] = players[id] or {}
        players[id][host] = scenes.play
      else
        host.attempt(nil, error, vm.message("noSceneId", scene.file), 0)
      end
    end
  end

  globals.Scenes = { play = playLastLoaded }
  return scenes
end
