-- Runs a mod's files, each once a load.
---@type Runtime.Engine
local engine = ...

local running = {}

---@param host Runtime.Host
---@param globals table
---@return table
return function(host, globals)
  local files = {}
  local chunks, results = {}, {}
  local prepared
  ---The global functions that the top level set, which the next load takes away.
  local defined = {}

  local function runFile(name)
    if rawequal(results[name], running) then
      engine.raise(("'%s.lua' is required while it is still running: the files require each other."):format(name))
    elseif results[name] ~= nil then
      return results[name]
    elseif type(chunks[name]) == "string" then
      error(chunks[name], 0)
    end
    results[name] = running
    local _ <close> = setmetatable({}, { __close = function()
      if rawequal(results[name], running) then
        results[name] = nil
      end
    end })
    local result = chunks[name]((name:gsub("/", ".")))
    results[name] = result == nil or result
    return results[name]
  end

  globals.require = function(name)
    if type(name) ~= "string" then
      engine.raise("'require' needs a name in a string.")
    end
    local path = name:gsub("%.", "/")
    local found = chunks[path] and path or chunks[path .. "/init"] and path .. "/init" or chunks[name] and name
    if not found then
      engine.raise(("Mod '%s' has no file '%s.lua'. 'require' reaches only a mod's own files."):format(host.id, path))
    end
    return runFile(found)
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
    local before = {}
    for name, value in next, globals do
      before[name] = value
    end
    -- Also when a file fails halfway.
    local _ <close> = setmetatable({}, { __close = function()
      defined = {}
      for name, value in next, globals do
        if type(value) == "function" and value ~= before[name] then
          defined[name] = value
        end
      end
    end })

    chunks, results = prepared.chunks, {}
    for _, name in ipairs(prepared.scripts) do
      runFile(name)
    end
    local scenes = {}
    for index, name in ipairs(prepared.scenes) do
      scenes[index] = { value = runFile(name), file = select(2, engine.describeFunction(chunks[name])) }
    end
    setScenes(scenes)
  end

  function files.discard()
    chunks, results, defined, prepared = {}, {}, {}, nil
  end

  return files
end
