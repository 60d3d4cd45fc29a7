-- The hook library. Each hook asks for its storage first, while the path is still that of its caller.
---@type Runtime.Vm
local vm = ...

local shared = vm.shared
---Keeps timers from drifting, as sums of `dt` do.
local tolerance = 1e-9

---A copy in depth, so that a list that is changed in place still differs from the last one.
---@param value any
---@param copies table
---@return any
local function remember(value, copies)
  if type(value) ~= "table" then
    return value
  elseif not copies[value] then
    local copy = {}
    copies[value] = copy
    for key, item in next, value do
      copy[key] = remember(item, copies)
    end
  end
  return copies[value]
end

---@param old any
---@param new any
---@param compared? table The pairs of inner tables that are being compared, since tables may form cycles.
---@return boolean
local function same(old, new, compared)
  if type(old) ~= "table" or type(new) ~= "table" then
    return old == new or (old ~= old and new ~= new)
  end
  for key, item in next, new do
    local before = old[key]
    if before ~= item and not (compared and compared[before] == item) then
      if type(before) == "table" then
        compared = compared or {}
        compared[before] = item
      end
      if not same(before, item, compared) then
        return false
      end
    end
  end
  for key in next, old do
    if rawget(new, key) == nil then
      return false
    end
  end
  return true
end

---@param storage table
---@param dependencies any
---@return boolean
local function isStale(storage, dependencies)
  return not storage.ready or not same(storage.dependencies, dependencies)
end

---@param storage table
---@param dependencies any
local function markFresh(storage, dependencies)
  storage.ready, storage.dependencies = true, remember(dependencies, {})
end

---@param storage table
local function undoEffect(storage)
  local undo = storage.undo
  storage.undo = nil
  if type(undo) == "function" then
    undo()
  end
end

---@param storage table
---@param seconds any
---@param hook string
---@return number? elapsed Nothing at the first call, which starts the timer.
local function readTimer(storage, seconds, hook)
  if storage.since then
    return shared.system.now - storage.since + tolerance
  elseif type(seconds) ~= "number" then
    vm.raise(vm.message("noSeconds", hook, type(seconds)))
  end
  storage.since = shared.system.now
  return nil
end

---@param host Runtime.Host
---@param globals table
---@param systems table
return function(host, globals, systems)
  local storageFor = systems.storage
  local listeners = 0

  globals.useDeltaTime = function()
    local system = shared.system
    if not system or system.host ~= host then
      return systems.outside("useDeltaTime")
    end
    return system.delta
  end

  globals.useState = function(initial, discriminator)
    local storage = storageFor(discriminator, nil, "useState")
    if not storage.set then
      storage.value = initial
      storage.set = function(value)
        storage.value = value
      end
    end
    return storage.value, storage.set
  end

  globals.useMap = function(initial, discriminator)
    local storage = storageFor(discriminator, nil, "useMap")
    if not storage.map then
      storage.map = { value = initial }
    end
    return storage.map
  end

  globals.useMemo = function(compute, dependencies, discriminator)
    local storage = storageFor(discriminator, nil, "useMemo")
    if isStale(storage, dependencies) then
      storage.results = table.pack(compute())
      markFresh(storage, dependencies)
    end
    local results = storage.results
    if results.n == 1 then
      return results[1]
    end
    return table.unpack(results, 1, math.max(results.n, 1))
  end

  globals.useChange = function(dependencies, discriminator)
    local storage = storageFor(discriminator, nil, "useChange")
    local changed = isStale(storage, dependencies)
    if changed then
      markFresh(storage, dependencies)
    end
    return changed
  end

  globals.useCleanup = function(effect, dependencies, discriminator)
    local storage = storageFor(discriminator, undoEffect, "useCleanup")
    if isStale(storage, dependencies) then
      undoEffect(storage)
      storage.undo = effect()
      markFresh(storage, dependencies)
    end
  end

  ---Keeps the state through the steps that do not reach it.
  local function isThrottling(storage)
    return storage.since and host.clock() - storage.since + tolerance < storage.seconds
  end

  globals.useThrottle = function(seconds, discriminator)
    local storage = storageFor(discriminator, isThrottling, "useThrottle")
    local elapsed = readTimer(storage, seconds, "useThrottle")
    storage.seconds = seconds
    if elapsed and elapsed < seconds then
      return false
    end
    storage.since = shared.system.now
    return true
  end

  globals.useInterval = function(seconds, discriminator)
    local storage = storageFor(discriminator, nil, "useInterval")
    local elapsed = readTimer(storage, seconds, "useInterval")
    local isDue = elapsed ~= nil and elapsed >= seconds
    -- Stepping by whole intervals keeps the beat when frames do not divide them.
    if isDue and seconds > 0 then
      storage.since = storage.since + elapsed // seconds * seconds
    end
    return isDue
  end

  globals.useTimeout = function(seconds, discriminator)
    local elapsed = readTimer(storageFor(discriminator, nil, "useTimeout"), seconds, "useTimeout")
    return elapsed ~= nil and elapsed >= seconds
  end

  local function stopListening(storage)
    if storage.topic then
      host.unsubscribe(storage.topic, storage.listener)
      storage.topic = nil
    end
  end

  globals.useEvent = function(topic, discriminator)
    local storage = storageFor(discriminator, stopListening, "useEvent")
    if not storage.topic or storage.topic ~= topic then
      stopListening(storage)
      listeners = listeners + 1
      storage.listener, storage.queue, storage.read = "useEvent " .. listeners, { n = 0 }, 0
      host.listen(topic, storage.listener, storage.queue)
      storage.topic = topic
    end
    local queue, index = storage.queue, 0
    -- An event leaves the queue as it is read, so a loop that breaks off loses none.
    return function()
      local read = storage.read + 1
      if read > queue.n then
        storage.read, queue.n = 0, 0
        return nil
      end
      local value = queue[read]
      storage.read, queue[read], index = read, nil, index + 1
      return index, value
    end
  end
end
