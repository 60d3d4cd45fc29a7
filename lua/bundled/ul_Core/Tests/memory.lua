local memory, ANN = Services.memory, { id = 1 }

test("a memory halves each day, can be refreshed, and goes in the end", { fake = { time = { now = 0 } } }, function()
  memory.remember(ANN, "the fire")
  memory.remember(ANN, "a joke", 0.25)
  memory.remember(ANN, "a debt", 0.5)
  memory.forget(ANN, "a debt")
  Test.fakes.time.now = 24
  Test.equal({ memory.strength(ANN, "the fire"), memory.strength(ANN, "a joke"), memory.strength(ANN, "a debt") },
    { 0.5, 0.125, 0 })
  memory.remember(ANN, "a joke", 0.5)
  Test.equal({ memory.recall(ANN)[1].fact, memory.recall(ANN)[1].strength, #memory.recall(ANN) },
    { "a joke", 0.625, 2 })
  Test.fakes.time.now = 120
  Test.equal(memory.recall(ANN), {})
  Test.fails("strength", memory.remember, ANN, "too much", 2)
end)
