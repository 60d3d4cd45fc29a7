-- Charges time to the mod whose code is running.

local clock, pairs = core.get_us_time, pairs

---@class Costs
---@field mod string? The mod that is being charged.
local costs = {}

---@type table<string, number> Microseconds in this frame.
local spent = {}
---@type table<string, { load: number, total: number, worst: number }>
local totals = {}
local since, frames = clock(), 0

---@param mod string? Nil for the engine and the probe.
function costs.switch(mod)
  local now, last = clock(), costs.mod
  if last then
    spent[last] = (spent[last] or 0) + now - since
  end
  costs.mod, since = mod, now
end

---Drops what was charged so far.
function costs.reset()
  costs.mod, spent = nil, {}
end

---@param is_start boolean Whether the time belongs to loading.
function costs.end_frame(is_start)
  for mod, time in pairs(spent) do
    local sums = totals[mod] or { load = 0, total = 0, worst = 0 }
    totals[mod] = sums
    if is_start then
      sums.load = time
    else
      sums.total, sums.worst = sums.total + time, math.max(sums.worst, time)
    end
  end
  frames = is_start and 0 or frames + 1
  costs.reset()
end

---@return table
function costs.summary()
  return { frames = frames, mods = totals }
end

return costs
