-- A provider: the contract in Services/ names Health.service as the table that holds its functions.
-- The runtime has checked the arguments by the time that they arrive here.

Health = Health or { patients = {} }
Health.service = {}

---@param who person
---@return integer? index
local function find(who)
  for index, patient in ipairs(Health.patients) do
    if patient.who.id == who.id then
      return index
    end
  end
end

---@param who person
---@param severity integer
function Health.service.bruise(who, severity)
  Health.patients[find(who) or #Health.patients + 1] = { who = who, hoursLeft = severity }
  publish("injuries.hurt", { who = who, severity = severity })
end

---@param who person
---@return boolean
function Health.service.isHurt(who)
  return find(who) ~= nil
end

---@param who person
function Health.service.treat(who)
  local index = find(who)
  if index then
    table.remove(Health.patients, index)
    publish("injuries.healed", who)
  end
end

-- A second of the run is an hour in the harbour.
---@param dt number
function frame(_, dt)
  for index = #Health.patients, 1, -1 do
    local patient = Health.patients[index]
    patient.hoursLeft = patient.hoursLeft - dt
    if patient.hoursLeft <= 0 then
      Health.service.treat(patient.who)
    end
  end
end
