-- Runs before a test file, in a mod of its own. A test is a coroutine that yields each request to the runner,
-- which obeys it between callbacks and resumes the test with the answer.

local tests = {}
local running
---Yielded before each request, to tell it from a test's own yield.
local asking = {}

---The runner's side, and the `impl` tables of the fakes.
Harness = { fakes = {} }

---In the user's language, by id. core/testing/Stage.cpp makes this file.
---@type table<string, string>
local sentences = require("(sentences)")

---@param id string
---@param ... any The words for %1 and so on.
---@return string
local function say(id, ...)
  local words = { ... }
  return (sentences[id]:gsub("%%(%d)", function(number)
    return tostring(words[tonumber(number)])
  end))
end

---@type table<string, any>
local api = { fakes = {} }
rawset(_G, "Test", api)

rawset(_G, "test", function(name, setup, body)
  if body == nil then
    setup, body = {}, setup
  end
  if type(name) ~= "string" or type(setup) ~= "table" or type(body) ~= "function" then
    error(say("badTest"), 2)
  end
  for key, value in pairs(setup) do
    if key ~= "fake" and key ~= "without" and key ~= "with" or type(value) ~= "table" then
      error(say("badSetup", tostring(key)), 2)
    end
  end
  for service, fake in pairs(setup.fake or {}) do
    if type(service) ~= "string" or type(fake) ~= "table" then
      error(say("badFake"), 2)
    end
  end
  tests[#tests + 1] = { name = name, setup = setup, body = body, traceback = debug.traceback() }
end)

---@return string json
function Harness.list()
  local list = Json.array()
  for index, one in ipairs(tests) do
    local fakes = {}
    for service, fake in pairs(one.setup.fake or {}) do
      fakes[service] = Json.array()
      for name in pairs(fake) do
        table.insert(fakes[service], name)
      end
    end
    list[index] = {
      name = one.name, traceback = one.traceback, fake = fakes, without = one.setup.without, with = one.setup.with,
    }
  end
  return Json.encode(list)
end

---@param index integer
---@param defaults table<string, table<string, function>> For each fake's function, a result that fits its contract.
function Harness.choose(index, defaults)
  running = coroutine.create(tests[index].body)
  api.fakes = tests[index].setup.fake or {}
  for service, functions in pairs(defaults) do
    Harness.fakes[service] = {}
    for name, default in pairs(functions) do
      Harness.fakes[service][name] = function(...)
        local given = api.fakes[service][name]
        if type(given) == "function" then
          return given(...)
        elseif given == nil then
          return default()
        end
        return given
      end
    end
  end
end

---@param value any
---@return string
local function show(value)
  local ok, text = pcall(Json.encode, value)
  return ok and value ~= nil and text or tostring(value)
end

---@param ok? boolean
---@param answer? string JSON, or why the last request failed.
---@return string json The next request, or how the test ended.
function Harness.resume(ok, answer)
  local alive, first, request = coroutine.resume(running, ok, answer)
  if alive and coroutine.status(running) == "dead" then
    return Json.encode({ ["do"] = "pass" })
  elseif rawequal(first, asking) then
    return request
  end
  local isPlainTable = type(first) == "table" and not getmetatable(first)
  local message = alive and say("yielded")
    or first == nil and "" or isPlainTable and show(first) or tostring(first)
  message = utf8.len(message) and message or message:gsub("[\128-\255]", "?")
  return Json.encode({ ["do"] = "fail", message = message, traceback = debug.traceback(running) })
end

---@param request table
---@return any
local function ask(request)
  if coroutine.running() ~= running then
    error(say("outside"), 3)
  end
  local ok, answer = coroutine.yield(asking, Json.encode(request))
  if not ok then
    error(answer, 3)
  end
  return Json.decode(answer)
end

---@param frames? integer
function api.step(frames)
  if frames ~= nil and not (math.type(frames) and frames >= 0 and frames % 1 == 0) then
    error(say("badFrames", show(frames)), 2)
  end
  for _ = 1, frames or 1 do
    ask({ ["do"] = "step" })
  end
end

---@param topic string
---@param value? any
---@param retained? boolean
function api.publish(topic, value, retained)
  ask({ ["do"] = "publish", topic = topic, value = value, retained = retained })
end

-- The parentheses keep these calls from being tail calls, so that an error names the test's line.
for name, field in pairs({ eval = "code", events = "name", calls = "name", printed = "name" }) do
  api[name] = function(text)
    return (ask({ ["do"] = name, [field] = text }))
  end
end

---@param a any
---@param b any
---@param met table<table, table<table, true>> The pairs of tables so far, since tables may form cycles.
---@return boolean
local function same(a, b, met)
  if a == b or type(a) ~= "table" or type(b) ~= "table" then
    return a == b
  end
  met[a] = met[a] or {}
  if met[a][b] then
    return true
  end
  met[a][b] = true
  for key, value in pairs(a) do
    if not same(value, b[key], met) then
      return false
    end
  end
  for key in pairs(b) do
    if a[key] == nil then
      return false
    end
  end
  return true
end

---@param actual any
---@param expected any
function api.equal(actual, expected)
  if not same(actual, expected, {}) then
    error(say("unequal", show(expected), show(actual)), 2)
  end
end

---@param text string
---@param f function
---@param ... any
function api.fails(text, f, ...)
  local ok, message = pcall(f, ...)
  if ok or not tostring(message):find(text, 1, true) then
    error(say(ok and "noError" or "otherError", text, show(message)), 2)
  end
end
