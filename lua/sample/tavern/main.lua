-- This mod names the service that it needs, never the mod that renders it.

local REGULARS = { { id = "bram", name = "Bram" }, { id = "odile", name = "Odile" } }

Tavern = Tavern or { rounds = 0 }

function init()
  subscribe("fishing.landed", "Tavern.on_catch")
end

-- Every catch buys a round, and every second round ends badly.
function Tavern.on_catch()
  Tavern.rounds = Tavern.rounds + 1
  local loser = REGULARS[math.random(#REGULARS)]
  if Tavern.rounds % 2 == 0 and not Services.injuries.isHurt(loser) then
    print(loser.name .. " loses an argument about the size of a cod.")
    Services.injuries.bruise(loser, 3)
  end
end
