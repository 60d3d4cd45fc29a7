local KEPT = 20
local PREFIXES = { info = "", warning = "Warning: ", alert = "Alert: " }

Notify = Notify or { notices = {} }
Notify.service = {}

---@param text string
---@param level string?
function Notify.service.post(text, level)
  local notice = { text = text, level = level or "info" }
  local prefix = PREFIXES[notice.level] or error("level must be info, warning or alert", 0)
  publish("notify.posted", notice)
  print(prefix .. text)
  table.insert(Notify.notices, notice)
  if #Notify.notices > KEPT then
    table.remove(Notify.notices, 1)
  end
end

---@return { text: string, level: string }[]
function Notify.service.recent()
  local notices = Json.array()
  for index, notice in ipairs(Notify.notices) do
    notices[index] = { text = notice.text, level = notice.level }
  end
  return notices
end
