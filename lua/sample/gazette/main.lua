-- `require` reaches the files of this mod only. Other mods are reached through services and events.
local headlines = require("headlines")

function init()
  subscribe("fishing.landed", "on_catch")
  subscribe("weather.lightning", "on_lightning")
  subscribe("events.fired", "on_story_event")
  Services.events.schedule("gazette.column", 4, 5)
end

---@param catch { fish: string, crates: integer, coins: integer }
function on_catch(catch)
  print(headlines.catch(catch))
end

---@param strike { place: string }
function on_lightning(strike)
  print(headlines.lightning(strike.place))
end

---@param event { name: string }
function on_story_event(event)
  if event.name == "gazette.column" and Services.has("rumours") then
    print(headlines.rumour(Services.rumours.hottest()))
  end
end
