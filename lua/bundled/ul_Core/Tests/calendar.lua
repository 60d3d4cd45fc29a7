local agenda, events, time = Services.agenda, Services.events, Services.time
local ANN = { id = "ann" }

local function timetable(topic)
  local lines = {}
  for index, entry in ipairs(Test.events(topic)) do
    lines[index] = (entry.what or entry.name) .. " " .. entry.at
  end
  return lines
end

test("appointments come due in order and once, even when time skips", function()
  agenda.book(ANN, "supper", 9)
  agenda.book(ANN, "lunch", 4)
  agenda.book({ id = "bob" }, "nap", 4)
  local dentist = agenda.book(ANN, "dentist", 1)
  Test.equal({ agenda.cancel(dentist), agenda.cancel(dentist) }, { true, false })
  Test.equal({ #agenda.upcoming(ANN), agenda.upcoming(ANN)[1].what }, { 2, "lunch" })
  Test.fails("inHours", agenda.book, ANN, "now", 0)
  Test.fails("JSON", agenda.book, ANN, "\xff", 1)
  time.advance(11)
  Test.step(70)
  Test.equal(timetable("agenda.due"), { "lunch 12", "nap 12", "supper 17" })
end)

test("a story event repeats until it is cancelled", function()
  Test.fails("everyHours", events.schedule, "spin", 1, 0)
  events.schedule("bell", 1, 3)
  events.schedule("comet", 1, math.maxinteger)
  Test.step(62)
  time.advance(10)
  Test.step(2)
  Test.equal(timetable("events.fired"), { "bell 9", "comet 9", "bell 12" })
  Test.equal(events.pending(), { { at = 21, everyHours = 3, id = 1, name = "bell" } })
  Test.equal(events.cancel(1), true)
  Test.equal(Json.encode(events.pending()), "[]")
end)
