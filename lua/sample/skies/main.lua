-- Two kinds of event. State ("it is raining") is published retained; what happens ("lightning struck") is not.

local SECONDS_PER_SKY = 2.5
local SECONDS_PER_STRIKE = 1.1
local PLACES = { "the old pier", "the chapel spire", "the open sea" }
local FORECAST = {
  { kind = "clear", wind = 6 },
  { kind = "rain", wind = 18 },
  { kind = "storm", wind = 44 },
  { kind = "clear", wind = 9 },
  { kind = "fog", wind = 2 },
}

-- Globals outlive a hot reload and locals do not, so what must last lives in a global table.
Skies = Skies or { turn = 1, nextStrike = 0 }
Skies.service = {}

---@return { kind: string, wind: integer }
function Skies.service.current()
  local sky = FORECAST[(Skies.turn - 1) % #FORECAST + 1]
  return { kind = sky.kind, wind = sky.wind }
end

---@param maxWind integer?
---@return boolean
function Skies.service.isSafeToSail(maxWind)
  return Skies.service.current().wind <= (maxWind or 25)
end

function init()
  publish_retained("weather.changed", Skies.service.current())
end

---@param t number
function frame(t)
  if t >= Skies.turn * SECONDS_PER_SKY then
    Skies.turn = Skies.turn + 1
    Skies.nextStrike = t + SECONDS_PER_STRIKE
    publish_retained("weather.changed", Skies.service.current())
  elseif t >= Skies.nextStrike and Skies.service.current().kind == "storm" then
    Skies.nextStrike = t + SECONDS_PER_STRIKE
    publish("weather.lightning", { place = PLACES[math.random(#PLACES)] })
  end
end
