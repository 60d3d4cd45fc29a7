-- Finds the names that content refers to, and that do not exist once all mods have loaded.

---@type Probe
local probe = ...
local entries = probe.entries

---@class References
local references = {}

---@class Reference
---@field wants "item"|"node"
---@field user_kind string
---@field user_name string
---@field origin Origin?
---@field is_optional boolean? The engine passes over it, so mods name others' content that may be absent.

---@type table<string, true>
local groups = {}

---The nodes that no longer exist, and that a mod replaces where a world still has them.
---@type table<string, true>
local replaced = {}

---@param name string
---@param reference Reference
---@return string? kind What it should have been, if it does not exist.
local function missing_kind(name, reference)
  if name:find("^group:") then
    for group in name:sub(7):gmatch("[^,]+") do
      if not groups[group] and not reference.is_optional then
        return "group"
      end
    end
  elseif not core.registered_items[name] and not core.registered_aliases[name] then
    local mod = name:match("^([%w_]+):")
    if not reference.is_optional or mod and core.get_modpath(mod) and not replaced[name] then
      return reference.wants
    end
  end
  return nil
end

---@param value any A name, or lists of names.
---@param field string
---@param reference Reference
local function check(value, field, reference)
  if type(value) == "table" and not field:find("%]%[.*%]%[") then
    for index, item in ipairs(value) do
      check(item, field .. "[" .. index .. "]", reference)
    end
    return
  end
  local name = entries.item_name(value)
  local kind = name and missing_kind(name, reference)
  if kind then
    local origin = reference.origin or {}
    probe.channel.send({
      kind = "unknown",
      name = name,
      wants = kind,
      userKind = reference.user_kind,
      userName = reference.user_name,
      field = field,
      mod = origin.mod,
      stack = origin.stack,
    })
  end
end

local function check_recipes()
  for _, recipe in ipairs(entries.recipes) do
    local definition = recipe.definition
    local name = entries.item_name(definition.output) or definition.type or ""
    local reference = { wants = "item", user_kind = "recipe", user_name = name, origin = recipe.origin }
    for _, field in ipairs(recipe.is_cleared and {} or { "output", "recipe", "replacements" }) do
      check(definition[field], field, reference)
    end
  end
end

---@param name string
---@param node table
local function check_node(name, node)
  ---@param field string
  ---@param wants "item"|"node"
  ---@return Reference
  local function reference(field, wants)
    local origin = entries.origins[name .. " " .. field] or entries.origins[node]
    return { wants = wants, user_kind = "node", user_name = name, origin = origin }
  end

  if type(node.drop) ~= "table" then
    check(node.drop, "drop", reference("drop", "item"))
  elseif type(node.drop.items) == "table" then
    for index, choice in ipairs(node.drop.items) do
      check(type(choice) == "table" and choice.items, "drop.items[" .. index .. "].items", reference("drop", "item"))
    end
  end
  for _, field in ipairs({ "liquid_alternative_flowing", "liquid_alternative_source", "node_dig_prediction" }) do
    check(node[field], field, reference(field, "node"))
  end
end

---For each kind: the fields that must name a node, and those that may name an absent mod's.
---An LBM is left out, as it often names a node of the past in order to replace it.
---@type table<string, string[][]>
local node_fields = {
  abm = { {}, { "nodenames", "neighbors" } },
  ore = { { "ore" }, { "wherein" } },
  decoration = { { "decoration" }, { "place_on", "spawn_by" } },
  biome = {
    { "node_dust", "node_top", "node_filler", "node_stone", "node_water_top", "node_water", "node_river_water",
      "node_riverbed", "node_cave_liquid", "node_dungeon", "node_dungeon_alt", "node_dungeon_stair" },
    {},
  },
}

---@param kind string
---@param definition table
local function check_node_fields(kind, definition)
  local name = definition.name or definition.label or definition.ore or entries.item_name(definition.decoration)
  for position, fields in ipairs(node_fields[kind]) do
    for _, field in ipairs(fields) do
      check(definition[field], field, {
        wants = "node",
        user_kind = kind,
        user_name = tostring(name or ""),
        origin = entries.origins[definition],
        is_optional = position == 2,
      })
    end
  end
end

---An LBM replaces nodes, and so does an ABM that acts only on nodes that do not exist.
local function find_replaced()
  for kind, modifiers in pairs({ lbm = core.registered_lbms, abm = core.registered_abms }) do
    for _, modifier in ipairs(modifiers) do
      local names = type(modifier.nodenames) == "table" and modifier.nodenames or { modifier.nodenames }
      local missing = {}
      for _, name in ipairs(names) do
        if type(name) == "string" and not core.registered_items[name] and not name:find("^group:") then
          missing[#missing + 1] = name
        end
      end
      for _, name in ipairs((kind == "lbm" or #missing == #names) and missing or {}) do
        replaced[name] = true
      end
    end
  end
  for name in pairs(replaced) do
    if not core.registered_aliases[name] then
      probe.channel.send({ kind = "entry", entry = { kind = "replaced node", name = name } })
    end
  end
end

---Sends an entry for each group that has a member, and then each name that does not exist.
function references.report()
  for _, item in pairs(core.registered_items) do
    for group, rating in pairs(type(item.groups) == "table" and item.groups or {}) do
      if rating ~= 0 and type(group) == "string" and not groups[group] then
        groups[group] = true
        probe.channel.send({ kind = "entry", entry = { kind = "group", name = "group:" .. group } })
      end
    end
  end

  find_replaced()
  check_recipes()
  for name, node in pairs(core.registered_nodes) do
    check_node(name, node)
  end
  for name, target in pairs(core.registered_aliases) do
    check(target, "target", {
      wants = "item",
      user_kind = "alias",
      user_name = name,
      origin = entries.origins["alias " .. name],
      is_optional = true,
    })
  end
  for kind in pairs(node_fields) do
    for _, definition in pairs(core["registered_" .. kind .. "s"]) do
      check_node_fields(kind, definition)
    end
  end
end

return references
