-- The global `helpers`, as far as the game has it before a map is loaded.

---@type Game, table<string, function>
local game, natives = ...

local error, next, tonumber, tostring, type = error, next, tonumber, tostring, type
local concat, unpack, huge = table.concat, table.unpack, math.huge

local helpers = {
  object_name = "LuaHelpers",
  game_version = game.version,
  stage = game.stage,
  json_to_table = natives.json_to_table,
  encode_string = natives.encode_string,
  decode_string = natives.decode_string,
}

-- A run changes no file and opens no socket.
function helpers.write_file() end
function helpers.remove_path() end
function helpers.send_udp() end

---@param first string
---@param second string
---@return integer order Negative, 0 or positive.
function helpers.compare_versions(first, second)
  local a, b = first:gmatch("%d+"), second:gmatch("%d+")
  for _ = 1, 3 do
    local difference = tonumber(a() or 0) - tonumber(b() or 0)
    if difference ~= 0 then
      return difference < 0 and -1 or 1
    end
  end
  return 0
end

local directions = {}
for name, direction in next, defines.direction do
  directions[direction] = name:gsub("north", "North"):gsub("east", "East"):gsub("south", "South"):gsub("west", "West")
end

---@param direction integer
---@return string
function helpers.direction_to_string(direction)
  return directions[direction] or error("Invalid direction: " .. tostring(direction), 2)
end

local escapes = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }

---@param character string
---@return string
local function escape(character)
  return escapes[character] or ("\\u%04x"):format(character:byte())
end

---@param value any
---@return string
local function to_json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', escape) .. '"'
  elseif type(value) == "number" and value > -huge and value < huge then
    local short = ("%.14g"):format(value)
    return tonumber(short) == value and short or ("%.17g"):format(value)
  elseif type(value) ~= "table" then
    return type(value) == "boolean" and tostring(value) or "null"
  end
  local items, is_list = {}, #value > 0 and #value == natives.table_size(value)
  for key, item in next, value do
    items[#items + 1] = is_list and to_json(item) or to_json(tostring(key)) .. ":" .. to_json(item)
  end
  return is_list and "[" .. concat(items, ",") .. "]" or "{" .. concat(items, ",") .. "}"
end
helpers.table_to_json = to_json

local functions = { abs = math.abs, max = math.max, min = math.min }

---@param number number
---@return number
function functions.log2(number)
  return math.log(number, 2)
end

---@param number number
---@return number
function functions.sign(number)
  return number > 0 and 1 or number < 0 and -1 or 0
end

---The value of a formula such as that of a technology's cost, "2^(L-6)*1000", in which "2L" is a product.
---@param expression string
---@param variables table<string, number>?
---@return number
function helpers.evaluate_expression(expression, variables)
  local text, at = expression:gsub("%s", ""), 1
  local sum, signed

  ---@param pattern string
  ---@return string?
  local function take(pattern)
    local token = text:match("^" .. pattern, at)
    at = at + #(token or "")
    return token
  end

  ---@generic T
  ---@param value T?
  ---@return T
  local function expect(value)
    return value or error("Invalid expression: " .. expression, 0)
  end

  ---@return number
  local function operand()
    local number = take("[%d.]+[eE][-+]?%d+") or take("[%d.]+")
    local name = not number and take("[%a_][%w_]*")
    if number or name and not functions[name] then
      return expect(number and tonumber(number) or variables and variables[name])
    end
    expect(take("%("))
    local arguments = { sum() }
    while name and take(",") do
      arguments[#arguments + 1] = sum()
    end
    expect(take("%)"))
    return name and functions[name](unpack(arguments)) or arguments[1]
  end

  ---@return number
  function signed()
    local sign = take("[-+]")
    if sign then
      return sign == "-" and -signed() or signed()
    end
    local base = operand()
    return take("%^") and base ^ signed() or base
  end

  ---@return number
  local function product()
    local value = signed()
    while text:find("^[*/(%w_]", at) do
      value = take("[*/]?") == "/" and value / signed() or value * signed()
    end
    return value
  end

  ---@return number
  function sum()
    local value = product()
    while text:find("^[-+]", at) do
      value = take(".") == "-" and value - product() or value + product()
    end
    return value
  end

  local value = sum()
  return expect(at > #text and value or nil)
end

return helpers
