-- Adds string.pack, string.packsize and string.unpack, which the game has from Lua 5.4.
-- luacheck: std lua52, ignore 142

---@class PackItem
---@field option string
---@field size integer Of its value, or for "s" of the length before it.
---@field is_little boolean
---@field alignment integer

local error, ipairs, tonumber, concat, unpack = error, ipairs, tonumber, table.concat, table.unpack
local char, floor, frexp, huge, min = string.char, math.floor, math.frexp, math.huge, math.min

local sizes = { b = 1, h = 2, i = 4, l = 8, j = 8, t = 8, f = 4, d = 8, n = 8, s = 8, x = 1, z = 0, c = 0 }
local fraction_bits = { f = 23, d = 52, n = 52 }

---@param format string
---@return PackItem[]
local function parse(format)
  local items, is_little, most_alignment, only_aligns = {}, true, 1, false
  for option, digits in format:gmatch("(%S)(%d*)") do
    local size = tonumber(digits) or sizes[option:lower()]
    if option:find("[<>=]") then
      is_little = option ~= ">"
    elseif option == "!" then
      most_alignment = size or 8
    elseif option == "X" then
      only_aligns = true
    elseif not size then
      error("invalid format option '" .. option .. "'", 3)
    else
      items[#items + 1] = {
        option = only_aligns and "x" or option,
        size = only_aligns and 0 or size,
        is_little = is_little,
        alignment = option:find("[cz]") and 1 or min(size, most_alignment),
      }
      only_aligns = false
    end
  end
  return items
end

---@param number integer A negative one gives its two's complement.
---@param size integer
---@return string bytes The lowest first.
local function integer_bytes(number, size)
  local bytes = {}
  for at = 1, size do
    bytes[at], number = number % 256, floor(number / 256)
  end
  return char(unpack(bytes))
end

---@param bytes string The lowest first.
---@param is_signed boolean?
---@return integer
local function integer_of(bytes, is_signed)
  local number = is_signed and bytes:byte(-1) > 127 and -1 or 0
  for at = #bytes, 1, -1 do
    number = number * 256 + bytes:byte(at)
  end
  return number
end

---How a float lies in its bytes. The last two hold its sign, its exponent and the top of its fraction.
---@param item PackItem
---@return number fractions How many there are.
---@return number low How many values the other bytes have.
---@return integer top_exponent That of infinity.
local function float_layout(item)
  local bits = fraction_bits[item.option]
  return 2 ^ bits, 256 ^ (item.size - 2), 2 ^ (item.size * 8 - 1 - bits) - 1
end

---@param number number
---@param item PackItem
---@return string
local function float_bytes(number, item)
  local fractions, low, top_exponent = float_layout(item)
  local is_negative = number < 0 or 1 / number < 0
  local fraction, exponent = frexp(is_negative and -number or number)
  exponent = exponent + (top_exponent - 3) / 2
  if number ~= number or fraction == huge or exponent >= top_exponent then
    fraction, exponent = number ~= number and fractions / 2 or 0, top_exponent
  elseif number == 0 or exponent < 1 then
    fraction, exponent = fraction * 2 ^ exponent * fractions, 0
  else
    fraction = (fraction * 2 - 1) * fractions
  end
  local rest = fraction % 1
  fraction = fraction - rest + ((rest > 0.5 or rest == 0.5 and fraction % 2 > 1) and 1 or 0)
  local top = floor(fraction / low) + exponent * fractions / low + (is_negative and 32768 or 0)
  return integer_bytes(fraction % low, item.size - 2) .. integer_bytes(top, 2)
end

---@param bytes string
---@param item PackItem
---@return number
local function float_of(bytes, item)
  local fractions, low, top_exponent = float_layout(item)
  local top = integer_of(bytes:sub(-2))
  local sign, exponent = top > 32767 and -1 or 1, floor(top % 32768 * low / fractions)
  local fraction = (top * low % fractions + integer_of(bytes:sub(1, -3))) / fractions
  if exponent == top_exponent then
    return fraction == 0 and sign * huge or 0 / 0
  end
  return sign * (exponent == 0 and fraction * 2 or fraction + 1) * 2 ^ (exponent - (top_exponent - 1) / 2)
end

---@param format string
---@param ... any
---@return string
function string.pack(format, ...)
  local values, used, parts, size = { ... }, 0, {}, 0
  for _, item in ipairs(parse(format)) do
    used = used + (item.option == "x" and 0 or 1)
    local option, value = item.option, values[used]
    local bytes
    if option == "x" then
      bytes = ("\0"):rep(item.size)
    elseif option == "c" or option == "z" then
      bytes = value .. ("\0"):rep(option == "z" and 1 or item.size - #value)
    else
      bytes = fraction_bits[option] and float_bytes(value, item)
        or integer_bytes(option == "s" and #value or value, item.size)
      bytes = (item.is_little and bytes or bytes:reverse()) .. (option == "s" and value or "")
    end
    parts[#parts + 1] = ("\0"):rep(-size % item.alignment) .. bytes
    size = size + #parts[#parts]
  end
  return concat(parts)
end

---@param format string
---@return integer
function string.packsize(format)
  local size = 0
  for _, item in ipairs(parse(format)) do
    if item.option:find("[sz]") then
      error("bad argument #1 to 'packsize' (variable-length format)", 2)
    end
    size = size + -size % item.alignment + item.size
  end
  return size
end

---@param format string
---@param data string
---@param start integer?
---@return any ... The values, and then the position after them.
function string.unpack(format, data, start)
  local values, at = {}, start and (start < 0 and #data + 1 + start or start) or 1

  ---@param size number
  ---@return string
  local function take(size)
    if at + size - 1 > #data then
      error("bad argument #2 to 'unpack' (data string too short)", 3)
    end
    at = at + size
    return data:sub(at - size, at - 1)
  end

  for _, item in ipairs(parse(format)) do
    local option = item.option
    take((1 - at) % item.alignment)
    local bytes = take(option == "z" and (data:find("\0", at, true) or huge) - at + 1 or item.size)
    if option == "c" or option == "z" then
      values[#values + 1] = option == "z" and bytes:sub(1, -2) or bytes
    elseif option ~= "x" then
      bytes = item.is_little and bytes or bytes:reverse()
      local number = fraction_bits[option] and float_of(bytes, item) or integer_of(bytes, option:find("[bhilj]") ~= nil)
      values[#values + 1] = option == "s" and take(number) or number
    end
  end
  values[#values + 1] = at
  return unpack(values)
end
