local random = Services.random

test("a stream is SplitMix64, and no other disturbs it", function()
  random.seed("known", 0)
  local first = random.int("known", math.mininteger, math.maxinteger) - math.mininteger
  random.number("another")
  local second = random.int("known", math.mininteger, math.maxinteger) - math.mininteger
  Test.equal(("%x %x"):format(first, second), "e220a8397b1dcdaf 6e789e6aa1b965f4")
  assert(random.number("x") ~= random.number("y"))
end)

test("draws cover their range evenly", function()
  random.seed("dice", 1)
  random.seed("coin", 1)
  local faces, heads = { 0, 0, 0 }, 0
  for _ = 1, 3000 do
    local face = random.int("dice", 1, 3)
    faces[face] = faces[face] + 1
    heads = heads + (random.chance("coin", 0.25) and 1 or 0)
  end
  assert(math.min(table.unpack(faces)) > 900 and math.abs(heads - 750) < 100)
end)

test("a range or a list may be small", function()
  Test.equal({ random.int("x", 4.0, 4), random.pick("x", { "only" }), random.pick("x", {}) }, { 4, "only" })
  Test.fails("low", random.int, "x", 2, 1)
end)
