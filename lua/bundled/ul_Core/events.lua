local records = require("lib.records")
local timetable = require("lib.timetable")

Events = Events or { timetable = timetable.new() }
Events.service = {}

---@param name string
---@param inHours integer
---@param everyHours integer?
---@return integer id
function Events.service.schedule(name, inHours, everyHours)
  if everyHours and everyHours < 1 then
    error("everyHours must be at least 1", 0)
  end
  local entry = { name = name, everyHours = everyHours and math.floor(everyHours) }
  return timetable.add(Events.timetable, entry, inHours, function(event)
    publish("events.scheduled", event)
  end)
end

---@param id integer
---@return boolean
function Events.service.cancel(id)
  return timetable.remove(Events.timetable, id)
end

---@return table[]
function Events.service.pending()
  return records.select(Events.timetable.entries)
end

function Events.announceDue()
  local due, now = timetable.takeDue(Events.timetable)
  for _, event in ipairs(due) do
    publish("events.fired", event)
    if event.everyHours then
      event.at = now + event.everyHours - (now - event.at) % event.everyHours
      -- It wraps round when the next turn lies past the end of the calendar.
      if event.at > now then
        timetable.insert(Events.timetable, event)
      end
    end
  end
end
