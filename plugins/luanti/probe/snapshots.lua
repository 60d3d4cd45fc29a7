-- Copies of definitions, and the fields in which a definition has come to differ from its copy.

local next, rawequal, rawget, type = next, rawequal, rawget, type

---@class Snapshots
local snapshots = {}

-- A table that lies deeper or is larger is other content that the definition points to. Only its identity counts.
local deepest, largest = 5, 100
---@type table<table, true>
local is_copy = setmetatable({}, { __mode = "k" })

---@param value any
---@param depth? integer
---@return any
function snapshots.take(value, depth)
  depth = depth or 0
  if type(value) ~= "table" or depth > deepest or depth > 0 and rawget(value, "mod_origin") then
    return value
  end
  local copy, count = {}, 0
  for key, item in next, value do
    count = count + 1
    if depth > 0 and count > largest then
      return value
    end
    copy[key] = snapshots.take(item, depth + 1)
  end
  is_copy[copy] = true
  return copy
end

---@param old any
---@param new any
---@return boolean
local function is_same(old, new)
  if not is_copy[old] or type(new) ~= "table" then
    return rawequal(old, new) or old ~= old and new ~= new
  end
  local count = 0
  for key, value in next, new do
    local was = old[key]
    if not rawequal(was, value) and not is_same(was, value) then
      return false
    end
    count = count + 1
  end
  for _ in next, old do
    count = count - 1
  end
  return count == 0
end

---@param old any
---@param new any
---@param path string
---@param fields string[]
local function add_differences(old, new, path, fields)
  if is_same(old, new) then
    return
  elseif not is_copy[old] or type(new) ~= "table" then
    fields[#fields + 1] = path
    return
  end
  for _, side in ipairs({ old, new }) do
    for key in next, side do
      if rawequal(side, old) or old[key] == nil then
        local step = type(key) == "string" and (path == "" and "" or ".") .. key or "[" .. tostring(key) .. "]"
        add_differences(old[key], rawget(new, key), path .. step, fields)
      end
    end
  end
end

---Sorted paths such as "groups.cracky" or "tiles[2]", or nil for none.
---@param snapshot table
---@param definition table
---@return string[]?
function snapshots.differences(snapshot, definition)
  if is_same(snapshot, definition) then
    return nil
  end
  local fields = {}
  add_differences(snapshot, definition, "", fields)
  -- The engine sets it with each registration.
  for index = #fields, 1, -1 do
    if fields[index] == "mod_origin" then
      table.remove(fields, index)
    end
  end
  table.sort(fields)
  return fields[1] and fields or nil
end

return snapshots
