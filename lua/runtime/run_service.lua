-- What calls a mod's functions each frame.
---@type Runtime.Vm
local vm = ...

local priorities = { First = 0, Input = 100, Camera = 200, Character = 300, Last = 2000 }

---@param host Runtime.Host
---@param globals table
return function(host, globals)
  local bindings = {}

  local function connect(_, callback)
    if type(callback) ~= "function" then
      vm.raise(vm.message("callItAs", "RunService.Heartbeat:Connect(function)"))
    end
    local id = host.connect(nil, callback)
    local connection = { Connected = true }
    function connection.Disconnect()
      connection.Connected = false
      host.disconnect(nil, id)
    end
    return connection
  end

  local function unbind(_, name)
    if type(name) ~= "string" then
      vm.raise(vm.message("callItAs", "RunService:UnbindFromRenderStep(name)"))
    elseif bindings[name] then
      host.disconnect(bindings[name].priority, bindings[name].id)
      bindings[name] = nil
    end
  end

  local function bind(_, name, priority, callback)
    if type(name) ~= "string" or type(priority) ~= "number" or priority ~= priority or type(callback) ~= "function" then
      vm.raise(vm.message("callItAs", "RunService:BindToRenderStep(name, priority, function)"))
    end
    unbind(nil, name)
    bindings[name] = { priority = priority, id = host.connect(priority, callback) }
  end

  globals.RunService = { Heartbeat = { Connect = connect }, BindToRenderStep = bind, UnbindFromRenderStep = unbind }
  globals.Enum = { RenderPriority = {} }
  for name, value in next, priorities do
    globals.Enum.RenderPriority[name] = { Name = name, Value = value }
  end
end
