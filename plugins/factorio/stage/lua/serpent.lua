-- The interface of the library `serpent`, which turns values into Lua source, with the game's defaults.

---@class SerpentOptions
---@field indent string?
---@field compact boolean?
---@field sortkeys boolean|fun(keys: any[], original: table)|nil
---@field fatal boolean?
---@field maxlevel integer?
---@field maxnum integer?
---@field numformat string?
---@field name string? Gives a chunk that returns the value, with the tables that it shares.
---@field metatostring boolean?
---@field keyallow table?
---@field keyignore table?
---@field valignore table?
---@field valtypeignore table?
---@field custom (fun(tag: string, head: string, body: string, tail: string, level: integer): string)?

local getmetatable, ipairs, load, next, pairs, pcall = getmetatable, ipairs, load, next, pairs, pcall
local error, tostring, type, concat, sort, huge = error, tostring, type, table.concat, table.sort, math.huge

local keywords = {}
for word in ([[and break do else elseif end false for function goto if in local nil not or repeat return then true
  until while]]):gmatch("%a+") do
  keywords[word] = true
end

---@param key any
---@return boolean
local function is_name(key)
  return type(key) == "string" and key:find("^[%a_][%w_]*$") ~= nil and not keywords[key]
end

---Numbers come first, and then the rest by their text.
---@param a any
---@param b any
---@return boolean
local function comes_before(a, b)
  if type(a) == "number" and type(b) == "number" then
    return a < b
  elseif type(a) == "number" or type(b) == "number" then
    return type(a) == "number"
  end
  return tostring(a) < tostring(b)
end

---@param value any Anything but a table.
---@param options SerpentOptions
---@return string
local function plain(value, options)
  local kind = type(value)
  if kind == "number" then
    return value ~= value and "0/0"
      or value == huge and "1/0"
      or value == -huge and "-1/0"
      or (options.numformat or "%.16g"):format(value)
  elseif kind == "string" then
    return (("%q"):format(value):gsub("\n", "n"))
  elseif kind == "nil" or kind == "boolean" then
    return tostring(value)
  elseif options.fatal then
    error("Can't serialize " .. tostring(value))
  end
  return kind == "function" and "function() --[[..skipped..]] end" or ("%q"):format(tostring(value))
end

---@param value table
---@param options SerpentOptions
---@return any[] keys
---@return integer listed How many of them are written without their key.
local function keys_of(value, options)
  local listed, keys, others = 0, {}, {}
  while value[listed + 1] ~= nil and next(value) ~= nil and listed < (options.maxnum or huge) do
    listed = listed + 1
    keys[listed] = listed
  end
  for key in pairs(value) do
    if keys[key] == nil then
      others[#others + 1] = key
    end
  end
  if type(options.sortkeys) == "function" then
    options.sortkeys(others, value)
  elseif options.sortkeys then
    sort(others, comes_before)
  end
  for _, key in ipairs(others) do
    if #keys < (options.maxnum or huge) then
      keys[#keys + 1] = key
    end
  end
  return keys, listed
end

---@param key any
---@param item any
---@param options SerpentOptions
---@return boolean?
local function is_ignored(key, item, options)
  return options.keyallow and not options.keyallow[key]
    or options.keyignore and options.keyignore[key]
    or options.valignore and options.valignore[item]
    or options.valtypeignore and options.valtypeignore[type(item)]
end

---@param root any
---@param options SerpentOptions
---@return string
local function serialize(root, options)
  local space, indent = options.compact and "" or " ", options.indent
  ---The tables that are not written again, with the code that reaches each.
  local paths, links = {}, {}

  ---@param value any
  ---@param tag string What stands before the value: its key, or nothing.
  ---@param path string
  ---@param level integer
  ---@return string
  local function write(value, tag, path, level)
    local meta = getmetatable(value)
    if type(value) == "table" and type(meta) == "table" and meta.__tostring and options.metatostring ~= false then
      value = tostring(value)
    end
    if type(value) ~= "table" then
      return tag .. plain(value, options)
    elseif paths[value] then
      links[#links + 1] = path .. space .. "=" .. space .. paths[value]
      return tag .. "nil"
    elseif level >= (options.maxlevel or huge) then
      return tag .. "{}"
    end
    paths[value] = path
    local items, keys, listed = {}, keys_of(value, options)
    for at, key in ipairs(keys) do
      if not is_ignored(key, value[key], options) then
        local step = is_name(key) and key or "[" .. write(key, "", path, level + 1) .. "]"
        local inner_path = options.name and path .. (is_name(key) and "." or "") .. step or ""
        local is_listed = at <= listed and at == #items + 1
        items[#items + 1] = write(value[key], is_listed and "" or step .. space .. "=" .. space, inner_path, level + 1)
      end
    end
    -- Without a name nothing can link to a table, so only one that holds itself is left out.
    paths[value] = options.name and path or nil
    local inner = indent and #items > 0 and "\n" .. indent:rep(level + 1)
    local head, tail = "{" .. (inner or ""), indent and inner and "\n" .. indent:rep(level) .. "}" or "}"
    local body = concat(items, "," .. (inner or space))
    return options.custom and options.custom(tag, head, body, tail, level) or tag .. head .. body .. tail
  end

  local name = options.name
  if not name then
    return write(root, "", "", 0)
  end
  local separator = indent and "\n" or ";" .. space
  local text = write(root, name .. space .. "=" .. space, name, 0)
  links[#links + 1] = "return " .. name
  return "do local " .. text .. separator .. concat(links, separator) .. separator .. "end"
end

---@param defaults SerpentOptions
---@return fun(value: any, options: SerpentOptions?): string
local function with(defaults)
  return function(value, options)
    local merged = {}
    for _, source in ipairs({ defaults, options }) do
      for name, option in pairs(source) do
        merged[name] = option
      end
    end
    return serialize(value, merged)
  end
end

---@param text string
---@param options { safe: boolean? }? Unless `safe` is false, the text sees no globals.
---@return boolean? succeeded
---@return any value_or_message
local function deserialize(text, options)
  local globals = options and options.safe == false and _G or { math = { huge = huge } }
  local chunk, message = load("return " .. text, nil, "t", globals)
  if not chunk then
    chunk, message = load(text, nil, "t", globals)
  end
  if not chunk then
    return nil, message
  end
  return pcall(chunk)
end

return {
  serialize = with({}),
  dump = with({ name = "_", compact = true, numformat = "%.17g" }),
  line = with({ sortkeys = true }),
  block = with({ indent = "  ", sortkeys = true }),
  load = deserialize,
}
