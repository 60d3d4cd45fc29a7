-- Values pass between Lua mods uncopied, so the services keep copies and hand out copies.

local records = {}

--- How many entries a history keeps.
records.KEPT = 200

---@generic T
---@param value T
---@return T
function records.copy(value)
  if type(value) ~= "table" or value == Json.null then
    return value
  end
  local copy = value[1] ~= nil and Json.array() or {}
  for key, field in pairs(value) do
    copy[key] = records.copy(field)
  end
  return copy
end

--- Copies of the entries that pass, as a list that is an array even when it is empty.
---@generic T
---@param list T[]?
---@param passes? fun(entry: T): boolean
---@return T[]
function records.select(list, passes)
  local selected = Json.array()
  for _, entry in ipairs(list or {}) do
    if not passes or passes(entry) then
      selected[#selected + 1] = records.copy(entry)
    end
  end
  return selected
end

--- Adds to the history under `key`, which forgets its oldest entry when it is full.
---@param histories table<any, table[]>
---@param key any
---@param entry table
function records.append(histories, key, entry)
  local history = histories[key] or {}
  histories[key] = history
  history[#history + 1] = entry
  if #history > records.KEPT then
    table.remove(history, 1)
  end
end

--- Just enough to tell who is meant: a caller's person may hold what an event cannot carry.
---@param who person
---@return person
function records.mention(who)
  return { id = who.id, name = type(who.name) == "string" and who.name or nil }
end

return records
