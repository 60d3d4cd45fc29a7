local guest = { id = 1, name = "Ada" }

function init()
  if Game:isModEnabled("tavern_songs") then
    print("A song starts a brawl")
  end
  if Game:isModEnabled("health") then
    Health:hurt(guest, 3)
  end
  if Health and Health.isHurt(guest) then
    print(guest.name .. " limps home")
  end
end
