local ledger = Services.ledger

test("money moves or stays whole", function()
  ledger.deposit("ann", 10.0, "wages")
  Test.equal({ ledger.transfer("ann", "bob", 4), ledger.transfer("ann", "bob", 7), ledger.withdraw("bob", 1) },
    { true, false, true })
  Test.fails("at least 1", ledger.transfer, "ann", "bob", -5)
  Test.fails("different", ledger.transfer, "ann", "ann", 1)
  Test.fails("cannot hold", ledger.deposit, "ann", math.maxinteger)
  Test.fails("JSON", ledger.deposit, "ann", 1, "\xff")
  Test.equal({ ledger.balance("ann"), ledger.balance("bob"), ledger.balance("nobody") }, { 6, 3, 0 })
end)

test("the history is the ledger's own, and keeps the last 200", function()
  ledger.deposit("ann", 10)
  ledger.transfer("ann", "bob", 4, "rent")
  ledger.history("bob")[1].amount = 1000
  Test.equal(ledger.history("bob"), { { amount = 4, at = 8, from = "ann", to = "bob", reason = "rent" } })
  Test.equal(Json.encode(ledger.history("nobody")), "[]")
  for coins = 1, 250 do
    ledger.deposit("till", coins)
  end
  Test.equal({ #ledger.history("till"), ledger.history("till")[1].amount }, { 200, 51 })
end)
