-- Keeps count of everybody's wounds.
Health = { wounds = {}, worst = 10 }

-- Wounds somebody.
---@param who person
---@param severity integer How badly, from 1 to 10.
function Health:hurt(who, severity)
  self.wounds[who.id] = math.min(self.worst, (self.wounds[who.id] or 0) + severity)
end

-- Whether somebody has a wound.
---@param who person
---@return boolean
function Health.isHurt(who)
  return Health.wounds[who.id] ~= nil
end

-- Closes all of somebody's wounds, and says with what.
function Health.heal(who, remedy)
  Health.wounds[who.id] = nil
  return who.name .. " is mended with " .. remedy
end
