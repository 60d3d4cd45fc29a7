-- Entries that wait for their hour: soonest first, and in the order of adding within one hour.

---@class Timetable
---@field entries table[] Each has an `id` and its hour, `at`.
---@field lastId integer

local timetable = {}

---@return Timetable
function timetable.new()
  return { entries = {}, lastId = 0 }
end

--- Gives the entry its id and hour, and announces it. An entry that no event can carry fails here, in its caller.
---@param list Timetable
---@param entry table
---@param inHours integer
---@param announce fun(entry: table)
---@return integer id
function timetable.add(list, entry, inHours, announce)
  local now = Services.time.now()
  if inHours < 1 or inHours > math.maxinteger - now then
    error("inHours must be at least 1, and not run past the end of the calendar", 0)
  end
  entry.id, entry.at = list.lastId + 1, now + math.floor(inHours)
  announce(entry)
  list.lastId = entry.id
  timetable.insert(list, entry)
  return entry.id
end

---@param list Timetable
---@param entry { id: integer, at: integer }
function timetable.insert(list, entry)
  local index = #list.entries
  while index > 0 and list.entries[index].at > entry.at do
    index = index - 1
  end
  table.insert(list.entries, index + 1, entry)
end

---@param list Timetable
---@param id integer
---@return boolean found
function timetable.remove(list, id)
  for index, entry in ipairs(list.entries) do
    if entry.id == id then
      table.remove(list.entries, index)
      return true
    end
  end
  return false
end

--- Takes out the entries whose hour has come.
---@param list Timetable
---@return table[] due
---@return integer now
function timetable.takeDue(list)
  local due, waiting = {}, {}
  local now = list.entries[1] and Services.time.now() or 0
  for _, entry in ipairs(list.entries) do
    table.insert(entry.at <= now and due or waiting, entry)
  end
  list.entries = waiting
  return due, now
end

return timetable
