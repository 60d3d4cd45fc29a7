-- This mod names the services that it needs, never the mods that render them.

Tavern = Tavern or { rounds = 0 }

function init()
  Tavern.keeper = Services.people.generate({ name = "Odile", job = "innkeeper" })
  Services.people.generate({ job = "docker" })
  Services.people.generate({ job = "docker" })
  subscribe("fishing.landed", "Tavern.on_catch")
end

-- Every catch buys a round, and every second round ends badly.
function Tavern.on_catch()
  Tavern.rounds = Tavern.rounds + 1
  if Tavern.rounds % 2 == 1 then
    local dockers = Services.people.find({ job = "docker" })
    local loser = dockers[math.random(#dockers)]
    print(loser.name .. " loses an argument about the size of a cod.")
    Scenes.play("brawl", { loser = loser, onlooker = Tavern.keeper })
  end
end
