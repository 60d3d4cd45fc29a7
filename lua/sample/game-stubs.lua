-- The part of a game's own API that these mods use. Every Lua mod sees what this file defines,
-- and the checks treat it as built in.

Sound = {}

--- There is nothing to play it on, so the sound is printed.
---@param name string
function Sound.play(name)
  print("(" .. name .. ")")
end
