---@meta
-- Events, named services and JSON values.

---A JSON value: nil, a boolean, a finite number, UTF-8 text, a list, or a table with string keys.
---@alias Json.Value any

---A global function or a field of a global table, or its name, such as `"Sea.on_tide"`.
---The name is looked up at each use, so the handler survives a reload.
---@alias Handler string|function

-- These types tell Mortise what a string names.
---@alias SubscribedTopic string
---@alias PublishedTopic string
---@alias TopicName string
---@alias ProvidedName string
---@alias CalledName string
---@alias ServiceName string
---@alias ServiceId string
---@alias ModId string
---@alias ModulePath string
---@alias Callee function

---Calls `handler` with each value published on `topic`. A retained value arrives right away.
---@param topic SubscribedTopic
---@param handler Handler
function subscribe(topic, handler) end

---Ends a subscription at once.
---@param topic TopicName
---@param handler Handler
function unsubscribe(topic, handler) end

---Sends a copy of `value` to the topic's subscribers, at the start of the next frame.
---@param topic PublishedTopic Starts with this mod's id, or a service that it provides, and a dot.
---@param value? Json.Value
function publish(topic, value) end

---Publishes `value`, and keeps it as the topic's state for those who subscribe later.
---@param topic PublishedTopic Starts with this mod's id, or a service that it provides, and a dot.
---@param value? Json.Value
function publish_retained(topic, value) end

---Answers `call_service(name, value)` with `handler`. Providing a name again replaces its handler.
---@param name ProvidedName Starts with this mod's id, or a service that it provides, and a dot.
---@param handler Handler
function provide(name, handler) end

---Runs a named service now and returns a copy of its result. A contract's function takes named arguments.
---@param name CalledName
---@param value? Json.Value
---@return Json.Value
function call_service(name, value) end

Json = {}

---Stands for null inside a table.
---@type lightuserdata
Json.null = nil

---Marks a table as a list, so that it stays one when it is empty.
---@generic T: table
---@param items? T
---@return T
function Json.array(items) end

---JSON text, with sorted keys.
---@param value Json.Value
---@return string
function Json.encode(value) end

---The value that JSON text describes.
---@param text string
---@return Json.Value
function Json.decode(text) end
