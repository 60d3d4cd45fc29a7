-- Wraps mods' functions, to time them and to report who calls them.

---@type Probe
local probe = ...
local json, costs, channel, places = probe.json, probe.costs, probe.channel, probe.places
local format, getinfo, switch, type = string.format, debug.getinfo, costs.switch, type

---@class Tracing
---@field is_on boolean Whether calls and callbacks become records. They are timed in any case.
---@field cause integer The id of the record that the running code is inside, or 0.
local tracing = { is_on = core.settings:get_bool("mortise.trace") == true, cause = 0 }

---@class Traced: Place
---@field name string
---@field records integer How many it has given in this frame, or while this mod loads.
---@field note? string The line for `channel.note_running`.

local most_records = 100
---@type JsonLimits
local shown = { depth = 2, values = 12, text = 120 }
local last_id = 0
---@type Traced[]
local recorded = {}
---@type table<function, function>
local wrappers, originals = setmetatable({}, { __mode = "kv" }), setmetatable({}, { __mode = "kv" })

---Writes the record of a callback, or gives the start of a call's, which is written when the call ends.
---@param traced Traced
---@param outer string? The mod that was running.
---@param ... any
---@return string?
local function begin_record(traced, outer, ...)
  local info = getinfo(3, "Sl")
  local from = info and places.file_of(info.source)
  -- After a tail call, the caller's own frame is gone.
  local caller = from and from.mod or info and places.is_probe(info.source) and outer
  if caller == traced.mod then
    return nil
  end
  traced.records = traced.records + 1
  if traced.records == 1 then
    recorded[#recorded + 1] = traced
  elseif traced.records > most_records then
    return nil
  end

  switch(nil)
  local cause = tracing.cause
  last_id = last_id + 1
  tracing.cause = last_id
  if not caller then
    channel.send_json(format('{"kind":"deliver","mod":"%s","id":%d,"event":%d,"topic":%s,"file":%s,"line":%d}',
      traced.mod, last_id, cause, json.quote(traced.name), json.quote(traced.file), traced.line))
    return nil
  end
  return format('{"kind":"call","mod":"%s","id":%d,"cause":%d,"name":%s,"provider":"%s","file":%s,"line":%d,"args":%s',
    caller, last_id, cause, json.quote(traced.name), traced.mod, json.quote(from and from.file or ""),
    from and info.currentline or 0, json.encode_each(shown, ...))
end

---@param outer string?
---@param cause integer
---@param record string?
---@param ... any The results.
---@return any ...
local function leave(outer, cause, record, ...)
  if record then
    switch(nil)
    channel.send_json(record .. ',"result":' .. json.encode_results(shown, ...) .. "}")
  end
  tracing.cause = cause
  switch(outer)
  if not outer then
    channel.note_running("\n")
  end
  return ...
end

---Gives a function of a mod its one wrapper. Any other value is given back.
---@generic T
---@param func T
---@param name string
---@return T
function tracing.wrap(func, name)
  if type(func) ~= "function" or wrappers[func] then
    return wrappers[func] or func
  end
  local info = getinfo(func, "S")
  local file = places.file_of(info.source)
  if not file then
    return func
  end
  local mod = file.mod
  ---@type Traced
  local traced = { mod = mod, file = file.file, line = info.linedefined, name = name, records = 0 }

  ---@param ... any
  ---@return any ...
  local function wrapper(...)
    local outer, cause = costs.mod, tracing.cause
    if outer == mod then
      return func(...)
    elseif not outer then
      traced.note = traced.note or json.encode(traced) .. "\n"
      channel.note_running(traced.note)
    end
    local record = tracing.is_on and begin_record(traced, outer, ...) or nil
    switch(mod)
    return leave(outer, cause, record, func(...))
  end

  wrappers[func], originals[wrapper] = wrapper, func
  return wrapper
end

---Says which records were left out, and lets each function give records again.
function tracing.end_period()
  for _, traced in ipairs(recorded) do
    if traced.records > most_records then
      channel.send({ kind = "omitted", mod = traced.mod, name = traced.name, count = traced.records - most_records })
    end
    traced.records = 0
  end
  recorded = {}
  tracing.cause = 0
end

local handle_async = core.handle_async

---The engine copies the function to another thread, where a wrapper would not work.
---@param func function
---@param ... any
---@return any
function core.handle_async(func, ...)
  return handle_async(originals[func] or func, ...)
end

return tracing
