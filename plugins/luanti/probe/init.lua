-- The probe: a mod that loads before all others in Mortise's scratch world, and reports what they do.
-- It stays inside the engine's sandbox, sets no global and registers nothing.

---@class Probe
---@field folder string
---@field json Json
---@field channel Channel
---@field places Places
---@field costs Costs
---@field loading Loading
---@field tracing Tracing
---@field callbacks Callbacks
---@field snapshots Snapshots
---@field entries Entries
---@field references References
local probe = { folder = core.get_modpath(core.get_current_modname()) .. "/mortise_probe/" }

---@param name string
---@return any
local function part(name)
  return assert(loadfile(probe.folder .. name .. ".lua"))(probe)
end

probe.json = part("json")
probe.channel = part("channel")
probe.places = part("places")
probe.costs = part("costs")
probe.loading = part("loading")
probe.tracing = part("tracing")
probe.callbacks = part("callbacks")

local seed = tonumber(core.settings:get("mortise.seed"))
if seed then
  math.randomseed(seed)
end

if core.settings:get("mortise.content") then
  -- Debian 12's LuaJIT now and then crashes in code that it compiled during such a load, and a mod would get the blame.
  local compiler = rawget(_G, "jit")
  if compiler then
    compiler.off()
  end
  probe.snapshots = part("snapshots")
  probe.entries = part("entries")
  probe.references = part("references")
  part("report")
else
  part("prints")
  part("frames")
  if probe.tracing.is_on then
    part("apis")
  end
end
