-- Notes what mods register, where they do it, and what they change afterwards.

---@type Probe
local probe = ...
local snapshots = probe.snapshots
local tracking = core.settings:get("mortise.content")

---@class Origin
---@field mod string? The mod that was loading or running.
---@field stack Place[]

---@class Change
---@field mod string?
---@field what "made"|"changed"|"removed"
---@field fields string[]?
---@field place Place?

---@class Entry
---@field kind string
---@field name string
---@field changes Change[]
---@field alias string?

---@class Recipe
---@field definition table
---@field origin Origin
---@field is_cleared boolean?

---@class Entries
---@field all Entry[]
---@field recipes Recipe[]
---@field origins table<any, Origin> By definition, or by "alias NAME", or by "NAME FIELD" of an override.
local entries = { all = {}, recipes = {}, origins = {} }

---@type table<string, Entry>
local by_key = {}
---@type table<string, table>
local item_copies = {}
local item_kinds = { node = "node", tool = "tool", craft = "craftitem" }

---The item that a text such as "default:torch 4" names.
---@param text any
---@return string?
function entries.item_name(text)
  return type(text) == "string" and (text:match('^%a* ?"([^"]+)"') or text:match("^%s*(%S+)")) or nil
end

---@param family string Entries of one family share their names.
---@param name any
---@param origin Origin
---@param what "made"|"changed"|"removed"
---@param fields? string[]
---@return Entry
local function note(family, name, origin, what, fields)
  local key = family .. " " .. tostring(name)
  local entry = by_key[key]
  if not entry then
    entry = { kind = family, name = tostring(name), changes = {} }
    by_key[key], entries.all[#entries.all + 1] = entry, entry
  end
  local place = origin.stack[1]
  for index = #origin.stack, 1, -1 do
    place = origin.stack[index].mod == origin.mod and origin.stack[index] or place
  end
  entry.changes[#entry.changes + 1] = { mod = origin.mod, what = what, fields = fields, place = place }
  return entry
end

---@param family string
---@param name any
---@return boolean
local function exists(family, name)
  local entry = by_key[family .. " " .. tostring(name)]
  return entry ~= nil and entry.changes[#entry.changes].what ~= "removed"
end

---@param name string
---@param origin Origin
local function note_item(name, origin)
  local item = rawget(core.registered_items, name)
  if not exists("item", name) then
    note("item", name, origin, "made")
  elseif tracking == "changes" then
    local fields = snapshots.differences(item_copies[name], item)
    if not fields then
      return
    end
    local changes = by_key["item " .. name].changes
    -- What a mod does to a table of its own after it has registered it is part of making it.
    if origin.stack[1] or #changes > 1 or changes[1].mod ~= origin.mod then
      note("item", name, origin, "changed", fields)
    end
  end
  by_key["item " .. name].kind = item_kinds[item.type] or "item"
  item_copies[name] = tracking == "changes" and snapshots.take(item) or nil
end

---Has `listener` called with the origin and the arguments, after each call of the engine's function.
---@param name string
---@param listener fun(origin: Origin, ...: any)
local function watch(name, listener)
  local original = core[name]
  ---@param ... any
  ---@return any
  core[name] = function(...)
    local result = original(...)
    local stack = probe.places.stack(6)
    listener({ mod = core.get_current_modname() or probe.costs.mod, stack = stack }, ...)
    return result
  end
end

---@param value any
---@return string
local function ingredients_of(value)
  if type(value) ~= "table" then
    return tostring(value)
  end
  local parts = {}
  for index, item in ipairs(value) do
    parts[index] = ingredients_of(item)
  end
  return table.concat(parts, ",")
end

if tracking == "start" then
  return entries
end

for name in pairs(core.registered_items) do
  note_item(name, { stack = {} })
end
for name in pairs(core.registered_entities) do
  note("entity", name, { stack = {} }, "made")
end

watch("register_item", function(origin, _, item)
  entries.origins[item] = origin
  if exists("alias", item.name) then
    note("alias", item.name, origin, "removed")
  end
  note_item(item.name, origin)
end)

watch("override_item", function(origin, name, fields)
  name = core.registered_items[name].name
  for field in pairs(fields) do
    entries.origins[name .. " " .. tostring(field)] = origin
  end
  note_item(name, origin)
end)

watch("unregister_item", function(origin, name)
  if exists("item", name) then
    note("item", name, origin, "removed")
  end
end)

for _, register in ipairs({ "register_alias", "register_alias_force" }) do
  watch(register, function(origin, name, target)
    local old = exists("alias", name) and by_key["alias " .. name].alias
    if core.registered_aliases[name] == target and old ~= target then
      entries.origins["alias " .. name] = origin
      note("alias", name, origin, old and "changed" or "made", old and { "target" } or nil).alias = target
    end
  end)
end

-- All the recipes for one item are one entry.
watch("register_craft", function(origin, recipe)
  entries.recipes[#entries.recipes + 1] = { definition = snapshots.take(recipe), origin = origin }
  local output = entries.item_name(recipe.output)
  if output and not exists("recipe", output) then
    note("recipe", output, origin, "made")
  elseif output and tracking == "changes" then
    note("recipe", output, origin, "changed", { "recipes[" .. #by_key["recipe " .. output].changes + 1 .. "]" })
  end
end)

watch("clear_craft", function(origin, cleared)
  local output = entries.item_name(cleared.output)
  local ingredients = not output and ingredients_of(cleared.recipe)
  for _, recipe in ipairs(entries.recipes) do
    local definition = recipe.definition
    if output and entries.item_name(definition.output) == output then
      recipe.is_cleared = true
    elseif ingredients and definition.type == cleared.type and ingredients_of(definition.recipe) == ingredients then
      recipe.is_cleared = true
    end
  end
  if output and exists("recipe", output) then
    note("recipe", output, origin, "removed")
  end
end)

for _, kind in ipairs({ "entity", "chatcommand", "privilege" }) do
  watch("register_" .. kind, function(origin, name)
    name = tostring(name):gsub("^:", "")
    note(kind, name, origin, "made")
  end)
end

for _, kind in ipairs({ "abm", "lbm", "ore", "biome", "decoration" }) do
  watch("register_" .. kind, function(origin, definition)
    local name = definition.name or definition.label or definition.ore
    entries.origins[definition] = origin
    if name then
      note(kind, name, origin, "made")
    end
  end)
end

-- Mods also write straight into the engine's tables.
if tracking == "changes" then
  probe.loading.listen(function(mod)
    local origin = { mod = mod, stack = {} }
    for name, copy in pairs(item_copies) do
      local item = rawget(core.registered_items, name)
      if item and snapshots.differences(copy, item) then
        note_item(name, origin)
      end
    end
  end)
end

return entries
