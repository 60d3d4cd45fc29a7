-- Two kinds of event. State ("it is raining") is published retained; what happens ("lightning struck") is not.

local PLACES = { "the old pier", "the chapel spire", "the open sea" }
-- The sky changes at these hours, every day.
local FORECAST = {
  [6] = { kind = "clear", wind = 6 },
  [11] = { kind = "rain", wind = 18 },
  [13] = { kind = "storm", wind = 44 },
  [16] = { kind = "clear", wind = 9 },
  [21] = { kind = "fog", wind = 2 },
}

-- Globals outlive a hot reload and locals do not, so what must last lives in a global table.
Skies = Skies or { sky = FORECAST[6] }
Skies.service = {}

---@return { kind: string, wind: integer }
function Skies.service.current()
  return { kind = Skies.sky.kind, wind = Skies.sky.wind }
end

---@param maxWind integer?
---@return boolean
function Skies.service.isSafeToSail(maxWind)
  return Skies.sky.wind <= (maxWind or 25)
end

function init()
  publish_retained("weather.changed", Skies.sky)
  -- `time` comes with Mortise, as a stand-in for the game's. One second of the run is one hour.
  subscribe("time.hour", "Skies.on_hour")
end

---@param date { hour: integer }
function Skies.on_hour(date)
  if FORECAST[date.hour] then
    Skies.sky = FORECAST[date.hour]
    publish_retained("weather.changed", Skies.sky)
  elseif Skies.sky.kind == "storm" then
    publish("weather.lightning", { place = PLACES[math.random(#PLACES)] })
  end
end
