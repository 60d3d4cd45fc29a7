-- Traces the functions that mods offer each other: global functions, and those in global tables.

---@type Probe
local probe = ...
local globals, next, rawget, rawset, type, wrap = _G, next, rawget, rawset, type, probe.tracing.wrap

---@type table<any, true> The engine's globals, by name and by value.
local engines = {}
for name, value in next, globals do
  engines[name], engines[value] = true, true
end
for _, value in next, core do
  engines[value] = true
end

---@param holder table
---@param key string
---@param name string
---@param depth integer How many levels of tables to enter.
local function wrap_member(holder, key, name, depth)
  local value = rawget(holder, key)
  if type(value) == "function" then
    rawset(holder, key, wrap(value, name))
  elseif type(value) == "table" and depth > 0 and not engines[value] then
    for inner, member in next, value do
      local kind = type(member)
      if (kind == "function" or kind == "table" and depth > 1) and type(inner) == "string" then
        -- Keys that are not plain names hold data, such as items. Metamethods have no caller to name.
        if inner:find("^_?%a[%w_]*$") then
          wrap_member(value, inner, name .. "." .. inner, depth - 1)
        end
      end
    end
  end
end

---@type table<string, true>
local seen = {}

---@param mod string? The mod whose table to look at again, or nil for all.
local function wrap_globals(mod)
  for name in next, globals do
    if type(name) == "string" and not engines[name] and (not seen[name] or not mod or name == mod) then
      seen[name] = true
      wrap_member(globals, name, name, 2)
    end
  end
end

probe.loading.listen(function(mod)
  wrap_globals(mod)
  probe.tracing.end_period()
end)

local wrap_definitions = probe.callbacks.wrap_definitions

---By now mods have also added to each other's tables.
function probe.callbacks.wrap_definitions()
  wrap_globals(nil)
  wrap_definitions()
end
