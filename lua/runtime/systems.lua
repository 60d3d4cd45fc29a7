-- Loops, systems, and the slots in which their hooks keep state.
---@type Runtime.Vm
local vm = ...

local shared = vm.shared
local keptTimings = 60

---@class Runtime.Slot
---@field storage table
---@field step integer The last step that touched it.
---@field cleanup? function
---@field home table The table that holds it, under `key`.
---@field key any
---@field path integer
---@field hook string
---@field file string
---@field line integer

---@class Runtime.System
---@field host Runtime.Host
---@field slots Runtime.Slot[] Oldest first.
---@field byPath table<integer, Runtime.Slot> Those with the default discriminator.
---@field groups table<integer, table<any, Runtime.Slot>> The others.
---@field loop table<string, Runtime.System> The systems of its loop, by key.
---@field steps integer
---@field touched integer How many slots this step has reached.
---@field now number
---@field delta number
---@field [string] any

---@param system Runtime.System
---@param home table
---@param key any
---@param hook? string
---@return Runtime.Slot
local function addSlot(system, home, key, hook)
  local file, line = vm.runningLine()
  local slot = { storage = {}, step = 0, cleanup = nil, home = home, key = key, path = shared.path,
    hook = hook or "useHookState", file = file, line = line }
  home[key] = slot
  system.slots[#system.slots + 1] = slot
  return slot
end

---Cleans the slots that the last step did not touch, or else all of them.
---@param system Runtime.System
---@param all boolean
local function sweep(system, all)
  local slots, kept = system.slots, {}
  -- A cleanup may evict the system, which must not meet these again.
  system.slots = kept
  for _, slot in ipairs(slots) do
    local stays = slot.step == system.steps and not (all or system.evicted)
    if not stays and slot.cleanup then
      stays = select(3, system.host.attempt(nil, slot.cleanup, slot.storage)) and not (all or system.evicted)
    end
    if stays then
      kept[#kept + 1] = slot
    else
      slot.home[slot.key] = nil
      if next(slot.home) == nil and system.groups[slot.path] == slot.home then
        system.groups[slot.path] = nil
      end
    end
  end
end

---@param system Runtime.System
---@return function
local function stepperOf(system)
  local clock, attempt, timings = system.host.clock, system.host.attempt, system.timings
  return function(...)
    local t, dt, frame = clock()
    if system.evicted or system.paused or (frame and frame == system.frame) then
      return
    end
    local steps = system.steps + 1
    system.frame, system.delta, system.now = frame, steps > 1 and t - system.now or dt, t
    system.steps, system.touched = steps, 0

    local outer, outerPath = shared.system, shared.path
    shared.system, shared.path = system, 0
    local milliseconds, fault = attempt(system.fault, system.run, ...)
    shared.system = false
    timings[steps % keptTimings + 1], system.fault = milliseconds, fault
    if fault then
      system.errors, system.lastError = system.errors + 1, fault
    end
    if system.evicted or (not fault and system.touched < #system.slots) then
      sweep(system, false)
    end
    shared.system, shared.path = outer, outerPath
  end
end

---@param host Runtime.Host
---@param globals table
---@return table
return function(host, globals)
  ---@type Runtime.System[]
  local live = {}
  -- core/runtime/lua/debug reads `live`, and the fields of its systems and their slots.
  local systems = { live = live }
  local loads = 0

  local function newSystem(key, name)
    local system = { host = host, key = key, name = name, slots = {}, byPath = {}, groups = {}, timings = {},
      keptTimings = keptTimings, steps = 0, touched = 0, errors = 0, now = 0, delta = 0, paused = false,
      evicted = false }
    system.step = stepperOf(system)
    function system.evict()
      if system.evicted then
        return
      end
      system.evicted, system.loop[key] = true, nil
      for index = #live, 1, -1 do
        if live[index] == system then
          table.remove(live, index)
        end
      end
      local outer = shared.system
      shared.system = false
      sweep(system, true)
      shared.system = outer
    end
    live[#live + 1] = system
    return system
  end

  ---The systems of the mod's own `loop`, by key.
  local ownLoop = {}

  ---A reload runs `Loop.new()` again, and the new loop takes over from the old one.
  ---@param key string
  ---@return Runtime.System?
  local function takeFromEarlierLoad(key)
    for _, system in ipairs(live) do
      if system.key == key and system.load ~= loads and system.loop ~= ownLoop then
        system.loop[key] = nil
        return system
      end
    end
  end

  local function newLoop(byKey)
    return { scheduleSystem = function(_, run)
      if type(run) ~= "function" then
        vm.raise(vm.message("callItAs", "loop:scheduleSystem(function)"))
      end
      local name, file, line = vm.describeFunction(run)
      if name == "" then
        vm.raise(vm.message("anonymousSystem", host.id))
      end
      local key = file .. ":" .. name
      local system = byKey[key] or loads > 1 and byKey ~= ownLoop and takeFromEarlierLoad(key) or newSystem(key, name)
      byKey[key], system.loop = system, byKey
      system.run, system.file, system.line, system.load = run, file, line, loads
      return system.step, system.evict
    end }
  end

  ---@param hook string
  ---@return any never
  function systems.outside(hook)
    return vm.raise(vm.message("outsideSystem", hook, host.id))
  end

  ---`useHookState`, which the other hooks call with their own name.
  ---@param discriminator any
  ---@param cleanup? function
  ---@param hook? string
  ---@return table storage
  function systems.storage(discriminator, cleanup, hook)
    local system = shared.system
    if not system or system.host ~= host then
      return systems.outside(hook or "useHookState")
    end
    local slot
    if discriminator == nil or discriminator == 0 then
      slot = system.byPath[shared.path] or addSlot(system, system.byPath, shared.path, hook)
    else
      local group = system.groups[shared.path]
      if not group then
        group = {}
        system.groups[shared.path] = group
      end
      slot = group[discriminator] or addSlot(system, group, discriminator, hook)
    end
    local steps = system.steps
    if slot.step ~= steps then
      slot.step = steps
      system.touched = system.touched + 1
    end
    if cleanup then
      slot.cleanup = cleanup
    end
    return slot.storage
  end

  function systems.beginLoad()
    loads = loads + 1
  end

  ---No system may go on running old code: it takes the global function of its name, or is evicted.
  function systems.endLoad()
    local current = {}
    for _, system in ipairs(live) do
      current[system.key] = current[system.key] or system.load == loads
    end
    for _, system in ipairs(table.move(live, 1, #live, 1, {})) do
      if system.load ~= loads then
        local run = globals ---@type any
        for name in system.name:gmatch("[^.]+") do
          run = type(run) == "table" and rawget(run, name)
        end
        if type(run) == "function" and run ~= system.run and not current[system.key] then
          system.run, system.load, system.line = run, loads, select(3, vm.describeFunction(run))
        else
          system.evict()
        end
      end
    end
  end

  ---@param key string
  ---@param paused boolean
  ---@return boolean found
  function systems.pause(key, paused)
    local found = false
    for _, system in ipairs(live) do
      if system.key == key or system.name == key then
        system.paused, found = paused, true
      end
    end
    return found
  end

  function systems.discard()
    for _, system in ipairs(live) do
      system.evicted, system.run, system.slots, system.byPath, system.groups = true, nil, {}, {}, {}
    end
    live = {}
    systems.live = live
  end

  globals.Loop = { new = function()
    return newLoop({})
  end }
  globals.loop = newLoop(ownLoop)
  globals.useHookState = systems.storage
  return systems
end
