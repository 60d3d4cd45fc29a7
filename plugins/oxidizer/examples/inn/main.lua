-- The whole bus from Lua, to and from the Rhai mod `bakery` and the Rust mod `mill`.

-- By frame. The second is more than the mill can grind.
local ORDERS = { [10] = 6, [30] = 40 }

Inn = Inn or { frames = 0 }

function init()
  provide("inn.guests", "Inn.guests")
  subscribe("bakery.sign", "Inn.on_sign")
  subscribe("bakery.baked", "Inn.on_baked")
  subscribe("mill.ground", "Inn.on_ground")
end

function loaded()
  print("a sack gives " .. call_service("mill.grind", { sacks = 1 }) .. " kg")
end

function frame()
  Inn.frames = Inn.frames + 1
  if ORDERS[Inn.frames] then
    publish("inn.order", { loaves = ORDERS[Inn.frames] })
  end
end

---@return string[]
function Inn.guests()
  return { "Ada", "Bram" }
end

---@param sign string
function Inn.on_sign(sign)
  print("the bakery's sign says " .. sign)
end

function Inn.on_baked()
  print("the bakery has " .. call_service("bakery.stock") .. " loaves")
end

---@param sacks integer
function Inn.on_ground(sacks)
  print("the mill has ground " .. sacks)
end
