-- Notes what mods change in tables that outlive them, so that a reload can take it back.

---@class Runtime.Patch
---@field table table
---@field key any
---@field before any
---@field value any What it put there. Over a function, that is a relay to `target`.
---@field target? function Later mods wrap the relay, so this is how a wrapper is taken out from under theirs.
---@field owner Runtime.Host|string The mod that was loading, or else the source file of the function.
---@field isListItem? boolean Taking it out closes the gap.
---@field load? integer Which load of the mod made it.
---@field repeats? boolean Made by code that a hot reload runs again.

---@param patch Runtime.Patch
local function removeFromList(patch)
  for index = math.min(patch.key, rawlen(patch.table)), 1, -1 do
    if rawequal(rawget(patch.table, index), patch.value) then
      table.remove(patch.table, index)
      return
    end
  end
end

---@param a any
---@param b any
---@return boolean
local function same(a, b)
  return rawequal(a, b) or math.type(a) ~= nil and a ~= a and math.type(b) ~= nil and b ~= b
end

---@param isShared boolean Whether the tables are those of all mods.
---@return table
return function(isShared)
  local function list()
    return isShared and setmetatable({}, { __listsAllMods = true }) or {}
  end
  local journal = {}
  ---Each watched table's fields, as they were last seen.
  local seen = list()
  ---Oldest first.
  local patches = list() ---@type Runtime.Patch[]
  local byRelay = setmetatable({}, { __mode = "k", __listsAllMods = true }) ---@type table<any, Runtime.Patch>
  ---By mod id: wrappers that were undone under another mod's, whose place the mod's next code takes.
  local vacant = list() ---@type table<string, Runtime.Patch[]>

  local function set(watched, key, value)
    rawset(watched, key, value)
    if seen[watched] then
      seen[watched][key] = value
    end
  end

  ---Whether other mods' wrappers lie over this one.
  ---@param patch Runtime.Patch
  ---@return boolean
  local function isCovered(patch)
    local above = byRelay[rawget(patch.table, patch.key)]
    while above and not rawequal(above.before, patch.value) do
      above = byRelay[above.before]
    end
    return above ~= nil
  end

  local function note(watched, key, before, value, author)
    local source = type(value) == "function" and debug.getinfo(value, "S").source
    local owner = author.owner or source and source:find("^@") and source ~= "@game-stubs.lua" and source
    -- A mod that puts back what it wrapped has undone that itself.
    if not owner or byRelay[before] and rawequal(byRelay[before].before, value) then
      return set(watched, key, value)
    end
    local patch = { table = watched, key = key, before = before, value = value, owner = owner, load = author.load,
      repeats = author.repeats }
    patch.isListItem = before == nil and math.type(key) == "integer" and key > 0 and key <= rawlen(watched)
      and not debug.getmetatable(watched)
    if source and type(before) == "function" then
      patch.target, patch.value = value, function(...)
        return patch.target(...)
      end
      byRelay[patch.value] = patch
      -- A wrapper from an earlier load's `init` gives way when the mod wraps the same function again.
      local below = byRelay[before]
      while below do
        below.target = below.owner == owner and below.load ~= patch.load and below.before or below.target
        below = byRelay[below.before]
      end
    end
    patches[#patches + 1] = patch
    set(watched, key, patch.value)
  end

  ---@param watched table
  ---@param fields table A copy, which later changes are told from.
  function journal.watch(watched, fields)
    seen[watched] = fields
  end

  function journal.watchNone()
    seen = list()
  end

  ---Notes what has changed since the last time. Without an owner, only functions tell whose they are.
  ---@param author { owner: Runtime.Host?, load: integer?, repeats: boolean? }
  function journal.compare(author)
    for watched, fields in next, seen do
      for key, before in next, fields do
        if rawget(watched, key) == nil then
          note(watched, key, before, nil, author)
        end
      end
      for key, value in next, watched do
        if not rawequal(fields[key], value) and not same(fields[key], value) then
          note(watched, key, fields[key], value, author)
        end
      end
    end
  end

  ---Takes back the patches that `isDue` picks. A field that has changed since keeps its newer value.
  ---@param id string
  ---@param isDue fun(patch: Runtime.Patch): boolean
  function journal.undo(id, isDue)
    if not patches[1] then
      return
    end
    local due, kept = {}, list()
    for _, patch in ipairs(patches) do
      table.insert(isDue(patch) and due or kept, patch)
    end
    patches = kept
    for index = #due, 1, -1 do
      local patch = due[index]
      patch.target = patch.target and patch.before
      if patch.isListItem then
        removeFromList(patch)
        seen[patch.table] = seen[patch.table] and table.move(patch.table, 1, #patch.table + 1, 1, seen[patch.table])
      elseif same(rawget(patch.table, patch.key), patch.value) then
        set(patch.table, patch.key, patch.before)
      elseif patch.target and isCovered(patch) then
        vacant[id] = vacant[id] or {}
        table.insert(vacant[id], patch)
      else
        -- The mod that replaced the value must not bring it back when it is undone in turn.
        for _, later in ipairs(kept) do
          local isSameField = rawequal(later.table, patch.table) and rawequal(later.key, patch.key)
          if isSameField and same(later.before, patch.value) then
            later.before = patch.before
          end
        end
      end
    end
  end

  ---Lifts later mods' wrappers off the mod's vacant places, so that it wraps what it did at first.
  ---@param author { owner: Runtime.Host, load: integer, repeats: boolean }
  ---@return function? cover Puts them back.
  function journal.uncover(author)
    local id = author.owner.id
    if not vacant[id] then
      return nil
    end
    local lifted = {}
    for _, patch in ipairs(vacant[id]) do
      if isCovered(patch) then
        lifted[#lifted + 1] = { patch = patch, top = rawget(patch.table, patch.key) }
        set(patch.table, patch.key, patch.before)
      end
    end
    vacant[id] = lifted[1] and {}
    return lifted[1] and function()
      for _, place in ipairs(lifted) do
        local patch = place.patch
        local value = rawget(patch.table, patch.key)
        if type(value) == "function" and not rawequal(value, patch.before) then
          patch.target, patch.owner, patch.load, patch.repeats = value, author.owner, author.load, author.repeats
          patches[#patches + 1] = patch
        else
          table.insert(vacant[id], patch)
        end
        set(patch.table, patch.key, place.top)
      end
    end
  end

  return journal
end
