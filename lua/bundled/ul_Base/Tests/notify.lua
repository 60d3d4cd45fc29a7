test("a notice is printed, published and kept", function()
  local notices = { { level = "alert", text = "Fire!" } }
  Test.equal(Json.encode(Services.notify.recent()), "[]")
  Services.notify.post("Fire!", "alert")
  Test.fails("level", Services.notify.post, "Psst.", "whisper")
  Test.equal(Test.printed(), { "Alert: Fire!" })
  Test.equal(Test.events("notify.posted"), notices)
  Test.equal(Services.notify.recent(), notices)
end)
