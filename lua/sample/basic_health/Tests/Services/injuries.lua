-- The contract's own tests. Every provider of `injuries` must pass them, so they also run against gritty_health.

local ANN = { id = "ann", name = "Ann" }

test("a bruise hurts one person, and is announced", function()
  Services.injuries.bruise(ANN, 2)
  Test.equal({ Services.injuries.isHurt(ANN), Services.injuries.isHurt({ id = "bob" }) }, { true, false })
  Test.equal(Test.events("injuries.hurt")[1].who, ANN)
end)

test("treatment heals at once, and does nothing to the healthy", function()
  Services.injuries.bruise(ANN, 5)
  Services.injuries.treat(ANN)
  Services.injuries.treat(ANN)
  Test.equal(Services.injuries.isHurt(ANN), false)
  Test.equal(Test.events("injuries.healed"), { ANN })
end)
