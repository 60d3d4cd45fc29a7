-- "injuries.hurt" belongs to the service, so it comes from whichever mod is bound to it.

local SECONDS_PER_PATIENT = 1.5

Clinic = Clinic or { waiting = {}, busyFor = 0 }

function init()
  subscribe("injuries.hurt", "Clinic.on_hurt")
end

---@param injury { who: person, severity: integer }
function Clinic.on_hurt(injury)
  if injury.severity >= 2 then
    table.insert(Clinic.waiting, injury.who)
  end
end

---@param dt number
function frame(_, dt)
  Clinic.busyFor = #Clinic.waiting > 0 and Clinic.busyFor + dt or 0
  if Clinic.busyFor >= SECONDS_PER_PATIENT then
    Clinic.busyFor = 0
    local patient = table.remove(Clinic.waiting, 1)
    print("The doctor patches up " .. patient.name .. ".")
    Services.injuries.treat(patient)
  end
end
