---@meta
-- Contract services, scenes and the game.
-- A mod may define these globals, which the runtime calls: init(), loaded(), frame(t, dt), reload() and unload().

---Anyone that a service can act on.
---@class person
---@field id integer|string
---@field [string] any

---`Services.<id>.<function>(...)` calls the bound provider, and checks the call against its contract.
---@class Services
---@field [string] table<string, function>
Services = {}

---Whether the service's provider is running.
---@param id ServiceId
---@return boolean
function Services.has(id) end

---The id of the mod that provides the service, while it is running.
---@param id ServiceId
---@return string?
function Services.provider(id) end

---@class Scene.Effect
---@field service? string An effect without it is the game's, and is skipped.
---@field call? string
---@field args? table<string, any> Arguments by name. A field with an argument's name gives a role instead.
---@field optional? boolean Skips the effect when the service is absent.
---@field [string] any

---What a file in `Scenes/` returns.
---@class Scene
---@field id string
---@field cast? string[] Its roles.
---@field effects? Scene.Effect[]

Scenes = {}

---Applies a scene's effects in order, as the scene's own mod.
---@param id string
---@param cast? table<string, any> Who plays each role.
function Scenes.play(id, cast) end

---@class Game
Game = {}

---Whether a mod is in the load order. To call a mod, ask `Services.has` instead.
---@param id ModId
---@return boolean
function Game:isModEnabled(id) end
