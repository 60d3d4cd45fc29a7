local HALF_LIFE_HOURS = 24
local FAINTEST = 0.05

Memory = Memory or { minds = {} }
Memory.service = {}

---@param trace { strength: number, at: integer }?
---@param now integer
---@return number
local function faded(trace, now)
  local strength = trace and trace.strength * 0.5 ^ ((now - trace.at) / HALF_LIFE_HOURS) or 0.0
  return strength >= FAINTEST and strength or 0.0
end

--- Someone's traces by fact. Once a day at most, the forgotten ones are swept out.
---@param who person
---@param now integer
---@return table<string, { strength: number, at: integer }>
local function tracesOf(who, now)
  local mind = Memory.minds[who.id] or { traces = {}, sweptAt = now }
  Memory.minds[who.id] = mind
  if now - mind.sweptAt >= HALF_LIFE_HOURS then
    mind.sweptAt = now
    for fact, trace in pairs(mind.traces) do
      mind.traces[fact] = faded(trace, now) > 0 and trace or nil
    end
  end
  return mind.traces
end

---@param who person
---@param fact string
---@param strength number?
function Memory.service.remember(who, fact, strength)
  local added = strength or 1.0
  local inRange = added > 0 and added <= 1
  if not inRange then
    error("strength must be above 0 and at most 1", 0)
  end
  local now = Services.time.now()
  local traces = tracesOf(who, now)
  traces[fact] = { strength = math.min(faded(traces[fact], now) + added, 1.0), at = now }
end

---@param who person
---@param fact string
---@return number
function Memory.service.strength(who, fact)
  local now = Services.time.now()
  return faded(tracesOf(who, now)[fact], now)
end

---@param who person
---@return { fact: string, strength: number }[]
function Memory.service.recall(who)
  local now = Services.time.now()
  local recalled = Json.array()
  for fact, trace in pairs(tracesOf(who, now)) do
    local strength = faded(trace, now)
    if strength > 0 then
      recalled[#recalled + 1] = { fact = fact, strength = strength }
    end
  end
  table.sort(recalled, function(a, b)
    return a.strength > b.strength or a.strength == b.strength and a.fact < b.fact
  end)
  return recalled
end

---@param who person
---@param fact string
function Memory.service.forget(who, fact)
  local mind = Memory.minds[who.id]
  if mind then
    mind.traces[fact] = nil
  end
end
