-- Runs a mod's files, each once a load.
---@type Runtime.Vm
local vm = ...

local running = {}

---@param host Runtime.Host
---@param globals table
---@param isStub fun(name: any): boolean
---@return table
return function(host, globals, isStub)
  local files = {}
  local chunks, results = {}, {}
  local prepared
  ---The global functions that the top level set, and the stubs that it replaced, which the next load takes away.
  local defined = {}
  ---The files that set some of those when they were required after the load, as from `init`.
  local lateFiles = {}
  local isLoading = false

  ---Notes the global functions that are set until the result is closed, which also happens when a file fails halfway.
  ---@param lateFile? string[] The arguments of `runFile`.
  ---@return table
  local function watchGlobals(lateFile)
    local before = {}
    for name, value in next, globals do
      before[name] = value
    end
    isLoading = true
    return setmetatable({}, { __close = function(_, fault)
      isLoading = false
      local setAny = false
      for name, value in next, globals do
        if not rawequal(value, before[name]) and (type(value) == "function" or isStub(name)) then
          defined[name], setAny = value, true
        end
      end
      lateFiles[#lateFiles + 1] = setAny and fault == nil and lateFile or nil
    end })
  end

  ---@param name string Its path without ".lua".
  ---@param asked? string What `require` was given.
  ---@return any
  local function runFile(name, asked)
    if rawequal(results[name], running) then
      vm.raise(vm.message("requireCycle", name .. ".lua"))
    elseif results[name] ~= nil then
      return results[name]
    elseif type(chunks[name]) == "string" then
      error(chunks[name], 0)
    end
    asked = asked or name:gsub("/init$", ""):gsub("/", ".")
    local _ <close> = not isLoading and watchGlobals({ name, asked })
    results[name] = running
    local _ <close> = setmetatable({}, { __close = function()
      if rawequal(results[name], running) then
        results[name] = nil
      end
    end })
    local result = chunks[name](asked, name .. ".lua")
    results[name] = result == nil or result
    return results[name]
  end

  globals.require = function(name)
    if type(name) ~= "string" then
      vm.raise(vm.message("callItAs", 'require("lib.name")'))
    end
    local path = name:gsub("%.", "/")
    local found = chunks[path] and path or chunks[path .. "/init"] and path .. "/init" or chunks[name] and name
    if not found then
      vm.raise(vm.message("noFile", host.id, path .. ".lua"))
    end
    return runFile(found, name)
  end

  ---@param newChunks table<string, function|string> By path without ".lua". A string is a syntax error.
  ---@param scripts string[]
  ---@param scenes string[]
  function files.prepare(newChunks, scripts, scenes)
    prepared = { chunks = newChunks, scripts = scripts, scenes = scenes }
  end

  ---@param givenValue fun(name: string): any What a global is when the mod has not set it.
  ---@param setScenes fun(scenes: table[])
  function files.run(givenValue, setScenes)
    for name, value in next, defined do
      if rawequal(rawget(globals, name), value) then
        rawset(globals, name, givenValue(name))
      end
    end
    defined = {}
    local _ <close> = watchGlobals()

    chunks, results = prepared.chunks, {}
    for _, name in ipairs(prepared.scripts) do
      runFile(name)
    end
    -- A reload does not repeat what required these, and their functions have just gone.
    for _, late in ipairs(lateFiles) do
      if chunks[late[1]] then
        runFile(late[1], late[2])
      end
    end
    local scenes = {}
    for index, name in ipairs(prepared.scenes) do
      scenes[index] = { value = runFile(name), file = select(2, vm.describeFunction(chunks[name])) }
    end
    setScenes(scenes)
  end

  ---@param source string As `debug.getinfo` gives it.
  ---@return boolean
  function files.has(source)
    for _, chunk in next, chunks do
      if type(chunk) == "function" and debug.getinfo(chunk, "S").source == source then
        return true
      end
    end
    return false
  end

  function files.discard()
    chunks, results, defined, lateFiles, prepared = {}, {}, {}, {}, nil
  end

  return files
end
