-- `weather` is under MODULE_SERVICES, so it is always there. `injuries` is under MODULE_USES, so ask first.

local SECONDS_PER_TRIP = 1.7
local SKIPPER = { id = "ilse", name = "Ilse" }
local SHOALS = {
  high = { herring = 3, mackerel = 3, cod = 2 },
  low = { herring = 5, mackerel = 1 },
}

Fleet = Fleet or { trips = 0, tide = "high" }

function init()
  subscribe("tides.turned", "Fleet.on_tide")
end

---@param tide string
function Fleet.on_tide(tide)
  Fleet.tide = tide
end

local function sail()
  if not Services.weather.isSafeToSail() then
    print(SKIPPER.name .. " turns back from the storm.")
    if Services.has("injuries") then
      Services.injuries.bruise(SKIPPER, 1)
    end
    return
  end
  local catch = { fish = Services.outcomes.roll("fishing.net", SHOALS[Fleet.tide]), crates = math.random(2, 9) }
  catch.coins = call_service("market.sell", catch)
  publish("fishing.landed", catch)
end

---@param t number
function frame(t)
  if t >= (Fleet.trips + 1) * SECONDS_PER_TRIP then
    Fleet.trips = Fleet.trips + 1
    sail()
  end
end
