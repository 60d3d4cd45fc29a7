-- The rival of basic_health: the same contract, other rules. Both mods load, and one is bound.
-- Choose this one in the studio, or try it for one run with `--prefer injuries=gritty_health`.

local WORST = 5

Wounds = Wounds or { severity = {} }
Wounds.service = {}

---@param who person
---@param severity integer
function Wounds.service.bruise(who, severity)
  local sum = math.min((Wounds.severity[who.id] or 0) + severity + 1, WORST)
  Wounds.severity[who.id] = sum
  publish("injuries.hurt", { who = who, severity = sum })
end

---@param who person
---@return boolean
function Wounds.service.isHurt(who)
  return Wounds.severity[who.id] ~= nil
end

---@param who person
function Wounds.service.treat(who)
  if Wounds.severity[who.id] then
    Wounds.severity[who.id] = nil
    publish("injuries.healed", who)
  end
end
