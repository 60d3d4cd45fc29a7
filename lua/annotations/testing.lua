---@meta
-- Mod tests. These globals exist only in a mod's Tests/ folder, under `mortise test`.

---What a fake's functions give: a function is called with the arguments, and any other value is returned.
---@alias Test.Fake table<string, any>

---@class Test.Setup
---@field fake? table<string, Test.Fake> Services to replace by fakes made from their contracts.
---@field without? string[] Optional services and mods of the tested mod that are absent.
---@field with? string[] Mods to load beside those that the tested mod needs.

---@class Test.Call
---@field mod string The caller.
---@field args any A contract function's arguments by name, or a named service's value.
---@field result? any
---@field error? string

---Declares a test. Its body runs in a fresh runtime, once the mods have started.
---@param name string
---@param setup Test.Setup
---@param body fun()
---@overload fun(name: string, body: fun())
function test(name, setup, body) end

Test = {}

---The `fake` table of this test's setup. Change it to change what a fake gives from now on.
---@type table<string, Test.Fake>
Test.fakes = nil

---Runs frames.
---@param frames? integer 1 by default.
function Test.step(frames) end

---Publishes as the topic's owner, which need not be loaded.
---@param topic TopicName
---@param value? Json.Value
---@param retained? boolean
function Test.publish(topic, value, retained) end

---Runs an expression or statements in the tested mod's globals, and gives a copy of the result.
---@param code string
---@return Json.Value
function Test.eval(code) end

---The values published on a topic so far.
---@param topic TopicName
---@return Json.Value[]
function Test.events(topic) end

---The calls that mods have made to a function so far, whether its provider is real or a fake.
---@param name ServiceName Such as `"injuries.bruise"`.
---@return Test.Call[]
function Test.calls(name) end

---The lines that mods have printed so far.
---@return string[]
function Test.printed() end

---Fails the test unless the values are equal, in depth.
---@param actual any
---@param expected any
function Test.equal(actual, expected) end

---Fails the test unless `f(...)` raises an error whose message contains `text`.
---@param text string
---@param f Callee
---@param ... any
function Test.fails(text, f, ...) end
