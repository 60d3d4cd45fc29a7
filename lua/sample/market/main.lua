-- A named service is the light way to be called: any mod, in any language, may call it without declaring it.

local PRICES = { herring = 2, mackerel = 3, cod = 5 }

Market = Market or { stormy = false }

function init()
  provide("market.sell", "Market.sell")
  subscribe("weather.changed", "Market.on_weather")
end

---@param sky { kind: string }
function Market.on_weather(sky)
  Market.stormy = sky.kind == "storm"
end

---@param offer { fish: string, crates: integer }
---@return integer coins
function Market.sell(offer)
  -- An error goes to the caller, and the market stays open.
  local price = PRICES[offer.fish] or error("nobody here buys " .. tostring(offer.fish))
  return offer.crates * price * (Market.stormy and 2 or 1)
end
