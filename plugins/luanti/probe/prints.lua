-- Reports what mods print and log, with their place.

---@type Probe
local probe = ...
local log = core.log
local longest_text = 2 ^ 20

---@param kind "print"|"error"
---@param text string
local function report(kind, text)
  local mod = probe.costs.mod
  local place = probe.places.stack(1)[1] or { mod = mod or core.get_current_modname() }
  probe.costs.switch(nil)
  probe.channel.send({
    kind = kind,
    [kind == "print" and "text" or "message"] = #text > longest_text and text:sub(1, longest_text) .. "…" or text,
    mod = place.mod,
    file = place.file,
    line = place.line,
    cause = probe.tracing.cause,
  })
  probe.costs.switch(mod)
end

---@param ... any
function print(...)
  local parts = { ... }
  for index = 1, select("#", ...) do
    parts[index] = tostring(parts[index])
  end
  report("print", table.concat(parts, "\t"))
end

---@type table<string, "print"|"error"|false> As on the server's own console, the lower levels are left out.
local kinds = { none = "print", action = "print", warning = "print", error = "error", info = false, verbose = false }

---@param ... any A text, or a level and a text.
---@return any
function core.log(...)
  local level, text = ...
  if select("#", ...) == 1 then
    level, text = "none", level
  end
  if kinds[level] == nil or type(text) ~= "string" then
    return log(...)
  elseif kinds[level] then
    report(kinds[level], text)
  end
end
