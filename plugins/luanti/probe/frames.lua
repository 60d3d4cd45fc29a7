-- Holds the server before each step until Mortise asks for it, and answers commands meanwhile.

---@type Probe
local probe = ...
local json, channel, costs, clock = probe.json, probe.channel, probe.costs, core.get_us_time

---@type JsonLimits
local shown = { depth = 32, values = 10000, text = 1000 }

---@param ok boolean
---@param ... any
local function reply_with(ok, ...)
  local problem = ...
  if ok then
    channel.send_json('{"kind":"done","value":' .. json.encode_results(shown, ...) .. "}")
  else
    channel.send({ kind = "done", error = type(problem) == "string" and problem or json.encode(problem, shown) })
  end
end

---@param mod string The mod that its calls are reported for, or an empty string.
local function evaluate(mod)
  local code = channel.read_code()
  local chunk, problem = loadstring("return " .. code, "=console")
  if not chunk then
    chunk, problem = loadstring(code, "=console")
  end
  costs.switch(mod ~= "" and mod or nil)
  if chunk then
    reply_with(pcall(chunk))
  else
    reply_with(false, problem)
  end
  costs.reset()
  probe.tracing.cause = 0
end

---@return boolean Whether to go on.
local function obey_until_step()
  while true do
    local verb, argument = (channel.receive() or "stop"):match("^(%S*) ?(.*)")
    if verb == "eval" then
      evaluate(argument)
    elseif verb == "costs" then
      channel.send({ kind = "done", value = costs.summary() })
    else
      return verb == "step"
    end
  end
end

local step_length = tonumber(core.settings:get("dedicated_server_step")) or 0.09
local has_started, is_ending = false, false
local last_dtime, waited = 0, 0

---@param dtime number
---@param run fun(dtime: number)
function probe.callbacks.on_step(dtime, run)
  if is_ending then
    return
  elseif not has_started then
    probe.callbacks.wrap_definitions()
  end
  costs.end_frame(not has_started)
  probe.tracing.end_period()
  has_started = true
  channel.send({ kind = "done", value = last_dtime })

  -- The engine counts a pause as part of the next step.
  last_dtime = math.max(dtime - waited, math.min(dtime, step_length))
  local began = clock()
  -- It stays set after an error, when the engine may take another step before it ends.
  is_ending = true
  if not obey_until_step() then
    core.request_shutdown()
    return
  end
  waited = (clock() - began) / 1e6
  run(last_dtime)
  is_ending = false
end
