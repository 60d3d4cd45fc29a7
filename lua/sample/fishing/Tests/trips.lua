-- A fake stands in for a provider, so these tests choose the weather.

local ONE_TRIP = 110

test("a calm day's catch is sold", {
  fake = { weather = { isSafeToSail = true }, outcomes = { roll = "cod" } },
}, function()
  Test.step(ONE_TRIP)
  local catch = Test.events("fishing.landed")[1]
  Test.equal({ catch.fish, catch.coins }, { "cod", catch.crates * 5 })
end)

test("a storm bruises the skipper", { fake = { weather = { isSafeToSail = false }, injuries = {} } }, function()
  Test.step(ONE_TRIP)
  Test.equal(Test.calls("injuries.bruise")[1].args, { who = { id = "ilse", name = "Ilse" }, severity = 1 })
  Test.equal(Test.events("fishing.landed"), {})
end)

test("with no health mod she only turns back", {
  fake = { weather = { isSafeToSail = false } },
  without = { "injuries" },
}, function()
  Test.step(ONE_TRIP)
  Test.equal(Test.printed(), { "Ilse turns back from the storm." })
end)
