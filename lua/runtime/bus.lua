-- Events, named services, contract services and JSON.
---@type Runtime.Vm
local vm = ...

---@param key any
---@return boolean
local function isPlainName(key)
  return type(key) == "string" and not key:find(".", 1, true)
end

---The first name, in byte order, by which a function is a global or a field of a global table.
---@param globals table
---@param wanted function
---@return string?
local function nameOf(globals, wanted)
  local first
  for name, value in next, globals do
    if rawequal(value, wanted) then
      first = isPlainName(name) and not (first and first < name) and name or first
    elseif type(value) == "table" and not rawequal(value, globals) and isPlainName(name) then
      for field, inner in next, value do
        if rawequal(inner, wanted) and isPlainName(field) and not (first and first < name .. "." .. field) then
          first = name .. "." .. field
        end
      end
    end
  end
  return first
end

---A table that makes each of its fields on first use.
---@param fields table
---@param make fun(key: string): any
---@return table
local function lazy(fields, make)
  return setmetatable(fields, { __index = function(_, key)
    if type(key) ~= "string" then
      return nil
    end
    fields[key] = make(key)
    return fields[key]
  end })
end

---@param host Runtime.Host
---@param globals table
return function(host, globals)
  local function byName(native)
    return function(topic, handler)
      local name = type(handler) == "function" and nameOf(globals, handler) or handler
      if type(name) ~= "string" then
        vm.raise(vm.message("unnamedHandler", host.id, topic))
      end
      native(topic, name)
    end
  end

  globals.subscribe = byName(host.subscribe)
  globals.unsubscribe = byName(host.unsubscribe)
  globals.provide = byName(host.provide)
  globals.publish = host.publish
  globals.publish_retained = host.publishRetained
  globals.call_service = host.callService
  globals.Json = { null = vm.null, array = vm.array, encode = vm.encode, decode = vm.decode }

  globals.Services = lazy({ has = host.has, provider = host.provider }, function(service)
    return lazy({}, function(name)
      return host.contractFunction(service, name)
    end)
  end)

  globals.Game = { isModEnabled = function(_, id)
    return host.loadPosition(id) >= 0
  end }
end
