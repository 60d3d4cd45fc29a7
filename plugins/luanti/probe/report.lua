-- Reports the content after the first server step, since mods finish setting up in that.

---@type Probe
local probe = ...
local has_stepped = false

---@param dtime number
---@param run fun(dtime: number)
function probe.callbacks.on_step(dtime, run)
  if has_stepped then
    return
  end
  has_stepped = true
  run(dtime)
  if core.settings:get("mortise.content") ~= "start" then
    for _, entry in ipairs(probe.entries.all) do
      probe.channel.send({ kind = "entry", entry = entry })
    end
    probe.references.report()
  end
  probe.channel.send({ kind = "done" })
  core.request_shutdown()
end
