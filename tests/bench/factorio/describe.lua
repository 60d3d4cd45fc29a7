-- Gives one line for each prototype in data.raw, in a form that does not depend on the order of `pairs`.
-- luacheck: read globals data

---@param value any
---@return string
local function describe(value)
  if type(value) ~= "table" then
    return type(value) == "number" and ("%.17g"):format(value)
      or type(value) == "string" and ("%q"):format(value):gsub("\n", "n")
      or type(value) == "boolean" and tostring(value)
      or type(value)
  end
  local fields = {}
  for key, item in next, value do
    fields[#fields + 1] = describe(key) .. "=" .. describe(item)
  end
  table.sort(fields)
  return "{" .. table.concat(fields, ",") .. "}"
end

local lines = {}
for kind, prototypes in next, data.raw do
  for name, prototype in next, prototypes do
    lines[#lines + 1] = kind .. "/" .. name .. "\t" .. describe(prototype)
  end
end
return table.concat(lines, "\n")
