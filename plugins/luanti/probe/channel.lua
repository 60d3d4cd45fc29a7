-- The probe's line to Mortise. Messages go through the engine's log, which keeps them in order with the engine's own.
-- Commands come through a pipe in the world's folder, so waiting for one costs nothing.

---@type Probe
local probe = ...
local log, open = core.log, io.open
local folder = core.get_worldpath() .. "/mortise/"

---@class Channel
local channel = {}

---@param text string A JSON object.
function channel.send_json(text)
  log("<mortise>" .. text .. "</mortise>")
end

---@param message table
function channel.send(message)
  channel.send_json(probe.json.encode(message))
end

---@type file*?
local commands

---Waits for the next command. Gives nil once Mortise has gone.
---@return string?
function channel.receive()
  commands = commands or assert(open(folder .. "commands"))
  local line = commands:read("*l")
  -- Windows has no pipes in folders, so there it is a plain file that grows.
  while not line and DIR_DELIM ~= "/" do
    line = commands:read("*l")
  end
  return line
end

---The text that comes with an `eval` command.
---@return string
function channel.read_code()
  local file = assert(open(folder .. "code", "rb"))
  local code = file:read("*a")
  file:close()
  return code
end

local running = assert(open(folder .. "running", "wb"))
running:setvbuf("no")

---Leaves word of the callback that is running, which Mortise reads if that never returns.
---@param line string
function channel.note_running(line)
  running:seek("set")
  running:write(line)
end

return channel
