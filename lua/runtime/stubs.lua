-- Hands what game-stubs.lua defines to every other mod, and takes back what a mod did to it.
---@type Runtime.Vm
local vm = ...

local private = { init = true, loaded = true, frame = true, reload = true, unload = true, _G = true, Services = true }

---Every mod's load compares this many fields of the stubs' tables at most.
local mostWatchedFields = 10000

local newJournal = vm.include("patches")
local sharedJournal = newJournal(true)
---The simulated time at which that last looked for changes.
local comparedAt

local stubs = {}
---The stubs' globals, and the fields that they added to built-in tables such as `math`.
local exports = { globals = {}, fields = {} }
---Each mod's way of taking them, by its globals.
local importers = setmetatable({}, { __listsAllMods = true })

---@param source table
---@return table
local function copy(source)
  local result = {}
  for key, value in next, source do
    result[key] = value
  end
  return result
end

---The tables that the stubs' globals lead to, nearest first.
---@param globals table
---@return table[]
local function tablesOf(globals)
  local found, met, fields = { globals }, {}, 0
  local function add(value)
    if type(value) == "table" and not met[value] and not rawequal(rawget(value, "_G"), value) then
      met[value], found[#found + 1] = true, value
    end
  end
  local watched = {}
  for index, one in ipairs(found) do
    local count = 0
    for _ in next, one do
      count = count + 1
    end
    if index == 1 or fields + count <= mostWatchedFields then
      for _, value in next, one do
        add(value)
      end
      add(debug.getmetatable(one))
      fields, watched[#watched + 1] = fields + count, index > 1 and one or nil
    end
  end
  return watched
end

---@param new table
local function publish(new)
  exports = new
  sharedJournal.watchNone()
  for _, one in ipairs(tablesOf(new.globals)) do
    sharedJournal.watch(one, copy(one))
  end
  for _, import in next, importers do
    import()
  end
end

---@param globals table
---@param builtIn table
---@param pristine table<string, table> Copies of the built-in tables.
---@return table
local function collect(globals, builtIn, pristine)
  local found = { globals = {}, fields = {} }
  for name, value in next, globals do
    local isOwn = not rawequal(value, builtIn[name]) or name == "Game"
    if not private[name] and isOwn then
      found.globals[name] = value
    elseif not private[name] and pristine[name] then
      local fields = {}
      for key, field in next, value do
        fields[key] = not rawequal(field, pristine[name][key]) and field or nil
      end
      found.fields[name] = next(fields) and fields or nil
    end
  end
  local game = found.globals.Game
  if type(game) == "table" and rawget(game, "isModEnabled") == nil then
    rawset(game, "isModEnabled", pristine.Game.isModEnabled)
  end
  return found
end

---@param name any
---@return boolean
function stubs.defines(name)
  return name == "Game" or exports.globals[name] ~= nil
end

---Call it once the built-in globals are set.
---@param host Runtime.Host
---@param globals table
---@param files table
---@return table
function stubs.join(host, globals, files)
  local builtIn = copy(globals)
  ---For the mod's own tables that stand for the game: `Game`, and those that the stubs add fields to.
  ---Most mods need none.
  local ownJournal
  local isModEnabled, watchesGame = builtIn.Game.isModEnabled, false
  local loads = 0
  local imported = {}
  local given = {}

  function given.valueOf(name)
    if imported[name] == nil then
      return builtIn[name]
    end
    return imported[name]
  end

  local function import()
    local names = copy(imported)
    for name in next, exports.globals do
      names[name] = true
    end
    for name in next, names do
      local isUntouched = rawequal(rawget(globals, name), given.valueOf(name))
      imported[name] = exports.globals[name]
      if isUntouched then
        rawset(globals, name, given.valueOf(name))
      end
    end
    for name, fields in next, exports.fields do
      for key, value in next, fields do
        rawset(builtIn[name], key, value)
      end
      ownJournal = ownJournal or newJournal(false)
      ownJournal.watch(builtIn[name], copy(builtIn[name]))
    end
  end

  ---Changes since the last load were made in frames and handlers.
  local function catchUp()
    comparedAt = host.clock()
    sharedJournal.compare({})
  end

  if host.isStubs then
    local pristine = {}
    for name, value in next, builtIn do
      pristine[name] = type(value) == "table" and copy(value) or nil
    end
    function given.record(_, work, ...)
      catchUp()
      work(...)
      publish(collect(globals, builtIn, pristine))
    end
    function given.beginLoad() end
    function given.leave()
      publish({ globals = {}, fields = {} })
    end
    return given
  end

  importers[globals] = import
  import()

  local recording = { __close = function(author)
    if author.cover then
      author.cover()
    end
    sharedJournal.compare(author)
    local game = builtIn.Game
    if not watchesGame and (rawget(game, "isModEnabled") ~= isModEnabled or next(game, (next(game)))) then
      ownJournal, watchesGame = ownJournal or newJournal(false), true
      ownJournal.watch(game, { isModEnabled = isModEnabled })
    end
    if ownJournal then
      ownJournal.compare(author)
    end
  end }

  ---Runs one step of the mod's load, and notes what it changes.
  ---@param repeats boolean Whether a hot reload runs this step again.
  ---@param work function
  ---@param ... any
  function given.record(repeats, work, ...)
    if comparedAt ~= host.clock() then
      catchUp()
    end
    local author = { owner = host, load = loads, repeats = repeats, cover = nil }
    author.cover = sharedJournal.uncover(author)
    local _ <close> = setmetatable(author, recording)
    work(...)
  end

  ---A table that the mod added stays, as its globals do: it may hold the mod's state.
  ---@param patch Runtime.Patch
  ---@return boolean
  local function isRepeated(patch)
    local isNewTable = patch.before == nil and type(patch.value) == "table" and not patch.isListItem
    return patch.owner == host and patch.repeats == true and not isNewTable
  end

  function given.beginLoad()
    loads = loads + 1
    if loads > 1 then
      catchUp()
      sharedJournal.undo(host.id, isRepeated)
      if ownJournal then
        ownJournal.undo(host.id, isRepeated)
      end
    end
  end

  function given.leave()
    importers[globals] = nil
    sharedJournal.compare({})
    sharedJournal.undo(host.id, function(patch)
      return patch.owner == host or type(patch.owner) == "string" and files.has(patch.owner)
    end)
  end
  return given
end

return stubs
