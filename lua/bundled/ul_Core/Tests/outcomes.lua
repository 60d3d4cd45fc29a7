local outcomes = Services.outcomes

test("results follow their weights", function()
  local seen = { win = 0, lose = 0, never = 0 }
  for _ = 1, 2000 do
    local result = outcomes.roll("duel", { win = 3, lose = 1, never = 0 })
    seen[result] = seen[result] + 1
  end
  assert(math.abs(seen.win - 1500) < 100 and seen.never == 0)
  Test.equal(outcomes.odds({ win = 3, lose = 1 }), { win = 0.75, lose = 0.25 })
  Test.fails("add up", outcomes.roll, "duel", {})
  Test.fails("win", outcomes.roll, "duel", { win = -1, lose = 2 })
end)
