-- A mod owns the names that start with its id, so this one may publish "tides.turned" and nobody else may.

local SECONDS_PER_TIDE = 6.2

Tides = Tides or { turns = 0 }

---@param t number
function frame(t)
  if t >= Tides.turns * SECONDS_PER_TIDE then
    Tides.turns = Tides.turns + 1
    publish_retained("tides.turned", Tides.turns % 2 == 1 and "high" or "low")
  end
end
