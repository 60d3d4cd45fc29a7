-- Start here. Change a sentence and save the file while the mods run: the next event uses the new code.

function init()
  print("Good morning, Gull Harbour.")
  -- A handler is named, not passed, so that the subscription survives a reload.
  subscribe("weather.changed", "on_weather")
end

---@param sky { kind: string }
function on_weather(sky)
  if sky.kind == "storm" then
    print("Bring the washing in!")
  end
end
