-- Goes in front of the game's code, and gives any Lua the same order of `pairs` and the same random numbers.
-- luacheck: ignore 121 122

---@param a any
---@param b any
---@return boolean
local function comes_before(a, b)
  if type(a) ~= type(b) then
    return type(a) < type(b)
  end
  return (type(a) == "number" or type(a) == "string") and a < b
end

---@param fields table
---@return fun(): any, any
function pairs(fields)
  local keys, at = {}, 0
  for key in next, fields do
    keys[#keys + 1] = key
  end
  table.sort(keys, comes_before)
  return function()
    repeat
      at = at + 1
    until keys[at] == nil or fields[keys[at]] ~= nil
    return keys[at], fields[keys[at]]
  end
end

---@param low number?
---@param high number?
---@return number
function math.random(low, high)
  return high and low or low and 1 or 0.5
end
