-- "injuries.hurt" belongs to the service, so it comes from whichever mod is bound to it.

function init()
  subscribe("injuries.hurt", "on_hurt")
  subscribe("agenda.due", "on_due")
end

---@param injury { who: person, severity: integer }
function on_hurt(injury)
  if injury.severity >= 2 then
    Services.agenda.book(injury.who, "clinic.visit", 2)
  end
end

---@param appointment { who: person, what: string }
function on_due(appointment)
  if appointment.what == "clinic.visit" and Services.injuries.isHurt(appointment.who) then
    print("The doctor patches up " .. appointment.who.name .. ".")
    Services.injuries.treat(appointment.who)
  end
end
