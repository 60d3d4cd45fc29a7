function init()
  subscribe("weather.changed", "on_weather")
end

---@param sky { kind: string }
function on_weather(sky)
  print(sky.kind == "clear" and "The lamp is out." or "The lamp is lit.")
end
