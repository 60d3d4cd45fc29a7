local WEEKDAYS = { "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday" }
local FASTEST = 10000
-- Sixty steps of 1/60 add up to a little under 1.
local TOLERANCE = 1e-9

Time = Time or { hours = 8, fraction = 0, speed = 1 }
Time.service = {}

---@return integer
function Time.service.now()
  return Time.hours
end

---@param at integer?
---@return { day: integer, weekday: string, hour: integer }
function Time.service.date(at)
  local hours = math.floor(at or Time.hours)
  local days = hours // 24
  return { day = days + 1, weekday = WEEKDAYS[days % 7 + 1], hour = hours % 24 }
end

---@param hours integer
function Time.service.advance(hours)
  if hours < 0 or hours > math.maxinteger - Time.hours then
    error("hours must not be negative, nor run past the end of the calendar", 0)
  end
  if hours > 0 then
    Time.hours = Time.hours + math.floor(hours)
    publish_retained("time.hour", Time.service.date())
  end
end

---@param hoursPerSecond number
function Time.service.setSpeed(hoursPerSecond)
  local inRange = hoursPerSecond >= 0 and hoursPerSecond <= FASTEST
  if not inRange then
    error("hoursPerSecond must be from 0 to " .. FASTEST, 0)
  end
  Time.speed = hoursPerSecond
end

function init()
  publish_retained("time.hour", Time.service.date())
end

---@param dt number
function frame(_, dt)
  Time.fraction = Time.fraction + dt * Time.speed
  local hours = math.floor(Time.fraction + TOLERANCE)
  if hours > 0 then
    Time.fraction = Time.fraction - hours
    Time.service.advance(hours)
  end
end
