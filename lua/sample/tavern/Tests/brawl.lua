local CAST = { loser = { id = 1, name = "Bram" }, onlooker = { id = 2, name = "Odile" } }

test("every second round ends in a brawl", { fake = { injuries = {} } }, function()
  for _ = 1, 4 do
    Test.publish("fishing.landed", { fish = "cod" })
  end
  Test.step()
  Test.equal(Test.eval("Tavern.rounds"), 4)
  Test.equal(#Test.calls("injuries.bruise"), 2)
end)

test("the brawl plays with nobody to witness it", { without = { "witness" } }, function()
  Scenes.play("brawl", CAST)
  Test.equal(Test.calls("injuries.bruise")[1].args.severity, 3)
  Test.equal(Test.calls("witness.record"), {})
end)
