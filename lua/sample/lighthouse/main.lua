Lighthouse = Lighthouse or { lit = false }

function frame()
  local needed = Services.weather.current().kind ~= "clear"
  if needed ~= Lighthouse.lit then
    Lighthouse.lit = needed
    print(needed and "The lamp is lit." or "The lamp goes out.")
  end
end
