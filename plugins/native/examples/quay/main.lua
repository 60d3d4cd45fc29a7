-- Nothing here shows that `ferry` and `tides` are written in C++.

function init()
  provide("quay.berth", "find_berth")
  subscribe("ferry.docked", "on_docked")
  subscribe("tides.turned", "on_tide")
end

function loaded()
  local party = { name = "Ada", bags = { 12.5, 4 } }
  print("The fare is " .. call_service("ferry.fare", party))
  publish("quay.waiting", party)
end

---@param ship { draught: number }
---@return string
function find_berth(ship)
  return Services.tides.level(6) > ship.draught and "the inner steps" or "the long pier"
end

---@param arrival { berth: string, passengers: string[] }
function on_docked(arrival)
  print(("The ferry is at %s with %s"):format(arrival.berth, table.concat(arrival.passengers, ", ")))
end

---@param tide { rising: boolean }
function on_tide(tide)
  print(tide.rising and "The tide is coming in" or "The tide is going out")
end
