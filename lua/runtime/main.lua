-- Builds each Lua mod's globals, and its control: the functions by which the runtime takes it through its life.
---@type Runtime.Vm
local vm = ...

local shared = vm.shared
shared.path = 0
shared.system = false

function vm.message(id, ...)
  local words = { ... }
  return (vm.sentence(id):gsub("%%(%d)", function(number)
    return tostring(words[tonumber(number)])
  end))
end

local addStandardLibrary = vm.include("standard")
local addBus = vm.include("bus")
local addFiles = vm.include("files")
local addScenes = vm.include("scenes")
local addSystems = vm.include("systems")
local addRunService = vm.include("run_service")
local addHooks = vm.include("hooks")
local stubs = vm.include("stubs")

local library = {}

local function isNoStub()
  return false
end

---@param host Runtime.Host
---@return table control
---@return table globals
function library.newMod(host)
  local globals = {}
  local finalize = addStandardLibrary(host, globals)
  addBus(host, globals)
  addRunService(host, globals)
  local files = addFiles(host, globals, host.isStubs and isNoStub or stubs.defines)
  local scenes = addScenes(host, globals)
  local systems = addSystems(host, globals)
  addHooks(host, globals, systems)

  local cleanups = {}
  ---@param callback function
  function globals.defineCleanupCallback(callback)
    if type(callback) ~= "function" then
      vm.raise(vm.message("callItAs", "defineCleanupCallback(function)"))
    end
    cleanups[#cleanups + 1] = callback
  end

  local given = stubs.join(host, globals, files)

  -- Everything of the mod's is reached through its control, which is how its memory is weighed.
  local control = {
    prepare = files.prepare,
    finalize = finalize,
    systems = systems,
    pause = systems.pause,
    scenes = scenes,
    play = scenes.play,
  }

  function control.run()
    systems.beginLoad()
    given.beginLoad()
    given.record(true, files.run, given.valueOf, scenes.replace)
  end

  ---@param name "init"|"loaded"|"reload"
  function control.start(name)
    local callback = rawget(globals, name)
    if type(callback) == "function" then
      given.record(name == "reload", callback)
    end
    if name ~= "loaded" then
      systems.endLoad()
    end
  end

  function control.cleanUp()
    local due = cleanups
    cleanups = {}
    for index = #due, 1, -1 do
      host.attempt(nil, due[index])
    end
  end

  ---Other mods may still hold its tables and functions, so those are emptied.
  function control.discard()
    cleanups = {}
    given.leave()
    files.discard()
    scenes.replace({})
    systems.discard()
    debug.setmetatable(globals, nil)
    for name in next, globals do
      globals[name] = nil
    end
  end

  return control, globals
end

---Rewritten code ends a call's arguments with this, which adds none.
---@param path integer
function library.mark(path)
  shared.path = path
end

---The same, around a last argument that may be several values.
---@param path integer
---@param ... any
---@return any ...
function library.markAndPass(path, ...)
  shared.path = path
  return ...
end

return library
