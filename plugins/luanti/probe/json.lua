-- Writes any Lua value as JSON. It reads tables raw, so that no mod's code runs.

local concat, format, gsub, find, sub = table.concat, string.format, string.gsub, string.find, string.sub
local huge, next, rawget, tostring, type = math.huge, next, rawget, tostring, type

---@class Json
local json = {}

---@class JsonLimits
---@field depth integer
---@field values integer
---@field text integer The bytes of one string.

---@type table<string, string>
local escapes = { ['"'] = '\\"', ["\\"] = "\\\\" }
for byte = 0, 31 do
  escapes[string.char(byte)] = format("\\u%04x", byte)
end

---@param text string
---@return string
function json.quote(text)
  if find(text, '[%c"\\]') then
    text = gsub(text, '[%c"\\]', escapes)
  end
  return '"' .. text .. '"'
end
local quote = json.quote

local values_left, longest_text = 0, 0

---@param value table
---@return boolean
local function is_list(value)
  local count = 0
  for _ in next, value do
    count = count + 1
    if rawget(value, count) == nil then
      return false
    elseif count > values_left then
      break
    end
  end
  return true
end

---@param value any
---@param depth integer
---@return string
local function encode(value, depth)
  local kind = type(value)
  values_left = values_left - 1
  if kind == "string" then
    return quote(#value > longest_text and sub(value, 1, longest_text) .. "…" or value)
  elseif kind == "number" then
    return value > -huge and value < huge and tostring(value) or quote(tostring(value))
  elseif kind == "boolean" then
    return tostring(value)
  elseif kind == "nil" then
    return "null"
  elseif kind ~= "table" then
    return '"<' .. kind .. '>"'
  elseif depth == 0 then
    return '"…"'
  end

  local parts = {}
  if is_list(value) then
    while rawget(value, #parts + 1) ~= nil and values_left > 0 do
      parts[#parts + 1] = encode(rawget(value, #parts + 1), depth - 1)
    end
    if rawget(value, #parts + 1) ~= nil then
      parts[#parts + 1] = '"…"'
    end
    return "[" .. concat(parts, ",") .. "]"
  end
  for key, item in next, value do
    if values_left <= 0 then
      parts[#parts + 1] = '"…":"…"'
      break
    end
    local name = type(key) == "string" and sub(key, 1, longest_text)
      or type(key) == "number" and "[" .. key .. "]"
      or "<" .. type(key) .. " " .. #parts + 1 .. ">"
    parts[#parts + 1] = quote(name) .. ":" .. encode(item, depth - 1)
  end
  return "{" .. concat(parts, ",") .. "}"
end

---@type JsonLimits
local unlimited = { depth = 32, values = 2 ^ 30, text = 2 ^ 30 }

---What lies past a limit becomes "…".
---@param value any
---@param limits? JsonLimits
---@return string
function json.encode(value, limits)
  limits = limits or unlimited
  values_left, longest_text = limits.values, limits.text
  return encode(value, limits.depth)
end

---A list of the values, each within the limits.
---@param limits JsonLimits
---@param ... any
---@return string
function json.encode_each(limits, ...)
  local parts = { ... }
  local count = math.min(select("#", ...), limits.values)
  for index = 1, count do
    parts[index] = json.encode(parts[index], limits)
  end
  return "[" .. concat(parts, ",", 1, count) .. "]"
end

---Null for no value, the value for one, and a list for more.
---@param limits JsonLimits
---@param ... any
---@return string
function json.encode_results(limits, ...)
  return select("#", ...) > 1 and json.encode_each(limits, ...) or json.encode((...), limits)
end

return json
