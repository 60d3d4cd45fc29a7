local records = require("lib.records")

local GIVEN_NAMES = { "Ada", "Bram", "Cleo", "Dario", "Edda", "Finn", "Greta", "Hugo", "Ilse", "Joss", "Kaia", "Lev" }
local FAMILY_NAMES = { "Alder", "Brook", "Crane", "Dunn", "Ember", "Frost", "Gale", "Heath", "Marsh", "Reed" }
local TRAIT_TYPES = { string = true, number = true, boolean = true }

People = People or { all = {} }
People.service = {}

---@param low integer
---@param high integer
---@return integer
local function draw(low, high)
  return Services.random.int("people", low, high)
end

---@param traits table<string, string|number|boolean>?
---@return person
function People.service.generate(traits)
  ---@type table<string, any>
  local person = { id = #People.all + 1 }
  for name, value in pairs(traits or {}) do
    if name == "id" then
      error("traits must not have an id", 0)
    elseif type(name) ~= "string" or not TRAIT_TYPES[type(value)] then
      error("the trait " .. tostring(name) .. " must have a name, and be a string, a number or a boolean", 0)
    end
    person[name] = value
  end
  person.name = person.name or GIVEN_NAMES[draw(1, #GIVEN_NAMES)] .. " " .. FAMILY_NAMES[draw(1, #FAMILY_NAMES)]
  person.age = person.age or draw(18, 80)
  publish("people.generated", person)
  People.all[person.id] = person
  return records.copy(person)
end

---@param traits table<string, string|number|boolean>?
---@return person[]
function People.service.find(traits)
  local candidates = traits and traits.id and { People.all[traits.id] } or People.all
  return records.select(candidates, function(person)
    for name, value in pairs(traits or {}) do
      if person[name] ~= value then
        return false
      end
    end
    return true
  end)
end
