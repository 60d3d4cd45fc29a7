local people, phone, witness = Services.people, Services.phone, Services.witness
local ANN, BOB = { id = 1, name = "Ann" }, { id = 2, name = "Bob" }

test("people are generated, and found by their traits", function()
  local ann = people.generate({ name = "Ann", job = "smith" })
  local bob = people.generate({ name = "Bob", job = "smith", age = 12 })
  local stranger = people.generate()
  Test.equal({ ann.id, bob.age }, { 1, 12 })
  assert(stranger.name:match("^%u%l+ %u%l+$") and stranger.age >= 18)
  ann.job = "thief"
  Test.equal({ #people.find(), #people.find({ job = "smith" }), #people.find({ id = 2, age = 3 }) }, { 3, 2, 0 })
  Test.equal(people.find({ id = 2 })[1].name, "Bob")
  Test.fails("id", people.generate, { id = 7 })
  Test.fails("pets", people.generate, { pets = {} })
end)

test("messages go only between contacts", function()
  Test.equal(phone.send(ANN, BOB, "hello?"), false)
  phone.addContact(ANN, BOB)
  phone.addContact(ANN, BOB)
  Test.equal(phone.send({ id = 1, name = "Ann", wave = print }, BOB, "hello"), true)
  Test.equal({ phone.send(BOB, ANN, "who is this"), #phone.contacts(ANN) }, { true, 1 })
  Test.equal(phone.inbox(BOB), { { at = 8, from = ANN, to = BOB, text = "hello" } })
end)

test("witnesses know who did what", function()
  witness.record(BOB, ANN, "stole")
  witness.record(BOB, ANN, "ran")
  witness.record({ id = 3 }, ANN, "ran")
  Test.equal({ #witness.whoSaw(ANN), #witness.whoSaw(ANN, "stole"), #witness.whoSaw(BOB) }, { 2, 1, 0 })
  Test.equal(witness.seenBy(BOB)[2].deed, "ran")
end)
