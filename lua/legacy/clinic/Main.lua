local health = Health
local patient = { id = 1, name = "Ada" }

function loaded()
  if health.isHurt(patient) then
    print(health.heal(patient, "a bandage"))
  end
end

-- A field cannot cross a service, so extracting lists this line and leaves it.
function describeScale()
  return "Wounds go up to " .. Health.worst
end
