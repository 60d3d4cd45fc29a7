-- Change the horn's interval while a storm blows, and save: the lamp stays lit, because hook state outlives a reload.

local HORN_SECONDS = 1.5

--- Any function that calls a hook is a hook.
---@return string kind
local function useSky()
  local sky = useMap("clear")
  for _, change in useEvent("weather.changed") do
    sky.value = change.kind
  end
  return sky.value
end

local function keepWatch()
  local sky = useSky()
  local lit = sky ~= "clear"
  if useChange({ lit }) then
    print(lit and "The lamp is lit." or "The lamp is out.")
  end
  -- A hook that is not reached loses its state, so each storm starts with a blast.
  if (sky == "storm" or sky == "fog") and useThrottle(HORN_SECONDS) then
    Sound.play("foghorn")
  end
end

local step = loop:scheduleSystem(keepWatch)
local connection = RunService.Heartbeat:Connect(step)

defineCleanupCallback(function()
  connection:Disconnect()
end)
