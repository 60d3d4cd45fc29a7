-- A named service is the light way to be called: any mod, in any language, may call it without declaring it.

local PRICES = { herring = 2, mackerel = 3, cod = 5 }

function init()
  provide("market.sell", "sell")
end

---@param offer { fish: string, crates: integer }
---@return integer coins
function sell(offer)
  -- An error goes to the caller, and the market stays open.
  local price = PRICES[offer.fish] or error("nobody here buys " .. tostring(offer.fish))
  local coins = offer.crates * price
  Services.ledger.deposit("fleet", coins, offer.fish)
  return coins
end
