-- Does what BusModelTest tells it to, and prints what comes of it.
local handlers = { "first", "second" }

---@param steps table[]
function act(steps)
  for _, step in ipairs(steps) do
    if step.verb == "publish" then
      publish(step.topic, step)
    elseif step.verb == "retain" then
      publish_retained(step.topic, step)
    elseif step.verb == "subscribe" then
      subscribe(step.topic, handlers[step.handler])
    elseif step.verb == "unsubscribe" then
      unsubscribe(step.topic, handlers[step.handler])
    elseif step.verb == "call" then
      print("call", step.id, (pcall(call_service, step.mod .. ".act", step.steps)))
    else
      error("planned")
    end
  end
end

---@param event table
function first(event)
  print("got", event.id, 1)
  act(event.steps)
  event.id, event.steps = "spoilt", {}
end

---@param event table
function second(event)
  print("got", event.id, 2)
  act(event.steps)
end

for _, mod in ipairs({ "m0", "m1", "m2", "m3" }) do
  pcall(provide, mod .. ".act", "act")
end
