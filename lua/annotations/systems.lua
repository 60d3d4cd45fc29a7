---@meta
-- Systems, and what steps them.

---Holds systems and the state of their hooks.
---@class Loop
Loop = {}

---A loop apart from the mod's own.
---@return Loop
function Loop.new() end

---Makes a named function a system. Scheduling it again, as after a reload, keeps its state.
---@param system function
---@return fun(...) step Runs the system once.
---@return fun() evict Cleans up every hook and retires the system.
function Loop:scheduleSystem(system) end

---The mod's own loop, which is kept across reloads.
---@type Loop
loop = nil

---@class Connection
---@field Connected boolean
local Connection = {}

---Stops the calls.
function Connection:Disconnect() end

RunService = {}

---Fires at the end of each frame.
RunService.Heartbeat = {}

---Calls `callback` each frame, after every mod's `frame`.
---@param callback fun(dt: number)
---@return Connection
function RunService.Heartbeat:Connect(callback) end

---Calls `callback` each frame, before any mod's `frame`, lowest priority first. Binding a name again replaces it.
---@param name string
---@param priority number
---@param callback fun(dt: number)
function RunService:BindToRenderStep(name, priority, callback) end

---Removes one of this mod's bindings.
---@param name string
function RunService:UnbindFromRenderStep(name) end

Enum = {}

---The usual priorities of render-step bindings.
Enum.RenderPriority = {
  First = { Name = "First", Value = 0 },
  Input = { Name = "Input", Value = 100 },
  Camera = { Name = "Camera", Value = 200 },
  Character = { Name = "Character", Value = 300 },
  Last = { Name = "Last", Value = 2000 },
}

---Runs `callback` once: before the next reload, or when the mod is unloaded. The newest runs first.
---@param callback fun()
function defineCleanupCallback(callback) end
