local time = Services.time

test("the calendar turns an hour a second", function()
  Test.step(61)
  Test.equal(time.now(), 9)
  Test.equal(Test.events("time.hour")[2], { day = 1, weekday = "Monday", hour = 9 })
  Test.equal(time.date(47), { day = 2, weekday = "Tuesday", hour = 23 })
end)

test("time skips forward, and can stand still", function()
  time.advance(161)
  time.setSpeed(0)
  Test.step(120)
  Test.equal(time.date(), { day = 8, weekday = "Monday", hour = 1 })
  Test.fails("negative", time.advance, -1)
  Test.fails("end of the calendar", time.advance, math.maxinteger)
  Test.fails("hoursPerSecond", time.setSpeed, -1)
end)
