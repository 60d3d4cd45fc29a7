function init()
  subscribe("time.hour", "on_hour")
end

function on_hour()
  Agenda.announceDue()
  Events.announceDue()
end
