local records = require("lib.records")
local timetable = require("lib.timetable")

Agenda = Agenda or { timetable = timetable.new() }
Agenda.service = {}

---@param who person
---@param what string
---@param inHours integer
---@return integer id
function Agenda.service.book(who, what, inHours)
  return timetable.add(Agenda.timetable, { who = records.mention(who), what = what }, inHours, function(appointment)
    publish("agenda.booked", appointment)
  end)
end

---@param id integer
---@return boolean
function Agenda.service.cancel(id)
  return timetable.remove(Agenda.timetable, id)
end

---@param who person
---@return table[]
function Agenda.service.upcoming(who)
  return records.select(Agenda.timetable.entries, function(appointment)
    return appointment.who.id == who.id
  end)
end

function Agenda.announceDue()
  for _, appointment in ipairs((timetable.takeDue(Agenda.timetable))) do
    publish("agenda.due", appointment)
  end
end
