-- A mod's own copy of the standard library, without what reaches the machine or the other mods.
---@type Runtime.Vm
local vm = ...

local plainFunctions = {
  "assert", "error", "ipairs", "next", "pairs", "pcall", "rawequal", "rawget", "rawlen", "rawset",
  "select", "tonumber", "tostring", "type", "warn", "xpcall", "_VERSION",
}
local plainLibraries = { "coroutine", "string", "table", "utf8" }
-- One collector serves all mods, so none may stop or tune it.
local collectorOptions = { collect = true, count = true, step = true, isrunning = true }

getmetatable("").__metatable = "string"
debug.setmetatable(vm.null, { __name = "Json.null", __metatable = "Json.null", __tostring = function()
  return "null"
end })

---`host.load` takes only a string, so a reader's pieces are joined first.
---@param read function
---@return string
local function readPieces(read)
  local pieces = {}
  for piece in read do
    if piece == "" then
      break
    end
    pieces[#pieces + 1] = piece
  end
  return table.concat(pieces)
end

---Seconds since 1970 in UTC, which the standard `os.time` would read as local time.
---@param date table
---@return integer
local function utcTime(date)
  for _, field in ipairs({ "year", "month", "day" }) do
    if not math.tointeger(date[field]) then
      vm.raise(("field '%s' missing in date table"):format(field))
    end
  end
  -- Years start in March here, which puts the leap day last.
  local months = date.year * 12 + date.month - 3
  local year, month = months // 12, months % 12
  local days = 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date.day - 719469
  return math.floor(((days * 24 + (date.hour or 12)) * 60 + (date.min or 0)) * 60 + (date.sec or 0))
end

---@param host Runtime.Host
---@return table
local function simulatedOs(host)
  local function time(date)
    return date and utcTime(date) or math.floor(host.clock() + 1e-9)
  end
  return {
    time = time,
    date = function(format, when)
      return os.date("!" .. (format or "%c"):gsub("^!", ""), when or time())
    end,
    clock = function()
      return (host.clock())
    end,
  }
end

---@param host Runtime.Host
---@return mathlib
local function seededMath(host)
  local own = vm.newMath()
  local random, randomseed = own.random, own.randomseed
  -- The fresh table has plain C functions, whose addresses differ in each process.
  for name, value in next, math do
    own[name] = value
  end
  own.random = random
  local stream = 0
  for index = 1, #host.id do
    stream = (stream ~ host.id:byte(index)) * 0x100000001B3
  end
  randomseed(host.seed, stream)
  own.randomseed = function(...)
    if select("#", ...) == 0 then
      return randomseed(own.random(0), stream)
    end
    return randomseed(...)
  end
  return own
end

---Lua would run a finalizer in the middle of any mod's code, where no limit can interrupt it. So an object gets a
---stand-in that only queues it, and its finalizer runs later as a callback of its own mod.
---@param host Runtime.Host
---@return function setmetatable
---@return function finalize
local function deferFinalizers(host)
  local standIns, queueing
  local due = {}

  local function divert(object, meta)
    standIns = standIns or setmetatable({}, { __mode = "k" })
    queueing = queueing or { __gc = function(standIn)
      if host.isStopped() then
        return
      end
      due[#due + 1] = standIn[1]
      if #due == 1 then
        host.finalizeLater()
      end
    end }
    local finalizer = rawget(meta, "__gc")
    rawset(meta, "__gc", nil)
    local ok, fault = pcall(setmetatable, object, meta)
    rawset(meta, "__gc", finalizer)
    if not ok then
      vm.raise(tostring(fault))
    end
    standIns[object] = standIns[object] or setmetatable({ object }, queueing)
    return object
  end

  local function finalize()
    local objects = due
    due = {}
    for _, object in ipairs(objects) do
      standIns[object] = nil
      local finalizer = rawget(debug.getmetatable(object) or {}, "__gc")
      if type(finalizer) == "function" then
        host.attempt(nil, finalizer, object)
      end
    end
  end

  return vm.divertFinalizers(divert), finalize
end

---@param host Runtime.Host
---@param globals table
---@return function finalize Runs the finalizers that are due.
return function(host, globals)
  for _, name in ipairs(plainFunctions) do
    globals[name] = _G[name]
  end
  for _, name in ipairs(plainLibraries) do
    local copy = {}
    for key, value in next, _G[name] do
      copy[key] = value
    end
    globals[name] = copy
  end
  globals._G = globals
  globals.math = seededMath(host)
  globals.os = simulatedOs(host)
  globals.debug = { traceback = debug.traceback }
  globals.print = host.print
  globals.getmetatable = vm.getmetatable

  local finalize
  globals.setmetatable, finalize = deferFinalizers(host)

  globals.load = function(chunk, name, _, ...)
    if type(chunk) == "function" then
      local ok, text = pcall(readPieces, chunk)
      if not ok then
        return nil, text
      end
      chunk, name = text, name or "=(load)"
    end
    if select("#", ...) > 0 then
      return host.load(chunk, name, (...))
    end
    return host.load(chunk, name, globals)
  end

  globals.collectgarbage = function(option, ...)
    if not collectorOptions[option or "collect"] then
      return 0
    end
    local result = collectgarbage(option or "collect", ...)
    finalize()
    return result
  end

  return finalize
end
